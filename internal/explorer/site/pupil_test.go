package site_test

import (
	"net/http"
	"testing"

	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/languages/source"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/webtest"
)

// Each pupil has a browser of their own, which sees only Lines, in English, before the host stops.
func TestAPupilWorksInEveryLanguageAfterTheHostHasStopped(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(0, plain(t).Write(folder))
	for _, l := range languages.All() {
		t.Run(l.Tag, func(t *testing.T) {
			p := pupil{webtest.Open(t, inSubfolder(http.FileServer(http.Dir(folder))), home+"#/lines"), l.Tag}
			p.Prefer("prefers-reduced-motion", "reduce")
			p.Wait(keptOffline)
			p.Server.Close()

			p.Press("Language")
			p.Press(l.Name)
			p.WaitAcrossLoad(`document.documentElement.lang === ` + webtest.Quote(l.Tag) + ` && document.querySelector(".section-lines *")`)
			p.finishFirstLesson()
			p.drawAndSave()
			p.winAtNim()
			p.Press(p.says("Learn"))
			p.Wait(`document.querySelector(".lesson-card")`)
			p.Run(`location.hash = "#/learn/two-rules"`)
			p.WaitText(".lesson-end", p.says("Lesson finished"))
		})
	}
}

type pupil struct {
	*webtest.Page
	tag string
}

func (p pupil) says(key string) string { return wording(p.tag, source.Page, key) }

func (p pupil) finishFirstLesson() {
	const count, fate, next, vanish = `[data-question=count] `, `[data-question=fate] `, `[data-question=next] `, `[data-question=vanish] `
	waitRight := func(question string) { p.Wait(`document.querySelector("` + question + `[data-mark=right]")`) }
	p.Run(`location.hash = "#/learn/two-rules"`)
	p.Type(count+"input", "4\r")
	waitRight(count)
	p.Click(fate + `input[value="0"]`)
	p.Click(fate + "button.primary")
	waitRight(fate)
	p.Type(next+"input", "๗\r")
	waitRight(next)
	p.Press(p.says("Draw on the board"))
	p.Wait(`document.querySelector('.live:has(.task-controls) [data-tool="draw"]')`)
	p.Wait(`/0\D+0|0\D*$/.test(document.querySelector(".live .transport").textContent)`)
	middle := p.Middle(".board-stage")
	side := webtest.Eval[float64](p.Page, `(e => Math.min(e.clientWidth, e.clientHeight) / 12)(document.querySelector(".board-stage"))`)
	for _, along := range []float64{-1.5, -0.5, 0.5, 1.5} {
		p.ClickAt(middle.Plus(along*side, along*side))
	}
	p.WaitText(".live .transport", "4")
	p.Click(vanish + "button.primary")
	p.WaitText(".lesson-end", p.says("Lesson finished"))
}

func (p pupil) drawAndSave() {
	p.Run(`location.hash = ` + webtest.Quote(link("x = 0, y = 0\n!")))
	p.Wait(`location.hash === "#/explore"`)
	attach(p.Page)
	for x := range 3 {
		drawCell(p.Page, x, 0)
	}
	p.Run(`URL.createObjectURL = (blob) => { blob.text().then((text) => (window.saved = text)); return "data:,"; }`)
	p.Press(p.says("Save"))
	p.Click(".formats button")
	p.Wait(`window.saved?.includes("3o!")`)
	p.Go(home + "index.html")
	attach(p.Page)
	p.Wait(`board.population === 3n`)
}

func (p pupil) winAtNim() {
	p.Run(`location.hash = "#/play/nim?heaps=1,๒"`)
	p.Click(`[role=button][data-move="1,1"]`)
	p.Wait(`document.querySelectorAll(".play-moves li").length === 2`)
	p.Click(`[role=button][data-move="0,0"]`)
	p.WaitText(".play-turn", p.says("You win"))

	// The engine speaks the language too. The review moves the field as it comes, so a click might miss.
	p.Run(`{ const field = document.querySelector("#play-heaps"); field.focus(); field.select(); }`)
	p.Keys("0\r")
	refusal := wording(p.tag, source.Engine, "this position has no move to make")
	p.Wait(`document.querySelector("#play-problem")?.textContent.toLowerCase().includes(` + webtest.Quote(refusal) + `)`)
}
