package site_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/conway/internal/explorer/site"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/webtest"
)

func TestMain(m *testing.M) { webtest.Main(m) }

// home is the folder of the host in which the site lies.
const home = "/year%209/life/"

const keptOffline = `navigator.serviceWorker.controller`

func inSubfolder(host http.Handler) http.Handler {
	return http.StripPrefix("/year 9/life", host)
}

func open(t *testing.T, s *site.Site, address string) *webtest.Page {
	t.Helper()
	page := webtest.Open(t, inSubfolder(webtest.Host(s)), home+address)
	page.Prefer("prefers-reduced-motion", "reduce")
	return page
}

func plain(t *testing.T) *site.Site { return webtest.Site(t, site.Options{}) }

func link(pattern string) string { return "#/explore?v=1&pattern=" + url.QueryEscape(pattern) }

// attach lets scripts reach the Explore section's board as `board`, once it shows.
func attach(page *webtest.Page) {
	page.Run(`import(new URL("explore/explore.js", document.querySelector("script").src)).then((m) => { window.board = m.board; })`)
	page.Wait(`board.frame?.revision === board.revision`)
}

func drawCell(page *webtest.Page, x, y int) {
	at := webtest.Eval[[2]float64](page, fmt.Sprintf(`(([x, y], box) => [box.x + x, box.y + y])(
		board.placeOf({x: %dn, y: %dn}), board.stage.getBoundingClientRect())`, x, y))
	before := webtest.Eval[string](page, `String(board.population)`)
	page.Run(`board.tool = "draw"`)
	page.ClickAt(webtest.Point{X: at[0], Y: at[1]})
	page.Wait(`board.isKept && board.population > ` + before)
}

func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		testkit.Must(0, os.MkdirAll(filepath.Dir(path), 0o700))
		testkit.Must(0, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

func TestALessonShowsWhileTheEngineLoads(t *testing.T) {
	s, arrive := plain(t), make(chan struct{})
	host := webtest.Host(s)
	page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "engine.bin") {
			host.ServeHTTP(w, r)
			return
		}
		engine := s.Files[r.URL.Path[1:]]
		_, _ = w.Write(engine[:len(engine)/2])
		select {
		case <-arrive:
			_, _ = w.Write(engine[len(engine)/2:])
		case <-r.Context().Done():
		}
	}), "/#/learn/two-rules")
	page.Wait(`document.querySelector(".lesson .prose") && document.querySelector(".lesson figure svg")`)
	page.Wait(`Math.abs(document.querySelector(".engine-progress progress").value - 0.5) < 0.02`)
	page.Screenshots("site-loading")
	page.Type(`[data-question=count] input`, "4\r")
	close(arrive)
	page.WaitText(`[data-question=count] .feedback`, "Right.")
	page.Wait(`document.querySelector(".engine-progress").hidden`)
}

func TestADownloadThatBreaksOffIsTriedAgain(t *testing.T) {
	s := plain(t)
	host := webtest.Host(s)
	var mended atomic.Bool
	page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "engine.bin") && !mended.Load() {
			_, _ = w.Write(s.Files[r.URL.Path[1:]][:1000])
			return
		}
		host.ServeHTTP(w, r)
	}), "/"+link("glider"))
	page.WaitText(".engine-progress", "The engine did not load")
	page.Wait(`location.hash === "#/explore"`) // the link has been followed
	mended.Store(true)
	attach(page)
	page.Wait(`board.population === 5n`)
}

func TestWhatNeedsAMachineIsAbsent(t *testing.T) {
	page := open(t, plain(t), "#/census")
	attach(page)
	if sections := page.Text(".masthead nav"); sections != "ExploreLearnPlayLines" {
		t.Errorf("the sections are %q", sections)
	}
	if webtest.Eval[bool](page, `document.body.innerText.includes("Search this rule")`) {
		t.Error("the page offers a search")
	}
	page.Press("Open")
	if sources := page.Text("dialog .segmented"); strings.Contains(sources, "Folder") {
		t.Errorf("the sources are %q", sources)
	}
}

func TestAFarJumpCanBeCancelled(t *testing.T) {
	page := open(t, plain(t), link("x = 4, y = 3, rule = B23/S13\n2obo$bo$o!"))
	attach(page)
	page.Run(`window.jump = board.goTo("1e9"); null`)
	page.Wait(`(await board.ask("progress")).result.generation > 0`)
	page.Press("Cancel")
	page.Run(`jump`)
	page.Wait(`board.generation > 0n && board.generation < 100_000n`)
}

func TestOpeningAHugeFileCanBeCancelled(t *testing.T) {
	page := open(t, plain(t), link("glider"))
	attach(page)
	page.Run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["#Life 1.06\n", "1 2\n".repeat(5e6)], "huge.lif"));
		board.stage.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	page.WaitText(".toast", "Opening huge.lif")
	page.Press("Cancel")
	page.Run(`board.step(4)`)
	page.Wait(`board.generation === 4n && board.population === 5n && !document.querySelector(".toast")`)
}

