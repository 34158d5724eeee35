package web_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
	"example.com/conway/pattern"
)

// An explorerPage is the Explore section, in which scripts can reach the board as `board`.
type explorerPage struct {
	*webtest.Page
	t *testing.T
}

const emptyBoard = "x = 0, y = 0\n!"

// explore opens a pattern, or with "" whatever the page opens on.
func explore(t *testing.T, options web.Options, text string, browser ...webtest.Option) explorerPage {
	t.Helper()
	path := "/"
	if text != "" {
		path = "/#/explore?v=1&pattern=" + url.QueryEscape(text)
	}
	p := explorerPage{webtest.Open(t, web.New(options), path, browser...), t}
	p.Prefer("prefers-reduced-motion", "reduce")
	p.attach()
	return p
}

func (p explorerPage) attach() {
	p.t.Helper()
	p.Run(`import("/explore/explore.js").then((module) => { window.board = module.board; })`)
	p.settle()
}

// settle waits until the screen shows the board as it is.
func (p explorerPage) settle() {
	p.t.Helper()
	p.Wait(`board.frame?.revision === board.revision && board.frame.view === board.view`)
	p.Run(`new Promise((resolve) => { board.addEventListener("paint", resolve); board.redraw(); })`)
}

func (p explorerPage) placeOf(x, y int) (left, top float64) {
	p.t.Helper()
	at := webtest.Eval[[2]float64](p.Page, fmt.Sprintf(`(([x, y], box) => [box.x + x, box.y + y])(board.placeOf({x: %dn, y: %dn}), board.stage.getBoundingClientRect())`, x, y))
	return at[0], at[1]
}

func (p explorerPage) pointOf(x, y int) webtest.Point {
	p.t.Helper()
	left, top := p.placeOf(x, y)
	return webtest.Point{X: left, Y: top}
}

// fakeClipboard keeps what is copied in `copied`. Like Safari, it takes a write only while a gesture is being handled.
const fakeClipboard = `navigator.clipboard.write = async ([item]) => {
		if (!["click", "keydown"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
		window.copied = await (await item.getType("text/plain")).text();
	};
	navigator.clipboard.readText = async () => window.copied;`

func (p explorerPage) clickCell(x, y int) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.placeOf(x, y)))
}

func (p explorerPage) hover(x, y int) {
	p.t.Helper()
	left, top := p.placeOf(x, y)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, left, top))
}

func (p explorerPage) drag(fromX, fromY, toX, toY int) {
	p.t.Helper()
	x0, y0 := p.placeOf(fromX, fromY)
	x1, y1 := p.placeOf(toX, toY)
	p.Do(chromedp.DragAndDropXY(x0, y0, x1, y1, 2))
}

func (p explorerPage) paste(text string) {
	p.t.Helper()
	p.Run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", ` + webtest.Quote(text) + `);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })); }`)
}

// shows waits until the cells on screen are the given ones, whose top-left corner is at x, y.
func (p explorerPage) shows(x, y int, rle string) {
	p.t.Helper()
	want, err := pattern.Read(strings.NewReader("x = 0, y = 0, rule = LifeSuper\n"+rle), pattern.ReadOptions{})
	if err != nil {
		p.t.Fatal(err)
	}
	var cells []string
	if box, occupied := want.Cells.Bounds(); occupied {
		for dy, row := range want.Cells.Window(box.X, box.Y, int(box.Width.Int64()), int(box.Height.Int64())) {
			for dx, state := range row {
				if state != 0 {
					cells = append(cells, fmt.Sprint(x+dx, y+dy, state))
				}
			}
		}
	}
	p.Wait(`board.frame?.revision === board.revision && [...board.frame.states].flatMap((state, i) => state ? [...Object.values(board.frame.cellOf(i)), state].join(" ") : []).join() === ` +
		webtest.Quote(strings.Join(cells, ",")))
}

// looks checks the colour of a cell on the canvas, beside any digit, against a token of the style sheet.
func (p explorerPage) looks(x, y int, token string) {
	p.t.Helper()
	colours := webtest.Eval[[2]string](p.Page, fmt.Sprintf(`import("/lib/theme.js").then(({ colour }) => {
		const [x, y] = board.placeOf({x: %dn, y: %dn});
		const [r, g, b] = board.surface.canvas.getContext("2d").getImageData(x - (board.view === "neighbours" ? 11 : 3), y, 1, 1).data;
		return ["rgb(" + [r, g, b].join(", ") + ")", colour(%q)];
	})`, x, y, token))
	if colours[0] != colours[1] {
		p.t.Errorf("the cell at %d, %d is %s, not %s for --%s", x, y, colours[0], colours[1], token)
	}
}

// digit reads the count that is written on a cell, by matching its ink against each digit's.
func (p explorerPage) digit(x, y int) int {
	p.t.Helper()
	return webtest.Eval[int](p.Page, fmt.Sprintf(`import("/board/flat.js").then(({ writeCount }) => {
		const [x, y] = board.placeOf({x: %dn, y: %dn});
		const side = 0.89 * 2 ** board.camera.zoom;
		const ink = (draw) => {
			const context = new OffscreenCanvas(100, 100).getContext("2d");
			draw(context);
			const { data } = context.getImageData(28, 24, 44, 52);
			const values = Array.from({ length: data.length / 4 }, (_, i) => Math.abs(data[4 * i + 1] - data[1]));
			const length = Math.hypot(...values);
			return values.map((value) => value / length);
		};
		const seen = ink((context) => context.drawImage(board.surface.canvas, x + 0.5 - side / 2, y + 0.5 - side / 2, side, side, 0, 0, 100, 100));
		const likeness = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) =>
			ink((context) => writeCount(Object.assign(context, { fillStyle: "#fff" }), n, 600)).reduce((sum, value, i) => sum + value * seen[i], 0));
		return likeness.indexOf(Math.max(...likeness));
	})`, x, y))
}
