package web_test

import (
	"encoding/json"
	"os"
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

// storedRecords reads the localStorage of a browser that used the first release. Every later one must read it.
func storedRecords(t *testing.T, path string) (records map[string]string) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(file, &records); err != nil {
		t.Fatal(err)
	}
	return records
}

func TestReleasedProgressOpens(t *testing.T) {
	records := storedRecords(t, "testdata/released-progress.json")
	records["conway.learn.v1/growth/wall"] = "{damaged"
	page := openLesson(t, "two-rules", webtest.Stored(records))
	page.WaitText(".lesson-end", "3 of 4 questions answered")
	for _, id := range []string{"count", "fate", "vanish"} {
		page.WaitText(questionOn(page, id).selector+".feedback", "Right.")
	}
	questionOn(page, "next").enter("7", "Right.")
	page.WaitText(".lesson-end", "2 of 4 right first time")

	task := beginTask(page, 4)
	task.draw([2]float64{4, 4})
	page.Reload()
	task.waitAlive(5)
	task.chooseVersion(4)
	questionOn(page, "vanish").check("Right. It dies out at generation 2.")

	page.Go("/#/learn/nim")
	page.WaitText(`[data-question="misere"]:has([data-mark="right"])`, "take 5 from heap 4.")
	page.Go("/#/learn/other-rules")
	page.WaitText(`[data-question="lone-cell"] .feedback`, "Right.")
	page.Press("Learn")
	page.WaitText(".lesson-list", "6 of ")
}

func TestClearProgressTakesEverythingFromEveryTab(t *testing.T) {
	lesson := openLesson(t, "two-rules")
	list := lesson.NewTab("/#/learn")
	list.WaitText(".lesson-list", "Start the first lesson")
	clearAll := func() {
		t.Helper()
		list.Press("Clear progress")
		list.Press("Clear it")
		list.Wait(`!document.querySelector("dialog") && !document.querySelector("main").textContent.includes("Clear progress")`)
	}

	count := questionOn(lesson, "count")
	count.enter("5", "Not yet.")
	clearAll() // of a wrong try alone
	count.waitUnmarked()

	task := beginTask(lesson, 0)
	task.draw(blockCells...)
	clearAll() // of a drawing alone
	task.waitAlive(0)

	other := lesson.NewTab("/#/learn/two-rules")
	other.WaitText(".lesson-end", "0 of 4")
	questionOn(other, "fate").choose("0", "Right.")
	lesson.WaitText(".lesson-end", "1 of 4")
	list.WaitText(".lesson-list", "1 of ")
	clearAll()
	other.Wait(`!document.querySelector(":checked:not(option), .badge.solved, [data-mark]")`)
	lesson.WaitText(".lesson-end", "0 of 4")
}

func TestTheListKeepsItsFocusWhileAnotherTabTriesAgain(t *testing.T) {
	lesson := openLesson(t, "two-rules")
	count := questionOn(lesson, "count")
	count.enter("5", "Not yet.")
	list := lesson.NewTab("/#/learn")
	list.WaitText(".lesson-list", "Clear progress")
	list.Run(`document.querySelector(".lesson-card").focus()`)
	list.Run(`addEventListener("storage", () => setTimeout(() => (window.settled = true), 200))`)
	count.enter("6", "Not yet.")
	list.Wait("window.settled")
	if !webtest.Eval[bool](list, `document.activeElement.matches(".lesson-card")`) {
		t.Error("the lesson's card lost the focus")
	}
}

func TestAMarkGoesWhenItsAnswerChanges(t *testing.T) {
	webtest.NeedServer(t, "requests to hold back")
	page := openLesson(t, "two-rules")
	count := questionOn(page, "count")
	count.enter("4", "Right.")
	page.Keys("2")
	count.waitUnmarked()
	fate := questionOn(page, "fate")
	fate.choose("0", "Right.")
	page.Click(fate.selector + `input[value="1"]`)
	fate.waitUnmarked()

	// The answer changes while the server is judging it.
	page.Run(`{ const real = fetch; window.fetch = (...args) => new Promise(go => window.release = go).then(() => real(...args)); }`)
	next := questionOn(page, "next")
	page.Type(next.selector+"input", "7\r")
	page.Wait("window.release")
	page.Keys("0")
	page.Run("release()")
	page.WaitText(".lesson-end", "3 of 4")
	next.waitUnmarked()
}

func TestLessonsWorkWithoutStorage(t *testing.T) {
	for name, option := range map[string]webtest.Option{"refused": webtest.RefusedStorage(), "full": webtest.FullStorage()} {
		t.Run(name, func(t *testing.T) {
			page := openLesson(t, "two-rules", option)
			page.Press("Switch between light and dark")
			questionOn(page, "count").enter("4", "Right.")
			page.WaitText(".toast", "not keeping your answers")
			task := beginTask(page, 0)
			task.draw(blockCells...)
			page.Run(`location.hash = "#/learn"`)
			page.Press("Carry on")
			page.WaitText(".lesson-end", "1 of 4")
			task.waitAlive(4)
		})
	}
}
