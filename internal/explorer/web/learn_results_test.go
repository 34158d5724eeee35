package web_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

const awkwardName = `</title><img src=x onerror="alert(1)"> & שרה`

// saveResults presses the button, and returns the file's name and text.
func saveResults(page *webtest.Page) (name, text string) {
	page.Run(`URL.createObjectURL = (blob) => { blob.text().then((text) => (window.saved = text)); return "data:,"; };
		HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download; }`)
	page.Click(".sheet-bar button:has(.icon)")
	page.Wait("window.saved")
	return webtest.Eval[string](page, "savedAs"), webtest.Eval[string](page, "saved")
}

func TestResultsToHandIn(t *testing.T) {
	records := storedRecords(t, "testdata/released-progress.json")
	records["conway.learn.v1/nim/sum"] = `{"tries":1,"solved":{"text":"<b>10</b>"}}`
	page := webtest.Open(t, learn, "/#/learn", webtest.Stored(records), webtest.On(webtest.Phone))
	page.TapLabel("My results")
	page.Type(".pupil-name input", awkwardName)
	page.WaitText(".results .name", awkwardName)
	wanted := []string{
		awkwardName, webtest.Eval[string](page, "String(new Date().getFullYear())"), "Lesson 1 · Eight neighbours, two rules",
		"3 of 4 questions answered · 2 of 4 right first time", "How many live neighbours has the outlined cell?",
		"Right after 2 tries", "Still dead", "Not yet right after 1 try", "4 live cells", "Take 5 from heap 4.", "<b>10</b>",
	}
	checkPrinted(t, page.Print("results"), append(wanted, "Hot games", "Not tried"), []string{"Your name", "Save as a file", "Explore"})
	page.Screenshots("learn-results")
	page.Resize(webtest.Narrow)
	page.CheckLayout()

	page.Reload()
	page.Click(".only-begun input")
	page.Wait(`document.querySelectorAll(".results section").length === 3`)
	name, file := saveResults(page)
	if want := "conway-title-img-src-x-onerror-alert-1-שרה.html"; name != want {
		t.Errorf("the file is %q, want %q", name, want)
	}
	page.Press("Learn")
	page.Press("Clear progress")
	page.Press("Clear it")
	page.WaitText(".lesson-list", "Start the first lesson")
	page.Go("/#/learn/nim/results")
	page.Wait(`document.querySelector(".results .name:empty")`)

	t.Run("the file alone", func(t *testing.T) {
		serve := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, file) }
		saved := webtest.Open(t, http.HandlerFunc(serve), "/")
		checkPrinted(t, saved.Print("results-saved"), wanted, []string{"Hot games"})
		saved.Wait(`!document.querySelector("img, script, .given b") && getComputedStyle(document.querySelector("li")).display === "grid"`)
	})
}

func TestResultsInHebrewHaveAnUncheckedDrawing(t *testing.T) {
	page := openLesson(t, "two-rules")
	beginTask(page, 0).draw(blockCells[:2]...)
	page.WaitText(".task-preview", "2 live cells")
	page.Run(`location.hash = "#/learn/two-rules/results"`)
	page.WaitText(`.results [data-question="vanish"]:has(svg)`, "2 live cellsDrawn, but not checked")

	page.Go("/?lang=he#/learn?sheet=results")
	page.WaitText(`.results:dir(rtl) [data-lesson="nim"]`, "מהו סכום הנים")
	checkPrinted(t, page.Print("results-he"), []string{"עשו מהלך מנצח"}, nil)
	if _, file := saveResults(page); !strings.Contains(file, `<html lang="he" dir="rtl"`) {
		t.Errorf("the file begins %.80q", file)
	}
}
