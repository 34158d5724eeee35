package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

func TestFingersDrawPinchAndPaste(t *testing.T) {
	p := explore(t, web.Options{Hosts: []string{webtest.ClassHost}}, "block", webtest.On(webtest.Phone), webtest.PlainHTTP())
	p.TapLabel("Empty")
	p.Wait(`board.population === 0n && board.tool === "draw" && 2 ** board.camera.zoom >= 24`)
	p.Wait(`document.querySelector("main").scrollTop === 0`)
	p.TapAt(p.pointOf(0, -2))
	p.Swipe(p.pointOf(-1, 0), p.pointOf(2, 0))
	p.shows(-1, -2, "bo2$4o!")

	p.Pinch(p.pointOf(0, 3), 100, 70, 400*time.Millisecond)
	p.Wait(`2 ** board.camera.zoom < 20`)
	// This time the first finger has begun a stroke when the second lands.
	p.Run(`{
		board.stage.setPointerCapture = () => {};
		const { x, y } = board.stage.getBoundingClientRect();
		for (const [type, pointerId, right] of [["down", 7, 30], ["move", 7, 60], ["down", 8, 150], ["up", 7, 60], ["up", 8, 150]])
			board.stage.dispatchEvent(new PointerEvent("pointer" + type, { pointerId, pointerType: "touch", clientX: x + right, clientY: y + 90 }));
	}`)
	p.Wait(`board.canRedo`)
	p.shows(-1, -2, "bo2$4o!")

	// Plain HTTP has no clipboard.
	p.TapLabel("Paste")
	p.Type("dialog textarea", "2o!")
	p.TapLabel("Use it")
	p.WaitText(".bar", "Tap to place it")
	p.TapAt(p.pointOf(0, 2))
	p.shows(-1, -2, "bo2$4o2$2o!")
	p.TapLabel("Link")
	p.Wait(`document.querySelector("dialog textarea")?.value.includes("#/explore?v=1&pattern=")`)
}

func TestASwipeOverABoardScrollsUntilTheReaderChoosesToDraw(t *testing.T) {
	p := explorerPage{webtest.Open(t, web.New(web.Options{}), idlePage, webtest.On(webtest.Phone)), t}
	p.WaitText("h1", "Rule 30")
	p.Run(`(async () => {
		const { Board } = await import("/board/board.js");
		const { fingerSwitch } = await import("/board/controls.js");
		window.board = new Board({ pattern: "o!", tool: "draw", area: { x: -5, y: -4, width: 10, height: 8 } });
		const tail = document.createElement("div");
		tail.style.height = "2000px";
		document.querySelector("main").replaceChildren(board.element, fingerSwitch(board), tail);
		await board.ready;
	})()`)
	p.settle()
	p.Swipe(p.pointOf(2, 3), p.pointOf(2, 1))
	p.Wait(`document.querySelector("main").scrollTop > 20`)
	p.TapAt(p.pointOf(1, 0))
	p.shows(0, 0, "2o!")
	p.TapLabel("Draw with a finger")
	p.Swipe(p.pointOf(2, 2), p.pointOf(2, 0))
	p.shows(0, 0, "3o$2bo$2bo!")
}

func TestExploreFitsSmallScreens(t *testing.T) {
	webtest.OnlyLooks(t)
	p := explore(t, web.Options{}, "x = 3, y = 1, rule = WireWorld\nABC!", webtest.On(webtest.Phone))
	p.Run(`board.setCells([[0, 1]])`)
	for _, screen := range []webtest.Screen{webtest.Narrow, webtest.Landscape} {
		p.Resize(screen)
		p.Wait(`[...document.querySelectorAll(".arena .button")].filter((e) => e.checkVisibility()).every((e) => {
			const box = e.getBoundingClientRect();
			return box.bottom <= innerHeight && box.width >= 30 && box.height >= 30;
		})`)
		for _, keys := range []string{"d", "g"} {
			p.Keys(keys)
			p.CheckLayout()
		}
		p.Press("Close")
		p.paste("x = 2, y = 1, rule = LifeHistory\nAF!")
		p.WaitText(".toast", "Change the rule to LifeHistory")
		p.CheckLayout()
		p.Wait(`document.querySelector(".bar .hint").parentElement.offsetHeight < 60`)
		p.Press("Dismiss")
		p.Keys("a", chromedp.ModifierCtrl)
		p.CheckLayout()
		for _, presses := range [][]string{{"Open", "Drawings"}, {"Save"}, {"Rename"}} {
			for _, label := range presses {
				p.Press(label)
				p.Wait(`document.querySelector("dialog")`)
				p.CheckLayout()
			}
			p.Press("Close")
		}
	}
	p.Screenshots("selection")
	p.Keys("d")
	p.Screenshots("states")
}