func TestTheBrowserAsksBeforeLeavingWithAnEditOnItsWay(t *testing.T) {
	page := open(t, plain(t), link("glider"))
	attach(page)
	const asks = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`
	if !webtest.Eval[bool](page, `board.setCells([[9, 9]]), `+asks) {
		t.Error("a reload would lose the cell without a word")
	}
	page.Wait(`board.population === 6n && !` + asks)
}

func TestAHexProofCanBeCancelled(t *testing.T) {
	page := open(t, plain(t), link("glider"))
	attach(page)
	// The proof takes seconds. Only a worker that reads its messages meanwhile answers the board first.
	got := webtest.Eval[string](page, `(async () => {
		const { openPort } = await import(new URL("site/engine.js", document.querySelector("script").src));
		const port = openPort("play/advise");
		const ended = new Promise((resolve) => { port.onmessage = ({ data }) => data === true || resolve(new TextDecoder().decode(data)); });
		port.postMessage(new TextEncoder().encode(JSON.stringify({ game: "hex", setup: { size: "11" }, moves: ["a1", "k11"] })));
		for (let i = 0; i < 4; i++) await board.step();
		port.postMessage(null);
		return ended;
	})()`)
	if !strings.Contains(got, "context canceled") {
		t.Errorf("the proof ended with %.200s", got)
	}
}

func TestRunningOutOfMemoryIsAMessage(t *testing.T) {
	page := open(t, plain(t), link("glider"))
	attach(page)
	got := webtest.Eval[string](page, `board.load({soup: {seed: "a", width: 60000, height: 60000, density: 0.5}}).catch((e) => e.message)`)
	if !strings.Contains(got, "memory") {
		t.Errorf("the message is %q", got)
	}
	page.Run(`board.step(4)`)
	page.Wait(`board.generation === 4n && board.population === 5n`)
}

func TestAnEngineThatStopsStartsAgainWithTheWork(t *testing.T) {
	s := plain(t)
	host := webtest.Host(s)
	page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/worker.js") {
			host.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, `%s; new BroadcastChannel("fail").onmessage = () => dispatchEvent(new Event("error"));`, s.Files[r.URL.Path[1:]])
	}), "/"+link("block"))
	page.Prefer("prefers-reduced-motion", "reduce")
	attach(page)
	drawCell(page, 3, 3)
	page.Run(`new BroadcastChannel("fail").postMessage(null)`)
	page.WaitText(".board-notice", "lack of memory")
	page.Wait(`!board.trouble && (await board.ask("sketch").catch(() => null))?.result.population === "5"`)
}

func TestTheSiteRunsOfflineInFirefox(t *testing.T) {
	page := webtest.Open(t, inSubfolder(webtest.Host(plain(t))), home+"#/lines", webtest.Firefox())
	page.Wait(keptOffline)
	page.Server.Close()
	page.Go(home + link("gosper-gun"))
	attach(page)
	page.Run(`board.goTo("3e9")`)
	page.Wait(`board.population === 500_000_036n`)
}

const swapTable = "n_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n1,2,0,0,0,0\n"

const ownLesson = `---
format: 1
title: Our own
---
` + "```question\nid: sum\nask: What is {{len \"abc\"}} and one?\nanswer: 4\nhint: Count on.\n```\n"

func TestANewVersionKeepsWorkAndBringsATeachersFiles(t *testing.T) {
	own := folderWith(t, map[string]string{
		"20-ours.md":        ownLesson,
		"week 1/ours.rle":   "x = 2, y = 1, rule = Swap\nAB!",
		"week 1/Swap.rule":  "@RULE Swap\n@TABLE\n" + swapTable,
		".hidden/draft.rle": "not a pattern",
	})
	var current atomic.Pointer[site.Site]
	current.Store(plain(t))
	page := webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		webtest.Host(current.Load()).ServeHTTP(w, r)
	}), "/"+link("glider"))
	attach(page)
	drawCell(page, 5, 5)
	page.Wait(keptOffline)

	current.Store(webtest.Site(t, site.Options{Lessons: own, Patterns: own}))
	page.Run(`navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)`)
	page.WaitText(".toast", "A new version is ready.")
	page.Run(`location.hash = "#/play"`) // whose modules the host no longer has
	page.WaitText(".section-play", "Nim")

	page.Go("/")
	attach(page)
	page.Wait(`board.population === 6n`)
	page.Press("Open")
	page.Click("dialog summary")
	page.Press("ours.rle")
	page.Wait(`board.rule.name === "Swap" && board.population === 2n`)
	page.Run(`board.step()`)
	page.Wait(`board.population === 1n`)

	page.Go("/#/learn/ours")
	page.WaitText("[data-question=sum]", "What is 3 and one?")
	page.Type("[data-question=sum] input", "4\r")
	page.WaitText(".feedback", "Right.")
}
