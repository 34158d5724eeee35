package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

func TestTheFirstScreenIsARunningSoupWhoseRuleCanChange(t *testing.T) {
	p := explore(t, web.Options{}, "")
	p.Wait(`board.playing && board.speed === 8 && board.generation > 1n && board.population > 0n`)
	p.Wait(`Math.round(board.surface.height / 2 ** board.camera.zoom) === 36`)
	p.WaitText("#rule-note", "lasting local structures")
	p.Screenshots("soup")

	p.Press("Born with 6")
	p.WaitText(".rule-name", "HighLife")
	if !webtest.OnWorker() { // the static site has no searches
		p.Press("Search this rule…")
		p.WaitText("dialog code", `conway search --rule B36/S23 `)
		p.Press("Close")
	}
	p.Press("Seeds")
	p.WaitText("#rule-note", "boils")
	p.Wait(`board.playing && board.rule.text === "B2/S" && document.querySelector('[aria-label="Survives with 2"]').ariaPressed === "false"`)
	p.Press("Pause")
	p.Type("#rule", "B9\r")
	p.WaitText("#rule-note.error", `"B9"`)
	// A toggle keeps the rest of the rule.
	for text, want := range map[string]string{"B2/S34H:T40,30": "B25/S34H:T40,30", "345/2/4": "345/25/4", "34/2/4H": "34/25/4H"} {
		p.Type("#rule", text+"\r")
		p.Wait(`board.rule.text === ` + webtest.Quote(text))
		p.Press("Born with 5")
		p.Wait(`board.rule.text === ` + webtest.Quote(want))
	}
}

func TestADrawnGliderMovesAndSurvivesAReload(t *testing.T) {
	p := explore(t, web.Options{}, "blinker")
	p.drawGlider()
	p.Press("Undo")
	p.shows(1, 0, "o$bo!")
	p.Press("Redo")
	for range 4 {
		p.Press("Step")
	}
	p.shows(1, 1, gliderRLE)
	if got := p.Text("#generation") + " " + p.Text("#population"); got != "4 5" {
		t.Errorf("the generation and population read %s", got)
	}
	p.looks(2, 1, "cell")
	p.looks(1, 0, "board")
	p.Keys("b")
	p.Wait(`board.generation === 3n`)
	p.Press("Go to")
	p.Keys("2^3\r")
	p.shows(2, 2, gliderRLE)

	p.reload()
	p.shows(2, 2, gliderRLE)
	p.Press("Reset")
	p.shows(0, 0, gliderRLE)

	// Another start does not lose it.
	p.Press("Glider gun")
	p.WaitText(".byline", "Gosper")
	p.Press("Open")
	p.Press("Drawings")
	p.Click(".version")
	p.shows(0, 0, gliderRLE)
}

func TestNeighboursAndShapesViews(t *testing.T) {
	p := explore(t, web.Options{}, "3o!")
	p.Press("Neighbours")
	p.Wait(`board.speed === 1 && Math.round(2 ** board.camera.zoom) === 42`)
	p.settle()
	for _, c := range []struct {
		x, y, count int
		token       string
	}{{1, -1, 3, "born"}, {1, 0, 2, "survives"}, {0, 0, 1, "dies"}, {0, 1, 2, "board"}} {
		p.looks(c.x, c.y, c.token)
		if got := p.digit(c.x, c.y); got != c.count {
			t.Errorf("the cell at %d, %d reads %d, not %d", c.x, c.y, got, c.count)
		}
	}
	p.WaitText(".legend", "About to be born")

	// WireWorld counts only heads.
	p.Run(`board.load("x = 4, y = 1, rule = WireWorld\nBA2C!")`)
	p.WaitText(".legend", "Counted: Electron head")
	p.Wait(`board.frame.revision === board.revision && [0n, 1n, 2n, 3n].map((x) => board.frame.values[board.frame.indexOf({ x, y: 0n })]).join() === "1,0,1,0"`)

	p.Press("Shapes")
	p.Press("Zoo of shapes")
	p.Wait(`board.playing && board.speed === 8`)
	p.Press("Reset")
	p.Run(`board.stamp("r-pentomino", -30, 0)`)
	p.Wait(`board.generation === 0n && board.frame.revision === board.revision && board.frame.marks?.includes(8)`)
	p.settle()
	for token, at := range map[string][2]int{"still": {-26, -19}, "oscillator": {-25, -11}, "spaceship": {15, 5}, "gun": {-26, 11}, "unsettled": {-29, 1}} {
		p.looks(at[0], at[1], token)
	}
	p.hover(-18, -20)
	p.WaitText(".board-tip:not([hidden])", "beehive")
	p.Screenshots("shapes")

	// Work on a soup must not keep the next pattern waiting.
	grey := webtest.Eval[bool](p.Page, `(async () => {
		const board = new window.board.constructor({ pattern: "block" }); // it has seen no gun
		await board.ready;
		const marks = async () => {
			const { result, body } = await board.ask("frame", { x: "-40", y: "-40", width: 90, height: 90, zoom: 0, view: "shapes" });
			return new window.board.frame.constructor(result, body).marks;
		};
		await board.load({ soup: { seed: "1", width: 64, height: 64, density: 0.4 } });
		for (let i = 0; i < 8; i++) await board.step().then(marks);
		await board.load("gosper-gun");
		return (await marks()).includes(9);
	})()`)
	if grey {
		t.Error("a gun is unsettled in its first frame")
	}

	p.Prefer("prefers-color-scheme", "light")
	p.Run(`board.load({ pattern: "x = 3, y = 1, rule = JvN29\nI.I!" })`)
	p.settle()
	p.looks(1, 0, "board")
}

