package site_test

import (
	"cmp"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/conway/internal/explorer/languages/source"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/webtest"
)

// wording returns what a catalogue has for a key. Another test fails if it has nothing.
func wording(tag, catalogue, key string) string {
	if tag == "en" {
		return key
	}
	translation := testkit.Must(source.Open("../languages/" + tag))
	return cmp.Or(translation.Of(source.Message{Catalogue: catalogue, Key: key}), key)
}

func TestThePageExplainsItselfOnADisk(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(0, plain(t).Write(folder))
	prefersHebrew := webtest.Preload(`Object.defineProperty(navigator, "languages", { value: ["fr", "he-IL"] })`)
	page := webtest.Open(t, webtest.Host(plain(t)), "/#/lines", prefersHebrew)
	page.Do(chromedp.Navigate("file://" + filepath.ToSlash(folder) + "/index.html"))
	page.WaitText("main :dir(rtl)", "מהדיסק")
	page.Screenshots("site-disk")
}

func TestAViewerSpeaksTheLanguageAroundIt(t *testing.T) {
	b := openBlog(t, `<div lang="he-IL"><conway-view id="hebrew">o!</conway-view></div>
		<conway-view id="thai" lang="th" style="position: fixed; top: 0; right: 0">o!</conway-view>`)
	b.waitShows("hebrew", wording("he", source.Page, "Neighbours"))
	b.waitShows("thai", wording("th", source.Page, "Neighbours"))
	b.Wait(`seen.thai.href.includes("/?lang=th#/explore")`)
}
