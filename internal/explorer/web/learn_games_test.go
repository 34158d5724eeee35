package web_test

import (
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

// These three questions were once all in the lesson "numbers".
func TestProgressFollowsItsQuestionsToTheirNewLessons(t *testing.T) {
	records := storedRecords(t, "testdata/released-lesson-8.json")
	page := openLesson(t, "numbers", webtest.Stored(records))
	page.WaitText(`[data-question="column"]:has([value="1"]:checked) .feedback`, "Right.")
	page.WaitText(`[data-question="sum"]:has([value="R"]:checked) .feedback`, "Right.")
	page.Click(`.prose a[href="#/learn/nimbers"]`)
	page.WaitText(`[data-question="mex"]:has(.badge.solved) .feedback`, "Right.")
	page.Press("My results")
	page.WaitText(`[data-question="mex"] .mark`, "Right after 2 tries")
	page.Press("Learn")
	page.WaitText(".lesson-list", "3 of ")
}

func TestTheMirrorAnswersEachKindOfMove(t *testing.T) {
	page := openLesson(t, "nimbers")
	page.WaitText(".mex tbody tr", "Pile of 13leave 9leave 10missingleave 12")
	for _, c := range [][2]string{
		{"Take 1, to ∗3", "pile up from ∗2 to ∗3. The mirror took 1 from the pile, which is now worth ∗2. The two match."},
		{"Take 3, to ∗1", "pile down from ∗2 to ∗1. The mirror took 1 from the Nim heap, which is now worth ∗1."},
		{"Take 4, to ∗2", "The mirror took 1 from the pile, which is now worth ∗1."},
	} {
		page.Press(c[0])
		page.WaitText(".mirror [role=status]", c[1])
	}
	page.Click(`[data-part="heap"] button`)
	page.WaitText(".mirror [role=status]", "Nim heap down from ∗1 to ∗0. The mirror took 1 from the pile")
	page.Click(`[data-part="pile"] button`)
	page.WaitText(".mirror [role=status]", "the mirror wins")

	page.Click(".mirror .segmented button:last-child")
	page.Press("Take 1, to ∗3")
	page.WaitText(".mirror [role=status]", "It could not make the two match.")
}

func TestGoingSecondWinsTwoHalvesAgainstOne(t *testing.T) {
	page := openLesson(t, "numbers")
	for _, side := range []string{"Go second as Left", "Go second as Right"} {
		page.Press(side)
		page.WaitText(".live h2", side)
		for {
			page.Wait(`/Your turn|win/.test(document.querySelector(".live .nim-status").textContent)`)
			if webtest.Eval[bool](page, `!document.querySelector(".live .nim-status").textContent.includes("Your turn")`) {
				break
			}
			page.Press("Hint")
			page.Click(".live .hinted")
			page.Wait(`!document.querySelector(".live .hinted")`)
		}
		page.WaitText(".live .nim-status", "You win.")
	}
}