func TestPasteSelectTurnAndStamp(t *testing.T) {
	p := explore(t, web.Options{}, emptyBoard)
	p.paste("Look at this:\n[code]x = 3, y = 2, rule = B36/S23\n3o$o![/code]")
	p.shows(0, 0, "3o$o!")
	p.WaitText(".rule-name", "HighLife")
	p.paste("x = 3, y = 3\n3o$?!")
	p.WaitText(".toast.failure", "?")
	p.shows(0, 0, "3o$o!")

	p.Press("Select")
	p.drag(0, 0, 2, 2)
	p.Press("Rotate")
	p.shows(1, 0, "2o$bo$bo!")
	p.Keys("y")
	p.shows(1, 0, "bo$bo$2o!")
	p.drag(1, 1, -3, 2)
	p.shows(-3, 1, "bo$bo$2o!")
	p.Run(fakeClipboard)
	p.Keys("x", chromedp.ModifierCtrl)
	p.shows(0, 0, "!")
	copied := webtest.Eval[string](p.Page, "copied")
	if !strings.HasSuffix(copied, "x = 2, y = 3, rule = B36/S23\nbo$bo$2o!\n") {
		t.Errorf("the clipboard holds %q", copied)
	}
	p.Keys("z", chromedp.ModifierCtrl)
	p.shows(-3, 1, "bo$bo$2o!")

	p.paste(copied)
	p.WaitText(".bar", "to place it")
	p.Press("Flip left to right")
	p.clickCell(1, 2)
	p.shows(-3, 1, "bobo$bobo$2ob2o!")
	p.Press("Stamp")
	p.Wait(`document.querySelector(".tile")`)
	p.Run(`[...document.querySelectorAll(".tile")].find((e) => e.querySelector("strong").textContent === "Block").id = "block"`)
	p.Click("#block")
	p.WaitText(".bar", "Click to place Block")
	p.clickCell(4, 2)
	p.shows(-3, 1, "bobo2b2o$bobo2b2o$2ob2o!")

	p.Keys("a", chromedp.ModifierCtrl)
	p.Press("Link")
	p.WaitText(".toast", "A link to the selection")
	p.Press("Done")
	p.Press("Link")
	p.WaitText(".toast", "A link to this pattern")
	p.Go(strings.TrimPrefix(webtest.Eval[string](p.Page, "copied"), p.Server.URL))
	p.attach()
	p.shows(-3, 1, "bobo2b2o$bobo2b2o$2ob2o!")
	p.WaitText(".rule-name", "HighLife")
}

func TestDrawingByKeyboardInAnyState(t *testing.T) {
	p := explore(t, web.Options{}, "x = 0, y = 0, rule = WireWorld\n!")
	p.Keys("d")
	p.Click(".swatch:nth-of-type(3)")
	p.Keys("d\r" + kb.ArrowRight + kb.ArrowRight)
	p.Keys(kb.ArrowDown+kb.ArrowDown, chromedp.ModifierShift)
	p.Keys(kb.Shift)
	p.shows(0, 0, "C.C$2.C$2.C!")
	// A drag from a wire goes on with it, and a click takes a cell out.
	p.drag(2, 2, 4, 2)
	p.shows(0, 0, "C.C$2.C$2.3C!")
	p.clickCell(3, 2)
	p.shows(0, 0, "C.C$2.C$2.C.C!")
	p.Keys("?")
	p.WaitText("dialog", "Step, step back")
	p.Screenshots("keys")
}

func TestIdentifyFollowAndCancel(t *testing.T) {
	p := explore(t, web.Options{}, "r-pentomino")
	p.Press("Identify")
	p.WaitText(".verdict", "It settles at generation 1,103 with 116 cells.")
	p.WaitText(".census tr:first-child", "Block xs4_338")
	p.Screenshots("identify")
	p.Press("Close")

	p.paste("glider")
	p.shows(0, 0, "bo$2bo$3o!")
	p.Press("Follow a spaceship")
	p.WaitText(".toast", "Following the glider")
	p.Run(`board.goTo("2^102")`)
	p.Wait(`board.frame.generation === 1n << 102n && board.stateAt({ x: (1n << 100n) + 1n, y: 1n << 100n }) === 1`)
	// With a block left behind, the pattern is 2^100 wide.
	p.Run(`board.stamp("block", 0, 0)`)
	p.Press("Fit")
	p.Wait(`board.frame.zoom > 88 && board.frame.states.filter(Boolean).length >= 2`)
	p.hover(0, 0)
	p.Keys("z")
	p.shows(0, 0, "2o$2o!")

	p.Type("#rule", "B2/S:T200,200\r")
	p.Press("Random soup")
	p.Wait(`board.playing`)
	p.Press("Go to")
	p.Keys("1e15\r")
	p.WaitText(".bar", "Generation ")
	p.Press("Cancel")
	p.Wait(`board.generation > 100n && board.frame.generation === board.generation && !document.querySelector(".bar progress")?.checkVisibility()`)
}

