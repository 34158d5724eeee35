package web_test

import (
	"testing"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

func TestEverySectionIsAccessible(t *testing.T) {
	webtest.OnlyLooks(t)
	page := webtest.Open(t, web.New(serverWithCensus(t)), "/#/explore?v=1&pattern=glider")
	checkOnce := func(selector string) {
		t.Helper()
		page.Wait("document.querySelector(" + webtest.Quote(selector) + ")")
		page.CheckAccessibility()
	}
	visit := func(address string) { page.Run("location.hash = " + webtest.Quote(address)) }

	page.WaitText("#population", "5")
	checkOnce(".board")
	page.Press("Open")
	checkOnce("dialog .thumbnail")
	visit("#/lines")
	checkOnce(".spacetime canvas")
	visit("#/play")
	checkOnce(`.section-play [href^="#/play/nim"]`)
	visit("#/play/nim")
	checkOnce(".play-surface [role=button]")
	visit("#/census")
	checkOnce(".census-card")
	visit("#/learn")
	checkOnce(".lesson-card")
	visit("#/learn/computer/answers")
	checkOnce(".sheet")

	visit("#/learn/two-rules")
	questionOn(page, "count").enter("5", "Not yet.")
	questionOn(page, "fate").choose("0", "Right.")
	beginTask(page, 0).draw(blockCells[:2]...)
	checkOnce(".task-controls")
	page.Press("Versions")
	checkOnce("dialog .version")

	page.Resize(webtest.Phone)
	visit("#/learn/nimbers")
	checkOnce(".live .play-surface [role=button]")
	visit("#/learn?sheet=results")
	checkOnce(".results")
}
