package web_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

// watchText keeps in `written` the place and font of each text that was last drawn on a canvas.
const watchText = `{
	window.written = {};
	const { fillText } = CanvasRenderingContext2D.prototype;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
		const { e: x, f: y } = this.getTransform();
		written[text] = { x, y, size: parseFloat(this.font), colour: this.fillStyle };
		fillText.call(this, text, ...rest);
	};
}`

func scriptedGlider(script string) string {
	return "#N Flier\n#C [[ " + script + " ]]\nx = 3, y = 3\n" + gliderRLE
}

// centredOn waits until the middle of the view is a place on the board, and a cell has so many pixels.
func (p explorerPage) centredOn(x, y, pixels float64) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`(([u, v], size) => Math.abs(size - %v) < 0.01 && Math.hypot(u / size + %v, v / size + %v) < 0.01)(
		board.camera.offsetOf({ x: 0n, y: 0n }), 2 ** board.camera.zoom)`, pixels, x, y))
}

func TestAScriptSetsTheViewAndStopsButGivesWay(t *testing.T) {
	script := `X 10 Y -4 ZOOM 16 GPS 25 STARTFROM 4 STOP 12 TRACK 1/4 1/4 COLOR LABEL Red LABEL 5 2 8 FIXED "<b>#N</b>\nat #G" KILLGLIDERS`
	p := explore(t, web.Options{}, scriptedGlider(script), webtest.Preload(watchText))
	p.WaitText(".toast.failure", "KILLGLIDERS")
	p.Wait(`board.generation === 4n && board.speed === 25 && written["at 4"]`)
	p.WaitText(".speed output", "25 generations a second")
	p.centredOn(12, -2, 16)
	p.Wait(`(([x, y], label) => Math.hypot(x - label.x, y - label.y) < 1 && label.size === 36 && label.colour === "#ff0000")(
		board.placeOf({ x: 5n, y: 2n }), written["<b>Flier</b>"])`)

	p.Click(".dock .primary")
	p.WaitText(".script-stop", "stops here")
	p.Wait(`board.generation === 12n`)
	p.centredOn(14, 0, 16)
	p.Screenshots("script")
	p.Press("Zoom out") // which leaves it tracking
	p.centredOn(14, 0, 8)
	p.reload()
	p.Wait(`board.generation === 12n && board.speed === 25 && written["at 12"]`)
	p.Press("Go to")
	p.Keys("16\r")
	p.centredOn(15, 1, 8)

	p.Run(`board.panBy(80, 0)`)
	p.Click(".dock .primary")
	p.Wait(`board.generation > 24n`)
	p.centredOn(25, 1, 8)
	p.Press("Pause")

	// The link opens on the start again, and another pattern has the user's own speed.
	p.Run(fakeClipboard)
	p.Press("Link")
	p.WaitText(".toast", "with its rule and script")
	_, address, _ := strings.Cut(webtest.Eval[string](p.Page, `copied`), "#")
	p.Press("Glider gun")
	p.Wait(`board.speed === 8 && board.stopAt === null && document.querySelector(".script-switches").hidden`)
	p.Run(`location.hash = ` + webtest.Quote(address))
	p.Wait(`board.generation === 4n && !board.playing`)
	p.centredOn(12, -2, 16)
}

func TestAScriptLoopsUntilTheUserEdits(t *testing.T) {
	p := explore(t, web.Options{}, emptyBoard, webtest.Preload(watchText))
	p.Prefer("prefers-reduced-motion", "no-preference")
	p.Run(`window.seen = []; board.on("change", () => seen.push(Number(board.generation)))`)
	p.paste(scriptedGlider(`AUTOSTART ZOOM 20 STEP 2 TRACKLOOP 8 1/4 1/4 LABEL 0 -3 20 "mine"`))
	p.Wait(`seen.join().includes("2,4,6,0,2,4,6,0") && Math.max(...seen) === 6`)
	p.Press("Loop")
	p.Wait(`board.generation > 8n`)
	p.Press("Reset")
	p.Wait(`board.generation === 0n`)
	p.centredOn(1.5, 1.5, 20)
	p.Press("Loop")

	p.Press("Draw")
	p.clickCell(-9, 5)
	p.Wait(`board.population === 6n && board.isKept`)
	p.Click(".dock .primary")
	p.Wait(`board.generation > 12n`)
	p.centredOn(1.5, 1.5, 20)

	// The saved drawing has the script.
	p.Press("Glider gun")
	p.WaitText(".byline", "Gosper")
	p.Press("Open")
	p.Press("Drawings")
	p.Run(`written = {}`)
	p.Click(".version")
	p.Wait(`written.mine && board.playing && board.loop`)
}

func TestAScriptMovesBetweenWaypointsAndFits(t *testing.T) {
	p := explore(t, web.Options{}, scriptedGlider(`X 0 Y 0 Z 4 GPS 2 T 10 X 20 Z 16 GPS 7 T 20 AUTOFIT`))
	p.centredOn(1, 1, 4)
	p.Run(`board.goTo(5)`)
	p.centredOn(11, 1, 8)
	p.Wait(`board.speed === 7`)
	p.Run(`board.goTo(400)`)
	p.Wait(`board.shows({ x: 101n, y: 101n }) && !board.shows({ x: 0n, y: 0n })`)
	p.Press("Zoom out")
	p.Run(`board.goTo(4000)`)
	p.Wait(`board.generation === 4000n && board.shows({ x: 101n, y: 101n })`)
	p.Press("Moving view")
	p.Wait(`board.shows({ x: 1001n, y: 1001n })`)
}

// halvesRule has an icon for state 1 whose left half is red, and one for state 2 whose right half is blue.
var halvesRule = `@RULE Halves
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
@COLORS
0 0 0 0
@NAMES
1 <left>
2 right
@ICONS
XPM
"7 14 3 1"
". c #000000"
"R c #FF0000"
"B c #0000FF"
` + strings.Repeat("\"RRR....\"\n", 7) + strings.Repeat("\"....BBB\"\n", 7)

func TestARuleFilesIconsAndNamesShow(t *testing.T) {
	p := explore(t, web.Options{}, "x = 2, y = 1, rule = Halves\nAB!\n"+halvesRule)
	halves := `((canvas, x, y, side) => [-1, 1].map((way) =>
		canvas.getContext("2d").getImageData(x + way * side / 3, y, 1, 1).data.slice(0, 3).join()).join(" "))`
	for state, want := range []string{"255,0,0 0,0,0", "0,0,0 0,0,255"} {
		p.Wait(fmt.Sprintf(`%s(board.surface.canvas, ...board.placeOf({ x: %dn, y: 0n }), 2 ** board.camera.zoom) === %q`, halves, state, want))
	}
	p.hover(0, 0)
	p.WaitText(".readout", "State 1: <left>")
	p.Press("Draw")
	p.Click(".swatch:last-child")
	p.WaitText(".swatches .bar-title", "right")
	p.Wait(halves + `(document.querySelector(".swatch:last-child canvas"), 14, 14, 28) === "0,0,0 0,0,255"`)
	p.reload()
	p.Wait(`board.rule.icons.length === 1`)
}