// Clicking a start also leaves the rule's field, so the two requests come at once.
func TestAStartTakesTheRuleJustTyped(t *testing.T) {
	p := explore(t, web.Options{}, "block")
	for _, c := range []struct{ start, rule string }{{"Random soup", "B2/S:T20,20"}, {"Glider gun", "B36/S23"}, {"Empty", "B3/S12345"}} {
		got := webtest.Eval[string](p.Page, `new Promise((resolve) => {
			board.addEventListener("load", () => resolve(board.rule.text), { once: true });
			board.setRule("`+c.rule+`");
			[...document.querySelectorAll("button")].find(e => e.textContent.trim() === "`+c.start+`").click();
		})`)
		if got != c.rule {
			t.Errorf("%s has the rule %s, want %s", c.start, got, c.rule)
		}
	}
}

func TestTheSceneDrawsAndPicksCells(t *testing.T) {
	p := explore(t, web.Options{}, "2o$2o!")
	p.Resize(webtest.Screen{Width: 800, Height: 600, Scale: 1})
	p.Press("3D")
	p.Press("Draw")
	p.settle()
	p.clickCell(-3, 3)
	p.shows(-3, 0, "3b2o$3b2o2$o!")
	p.Press("Shapes")
	p.settle()
	pixel := webtest.Eval[[3]int](p.Page, `new Promise((resolve) => {
		board.addEventListener("paint", () => {
			const context = new OffscreenCanvas(1, 1).getContext("2d");
			const [x, y] = board.placeOf({ x: 1n, y: 1n });
			context.drawImage(board.surface.canvas, -x, -y);
			resolve([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
		});
		board.redraw();
	})`)
	if pixel[1] < pixel[0]+40 || pixel[1] < pixel[2]+20 {
		t.Errorf("a still life's tile has the colour %v", pixel)
	}
	p.Screenshots("scene")

	p.reload()
	p.Run(`{ const real = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind, options) { return kind === "2d" ? real.call(this, kind, options) : null; }; }`)
	p.Press("3D")
	p.WaitText(".toast", "needs WebGL2")
	p.Press("Step")
	p.shows(0, 0, "2o$2o!")
}

func TestLinesToggleTheirCases(t *testing.T) {
	p := webtest.Open(t, web.New(web.Options{}), "/#/lines/30")
	p.WaitText(".note", "boils")
	p.Screenshots("lines")
	p.Press("alive, alive, dead")
	p.Press("dead, alive, dead")
	p.WaitText("h1", "Rule 90")
	// Row 3 of Sierpinski's triangle.
	p.Wait(`(canvas => [-3, -2, -1, 0, 1, 2, 3].map((x) => +!!canvas.getContext("2d").getImageData(canvas.width / 2 + 4 * x, 14, 1, 1).data[3]).join(""))(document.querySelector("canvas")) === "1010101"`)
}

func TestLinesRunTheirOwnFirstRowOnTheBoard(t *testing.T) {
	p := explorerPage{webtest.Open(t, web.New(web.Options{}), "/#/lines/31"), t}
	p.Wait(`[...document.querySelectorAll(".note")].some(e => e.checkVisibility() && e.textContent.includes("cannot run an odd rule"))`)
	p.Press("30")
	p.Wait(`document.querySelector(".sidebar section:last-child .button:enabled")`) // the rule's note has come, and moved what is below it
	p.Press("Random")
	const row = `((y, canvas = document.querySelector(".spacetime canvas")) =>
		canvas.getContext("2d").getImageData(0, 4 * y, canvas.width, 1).data.filter((_, i) => i % 16 === 3).map(Boolean).join(""))`
	p.Wait(row + `(5).split("1").length > 50`)
	want := webtest.Eval[string](p.Page, row+"(5)")
	p.Press("Run it on the board")
	p.attach()
	p.Run(`board.step(5)`)
	got := webtest.Eval[string](p.Page, `board.look({ x: -BigInt(board.rule.grid.width >> 1), y: 5n, width: board.rule.grid.width, height: 1, zoom: 0 }, "cells").then(({ states }) => states.join(""))`)
	if got != want {
		t.Errorf("the board's sixth row is\n%s, and the diagram's\n%s", got, want)
	}
}
