package web_test

import (
	"fmt"
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

// waitLeftToRight waits until a formula shows with each of its characters to the right of the one before.
func waitLeftToRight(page *webtest.Page, selector, formula string) {
	page.Wait(fmt.Sprintf(`[...document.querySelectorAll(%q)].some((element) => {
		const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), lefts = [], range = new Range();
		while (walker.nextNode())
			for (let i = 0; i < walker.currentNode.length; i++) {
				range.setStart(walker.currentNode, i);
				range.setEnd(walker.currentNode, i + 1);
				lefts.push(range.getBoundingClientRect().left);
			}
		const formula = %s, at = element.textContent.indexOf(formula);
		return at >= 0 && lefts.slice(at, at + formula.length).every((left, i, all) => i === 0 || left > all[i - 1]);
	})`, selector, webtest.Quote(formula)))
}

func TestALessonInHebrewSharesItsProgress(t *testing.T) {
	page := webtest.Open(t, learn, "/?lang=he#/learn/nim")
	page.WaitText(`article[lang="he"][dir="rtl"] .prose`, "קחו 2 מהערימה של 5")
	waitLeftToRight(page, ".prose p", "5 = 4 + 1")
	waitLeftToRight(page, ".prose p", "k\u00a0+\u00a01")
	waitLeftToRight(page, ".binary tbody tr", "3011")
	questionOn(page, "sum").enter("๑๐", "מתבטלים, ונשאר")
	waitLeftToRight(page, ".feedback", "8 + 2")
	questionOn(page, "who").choose("second", "מי שמתחיל")
	move := questionOn(page, "move")
	page.Click(move.selector + `[data-move="0,5,6"]`)
	move.check("היריב לוקח 1 מהערימה של 6")
	page.Screenshots("learn-nim-he")
	page.Resize(webtest.Narrow)
	page.CheckLayout()

	page.Go("/?lang=en#/learn/nim")
	page.WaitText(".lesson-end", "2 of 5")
	page.WaitText(`[data-question="who"] .feedback`, "Right.")
	page.Wait(`document.querySelector('[data-question="sum"] input').value === "10"`)
}

func TestFormulasKeepTheirDirection(t *testing.T) {
	page := webtest.Open(t, learn, "/?lang=he#/learn")
	page.Wait(`document.querySelector(".lesson-card")`)
	formulas := []string{"{0|1}", "{0 | 1/2} = 1/4", "3-4-5", "B3/S23", "−1", "∗3 + ∗5 = ∗6", "±5 + ±4", "40 × 40", "2⁹ × 2⁹ = 262,144", "1/2 − 1"}
	for _, formula := range formulas {
		page.Run(fmt.Sprintf(`import(new URL("learn/markup.js", document.querySelector("script[src$='app.js']").src))
			.then(({ markup }) => document.querySelector(".lesson-list").prepend(markup("p", %s, { class: "sample" }))).then(() => null)`,
			webtest.Quote("לפני ב-"+formula+", ואחרי.")))
		waitLeftToRight(page, ".sample", formula)
	}
}
