package web_test

import (
	"fmt"
	"testing"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

// longHebrew stands in for a catalogue: each word of a message is in Hebrew letters, and 60% longer.
const longHebrew = `{
	Object.defineProperty(navigator, "languages", { value: ["he"] });
	const stretch = (word) => Array.from({ length: Math.round(1.6 * word.length) }, (_, i) => "אבגדהחטכלמסעפצקרשת"[word.charCodeAt(i % word.length) % 18]).join("");
	const syntax = /\{\w+\}|\{\w+, number\}|\{\w+, plural,|(?:one|other) \{|<\/?\w+>|([A-Za-z]+)/g;
	const catalogue = new Proxy({}, {
		getOwnPropertyDescriptor: () => ({ configurable: true }),
		get: (_, key) => key === "then" ? undefined : key.split("::")[0].replace(syntax, (text, word) => word ? stretch(word) : text),
	});
	const fetchFile = fetch;
	window.fetch = async (url, ...rest) => String(url).endsWith("/page.json") ? { json: () => catalogue } : fetchFile(url, ...rest);
}`

func TestExploreFitsLongWordsFromRightToLeft(t *testing.T) {
	webtest.OnlyLooks(t)
	p := explore(t, web.Options{}, "gosper-gun", webtest.Preload(longHebrew))
	p.Wait(`document.dir === "rtl" && !/[a-z]/i.test(document.querySelector(".dock").textContent)`)
	// Time and counts still run to the right.
	p.Wait(`[".dock > *", ".counts:first-child .button", ".caption > *"].every((selector) => {
		const [first, second] = document.querySelectorAll(selector);
		return first.getBoundingClientRect().x < second.getBoundingClientRect().x;
	})`)
	p.Screenshots("long-explore")
	fits := func() {
		t.Helper()
		for _, screen := range webtest.Screens {
			p.Resize(screen)
			p.CheckLayout(".byline", ".excerpt", "h1", "nav")
		}
	}
	fits()
	for name, button := range map[string]string{"open": ".actions > :first-child", "save": ".actions > :nth-child(2)", "keys": ".shortcuts"} {
		p.Click(button)
		p.Wait(`document.querySelector("dialog")?.getAnimations().length === 0`)
		p.Screenshots("long-" + name)
		fits()
		p.Click("dialog > header .button")
	}
	p.Run(`location.hash = "#/lines/30"`)
	p.Wait(`document.querySelector(".spacetime canvas")?.width > 300`)
	p.Screenshots("long-lines")
	fits()
}

func TestShortcutsAndNumbersWorkOnOtherKeyboards(t *testing.T) {
	p := explore(t, web.Options{}, "glider")
	press := func(key, code string) {
		p.Run(fmt.Sprintf(`document.body.dispatchEvent(new KeyboardEvent("keydown", { key: %q, code: %q, bubbles: true, cancelable: true }))`, key, code))
	}
	for i, step := range []string{"ื", "ნ", "מ"} { // Thai, Georgian and Hebrew
		press(step, "KeyN")
		p.Wait(fmt.Sprintf(`board.generation === %dn`, i+1))
	}
	press("-", "Digit3")
	p.Wait(`board.view === "shapes"`)
	press("b", "KeyN") // Dvorak keeps its letters
	p.Wait(`board.generation === 2n`)

	press("เ", "KeyG")
	p.Type(".bar .field", "๑,๐๐๐\r")
	p.Wait(`board.generation === 1000n`)
	p.Type("#rule", "B๓๖/S๒๓\r")
	p.WaitText(".rule-name", "HighLife")

	p.Run(`location.hash = "#/lines/30"`)
	p.Wait(`document.querySelector(".lines .note[role=status]")?.textContent`)
	p.Type(`[aria-label="Rule number"]`, "๑๑๐\r")
	p.WaitText("h1", "Rule 110")
	p.Type(`[aria-label="Rule number"]`, "256\r")
	p.Wait(`document.querySelector('[aria-label="Rule number"]').validationMessage.includes("0 to 255") && location.hash === "#/lines/110"`)
}
