package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

// billiards sends a lone cell to the opposite corner of its block.
const billiards = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"

func placed(rule, cells string) string {
	return fmt.Sprintf("#CXRLE Pos=0,0\nx = 0, y = 0, rule = %s\n%s", rule, cells)
}

// zoomIn makes a cell 40 pixels, with the corner of the one at 0, 0 in the middle of the view.
func (p explorerPage) zoomIn() {
	p.t.Helper()
	p.Run(`board.steer((camera) => Object.assign(camera, { x: 0n, y: 0n, zoom: Math.log2(40) }), false)`)
	p.Wait(`board.frame.covers(board.inView())`)
	p.settle()
}

// clickBeside clicks some pixels right of and below the middle of the view.
func (p explorerPage) clickBeside(right, down float64) {
	p.t.Helper()
	at := p.Middle(".board-stage").Plus(right, down)
	p.Do(chromedp.MouseClickXY(at.X, at.Y))
}

// inkBeside is a script for the colour of a canvas's pixel, by its place from the middle of the view.
func inkBeside(canvas string, right, down int) string {
	return fmt.Sprintf(`board.%s.canvas.getContext("2d").getImageData(Math.round(board.surface.width / 2 + %d), Math.round(board.surface.height / 2 + %d), 1, 1).data.join()`,
		canvas, right, down)
}

// followLink opens the link to the board in place of an empty board.
func (p explorerPage) followLink() {
	p.t.Helper()
	p.Run(fakeClipboard + `window.copied = ""`)
	p.Press("Link")
	p.Wait(`copied`)
	_, address, _ := strings.Cut(webtest.Eval[string](p.Page, `copied`), "#")
	p.Run(`board.load({ rule: "Life" })`)
	p.Run(`location.hash = ` + webtest.Quote(address))
}

func TestTrianglesAreDrawnHitAndMovedAsTriangles(t *testing.T) {
	p := explore(t, web.Options{}, placed("B45/S34L", "o!"))
	p.zoomIn()
	// The triangle at 0, 0 has its top side from -20 to 60, and its tip at 20, 69.
	middle := inkBeside("surface", 20, 23)
	p.Wait(middle + "===" + inkBeside("surface", -8, 6) + "&&" + middle + "!==" + inkBeside("surface", 36, 60))
	p.Press("Draw")
	p.clickBeside(36, 60)
	p.shows(0, 0, "2o!")
	p.clickBeside(-8, 6)
	p.shows(1, 0, "o!")
	p.clickBeside(76, 8)
	p.shows(1, 0, "2o!")

	p.Press("Select")
	p.drag(1, 0, 2, 0)
	p.drag(1, 0, 1, 1) // which would turn them over
	p.shows(0, 1, "2o!")
	p.Run(`window.rotate = document.querySelector(".bar .button")`)
	p.Press("Rotate")
	p.Wait(`rotate.isConnected`) // or a quick second click could be lost
	p.Press("Rotate")
	p.Wait(`board.bounds.height === 2n && ((board.bounds.x + board.bounds.y) & 1n) === 1n`)
	p.WaitText(".bar-title.figure", "1 × 2")
	p.Screenshots("triangles-selected")
	p.Press("Undo")
	p.Press("Undo")
	p.shows(0, 1, "2o!")
	p.Press("Done")

	p.paste(placed("B45/S34L", "3o!"))
	p.WaitText(".bar-title.hint", "place")
	p.clickCell(4, 0)
	p.shows(0, 0, "2b3o$2o!")
	p.reload()
	p.shows(0, 0, "2b3o$2o!")
	p.followLink()
	p.shows(0, 0, "2b3o$2o!")
	p.Press("Open")
	p.Press("Drawings")
	p.Wait(`document.querySelector("dialog .thumbnail")?.querySelectorAll("polygon").length === 5`)
	p.Screenshots("triangles-drawings")
}

func TestHexagonsAreHitAndTurnedAsHexagons(t *testing.T) {
	p := explore(t, web.Options{}, placed("B2/S34H", "3o!"))
	p.zoomIn()
	p.Press("Select")
	p.drag(0, 0, 2, 0)
	p.Press("Rotate")
	p.shows(0, -1, "o$bo$2bo!")
	p.Press("Flip left to right")
	p.shows(1, -1, "o$o$o!")
	p.Press("Draw")
	p.clickBeside(10, -3) // the top corner of the hexagon at 0, 0 lies above its row
	p.shows(0, -1, "bo$2o$bo!")
}

func TestBlocksShowAndRunBackwards(t *testing.T) {
	p := explore(t, web.Options{}, placed(billiards, "o!"))
	p.zoomIn()
	blockEdge, cellEdge := inkBeside("surface", 80, -20), inkBeside("surface", 120, -20)
	p.Run(`window.edges = [` + blockEdge + `, ` + cellEdge + `]`)
	p.Press("Step back")
	p.shows(-1, -1, "o!")
	p.WaitText("#generation", "-1")
	p.Wait(`edges[0] !== edges[1] && edges[0] === ` + cellEdge + ` && edges[1] === ` + blockEdge)

	p.Press("Select")
	p.drag(-2, -2, -1, -1)
	p.drag(-1, -1, 0, -1)
	p.WaitText(".toast", "Move them further")
	p.drag(-1, -1, 1, -1)
	p.shows(1, -1, "o!")
	p.Press("Done")
	p.Press("Go to")
	p.Keys("-3\r")
	p.shows(-1, -3, "o!")
	p.reload()
	p.shows(-1, -3, "o!")
	p.followLink()
	p.shows(-1, -3, "o!")
	p.Press("Step")
	p.shows(0, -2, "o!")

	p.Type("#rule", "Life\r")
	p.Wait(`board.generation === 0n && document.querySelector(".dock [aria-label='Step back']").disabled`)
}

func TestTheNeighboursViewShadesAWideNeighbourhood(t *testing.T) {
	p := explore(t, web.Options{}, placed("R2,C2,S1,B2,N+", "obo!"))
	p.Run(`board.on("steer", () => (window.closedIn = true))`)
	p.Press("Neighbours")
	p.Wait(`window.closedIn`)
	p.zoomIn()
	p.looks(1, 0, "born")
	p.hover(0, 0)
	const unshaded = `"0,0,0,0"`
	p.Wait(inkBeside("overlay", 20, -60) + "!==" + unshaded + "&&" + inkBeside("overlay", 60, -20) + "===" + unshaded)
}
