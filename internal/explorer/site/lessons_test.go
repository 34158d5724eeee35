package site_test

import (
	"strings"
	"testing"

	"example.com/conway/internal/explorer/site"
	"example.com/conway/internal/testkit/webtest"
)

const (
	wordLesson = "---\nformat: 1\ntitle: Names\n---\n" +
		"```question\n{id: name, ask: What flies, answer: glider, accept: [flyer], hint: Five cells.}\n```\n"
	thaiWordLesson = "---\nformat: 1\ntitle: ชื่อ\n---\n" +
		"```question\n{id: name, ask: อะไรบินได้, answer: glider, accept: [เครื่องร่อน], hint: ห้าเซลล์}\n```\n"
)

func TestTranslatedLessonsWorkOffline(t *testing.T) {
	own := folderWith(t, map[string]string{"names.md": wordLesson, "th/names.md": thaiWordLesson})
	page := open(t, webtest.Site(t, site.Options{Lessons: own}), "#/learn")
	page.Wait(keptOffline)
	page.Server.Close()

	page.Go(home + "?lang=he#/learn/nim")
	page.Type(`[data-question=sum] input`, "๑๐\r")
	page.WaitText(`[data-question=sum] [data-mark=right]`, "מתבטלים, ונשאר")

	page.Go(home + "?lang=th#/learn/names")
	page.Type(`article[lang=th] input`, "เครื่องร่อน\r")
	page.Wait(`document.querySelector("[data-mark=right]")`)
	page.Click(`[href$="/results"]`)
	page.WaitText(".results .given", "เครื่องร่อน")

	page.Go(home + "?lang=he#/learn/names")
	page.Wait(`document.querySelector("article:dir(ltr) [data-mark=right]") && document.querySelector("article input").value === "flyer"`)
}

func TestATranslationThatDiffersStopsTheBuild(t *testing.T) {
	own := folderWith(t, map[string]string{"names.md": wordLesson, "th/names.md": strings.Replace(thaiWordLesson, "glider", "block", 1)})
	_, err := site.New(t.Context(), &site.Engine{}, site.Options{Lessons: own})
	if err == nil || !strings.Contains(err.Error(), `th/names.md: line 5: question: it has "answer: block"`) {
		t.Errorf("got %v", err)
	}
}
