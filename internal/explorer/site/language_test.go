package site_test

import (
	"cmp"
	"net/http"
	"testing"

	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/languages/source"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/webtest"
)

// wording returns what a catalogue has for a key. Another test fails if it has nothing.
func wording(tag, catalogue, key string) string {
	translation := testkit.Must(source.Open("../languages/" + tag))
	return cmp.Or(translation.Of(source.Message{Catalogue: catalogue, Key: key}), key)
}

func TestEveryLanguageWorksAfterTheHostHasStopped(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(0, plain(t).Write(folder))
	page := webtest.Open(t, inSubfolder(http.FileServer(http.Dir(folder))), home+"#/lines")
	page.Wait(keptOffline)
	page.Server.Close()

	for _, l := range languages.All()[1:] {
		page.Go(home + "?lang=" + l.Tag + "#/play/nim?heaps=๒")
		page.Click(`[role=button][data-move="0"]`)
		page.WaitText(".play-turn", wording(l.Tag, source.Page, "You win"))
		// The review moves the field as it comes, so a click might miss.
		page.Run(`{ const field = document.querySelector("#play-heaps"); field.focus(); field.select(); }`)
		page.Keys("๐\r")
		page.WaitText("#play-problem", wording(l.Tag, source.Engine, "this position has no move to make"))
	}
}

func TestAViewerSpeaksTheLanguageAroundIt(t *testing.T) {
	b := openBlog(t, `<div lang="he-IL"><conway-view id="hebrew">o!</conway-view></div>
		<conway-view id="thai" lang="th" style="position: fixed; top: 0; right: 0">o!</conway-view>`)
	b.waitShows("hebrew", wording("he", source.Page, "Neighbours"))
	b.waitShows("thai", wording("th", source.Page, "Neighbours"))
	b.Wait(`seen.thai.href.includes("/?lang=th#/explore")`)
}
