package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

func TestTheNavigationFitsEveryScreen(t *testing.T) {
	page := webtest.Open(t, learn, "/#/learn")
	page.Wait(`document.querySelector(".lesson-card")`)
	for _, width := range []int64{320, 360, 390, 441, 521, 761} {
		page.Resize(webtest.Screen{Name: fmt.Sprint(width), Width: width, Height: 600, Scale: 1, Touch: true})
		page.CheckLayout()
	}
}

func TestASectionSaysThatItIsLoading(t *testing.T) {
	for section, slow := range map[string]string{"play": "/play/play.js", "census": "/api/searches", "learn": "/api/lessons"} {
		t.Run(section, func(t *testing.T) {
			release := make(chan struct{})
			page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path == slow {
					select {
					case <-release:
					case <-r.Context().Done():
					}
				}
				learn.ServeHTTP(w, r)
			}), "/#/lines")
			const saysLoading = `document.querySelector(".loading").checkVisibility({opacityProperty: true})`
			page.Wait(`document.querySelector(".section-lines h1") && !` + saysLoading)
			page.Click(fmt.Sprintf(`nav [href="#/%s"]`, section))
			page.Wait(saysLoading)
			close(release)
			page.Wait(fmt.Sprintf(`document.querySelector(".section-%s h1") && !%s`, section, saysLoading))
		})
	}
}

func TestASectionThatFailsToLoadOffersAnotherTry(t *testing.T) {
	var mended atomic.Bool
	page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/list.js") && !mended.Load() {
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprint(w, "export async function showList(") // a download that was cut short
			return
		}
		learn.ServeHTTP(w, r)
	}), "/#/learn")
	page.WaitText("h1", "did not load")
	mended.Store(true)
	page.Click("main button")
	page.WaitAcrossLoad(`document.querySelector("h1")?.textContent.includes("Simple rules")`)
}

func TestReloadAndBackReturnToThePlaceAndALinkToTheTop(t *testing.T) {
	narrow := webtest.Phone
	narrow.Touch = false // Chromium stops emulating touch just before a page unloads, which shifts its layout
	page := openLesson(t, "nim", webtest.On(narrow))
	questionOn(page, "sum").enter("10", "Right.")
	page.Middle(".lesson-end a:last-child")
	atThePlace := fmt.Sprintf(`document.querySelector("[data-mark=right]") && Math.abs(%s - %f) < 2`, scrolled, webtest.Eval[float64](page, scrolled))
	page.Reload()
	page.Wait(atThePlace)

	page.Click(".lesson-end a:last-child")
	page.Wait(`document.title.startsWith("Heaps in disguise") && ` + scrolled + ` === 0`)
	page.Run("history.back()")
	page.Wait(atThePlace)

	page.Press("Learn")
	page.Click(`[href="#/learn/nim"]`)
	page.Wait(`document.querySelector("[data-mark=right]") && ` + scrolled + ` === 0`)
}

func TestEverySectionOpensWhenStorageIsRefused(t *testing.T) {
	page := webtest.Open(t, learn, "/", webtest.RefusedStorage())
	page.Wait(`Number(document.querySelector("#generation")?.textContent) > 0`)
	sections := []string{"learn", "play", "lines"}
	if !webtest.OnWorker() {
		sections = append(sections, "census")
	}
	for _, section := range sections {
		page.Run(fmt.Sprintf(`location.hash = "#/%s"`, section))
		page.Wait(fmt.Sprintf(`document.querySelector(".section-%s h1")`, section))
	}
}

func TestASectionThatIsBeingLeftCannotTakeTheAddressBack(t *testing.T) {
	page := webtest.Open(t, learn, "/#/lines/30")
	page.WaitText("h1", "Rule 30")
	page.Run(`location.hash = "#/play"; document.querySelector(".section-lines .chip").click()`)
	page.Wait(`location.hash === "#/play" && document.querySelector(".section-play h1")`)
}
