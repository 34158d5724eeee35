package web_test

import (
	"testing"

	"example.com/conway/internal/explorer/web"
)

func TestMarksAreStrippedAndAddedInOneStep(t *testing.T) {
	const marked = "BCD$2BE$A2C!"
	p := explore(t, web.Options{}, "x = 3, y = 3, rule = LifeHistory\n"+marked)
	p.Press("No marks")
	p.WaitText(".toast", "The marks were removed")
	p.shows(0, 0, "bo$2bo$3o!")
	p.Press("Undo the change")
	p.shows(0, 0, marked)
	p.Wait(`document.querySelector(".marks [aria-pressed=true]").textContent === "History"`)

	p.Press("Born with 6")
	p.WaitText(".rule-name", "HighLifeHistory")
	p.Type("#rule", "Life\r")
	p.shows(0, 0, "bo$2bo$3o!")
	p.Press("Super")
	p.Wait(`board.rule.text === "LifeSuper" && !document.querySelector(".toast")`)
	p.shows(0, 0, ".A$2.A$3A!")

	p.Run(`board.load("x = 3, y = 1, rule = LifeSuper\nIJF!")`)
	p.Press("History")
	p.shows(0, 0, "ABF!")
	p.Press("No marks")
	p.WaitText(".toast", "may now evolve differently")
	p.reload()
	p.shows(0, 0, "o!")
	p.Type("#rule", "WireWorld\r")
	p.Wait(`!document.querySelector(".marks").checkVisibility()`)
}

func TestAMarkedGliderIsIdentifiedLabelledAndFollowed(t *testing.T) {
	p := explore(t, web.Options{}, "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!")
	p.Run(`board.goTo(40)`)
	p.Run(`board.fit({ x: -10, y: -10, width: 50, height: 50 })`)
	p.Press("Identify")
	p.WaitText(".verdict", "A spaceship of period 4")
	p.Press("Close")
	p.Press("Shapes")
	p.Wait(`board.frame.generation === 40n && board.frame.marks?.filter(Boolean).length === 5 && board.frame.objects[0].name === "glider"`)
	p.Screenshots("marked-shapes")
	p.Press("Follow a spaceship")
	p.WaitText(".toast", "Following the glider")
	// Its trail is still there.
	p.Run(`board.edit("erase", { x: 10n, y: 10n, width: 3n, height: 3n })`)
	p.WaitText(".toast", "no longer followed")
}
