package site_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/conway/internal/testkit/webtest"
)

// unruly styles would spoil any viewer that took them.
const unruly = `<!doctype html><html lang="en"><title>A blog</title><link rel="icon" href="data:,">
<style>button, iframe, canvas { display: none !important } body { font: 20px/3 serif; color: teal }</style>`

// The frames of a viewer cannot be read from another origin, so each is made to report what it shows and to take clicks.
const spy = `if (location.pathname.endsWith("view.html")) {
	addEventListener("message", ({ data }) => data?.press && [...document.querySelectorAll("button")]
		.find((b) => (b.ariaLabel ?? b.textContent) === data.press).click());
	let board;
	const { addEventListener: listen } = EventTarget.prototype;
	EventTarget.prototype.addEventListener = function (type, ...rest) {
		if (type === "kept") board = this;
		listen.call(this ?? window, type, ...rest);
	};
	setInterval(async () => parent.postMessage({ spied: document.body?.innerText, rle: await board?.rle().catch(() => ""),
		problem: document.querySelector(".view-problem:not([hidden])")?.textContent, href: document.querySelector("a")?.href,
		zoom: 2 ** board?.camera.zoom, speed: board?.speed, playing: board?.playing }, "*"), 50);
}`

type blog struct {
	*webtest.Page
	engines *atomic.Int32
}

// openBlog shows some HTML at one origin, with the viewer's script from another.
func openBlog(t *testing.T, html string) blog {
	b := blog{engines: new(atomic.Int32)}
	files := inSubfolder(webtest.Host(plain(t)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/engine.bin") {
			b.engines.Add(1)
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	b.Page = webtest.Open(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `%s<script src="%sconway-view.js"></script>
			<script>window.view = (id) => document.getElementById(id).shadowRoot.querySelector("iframe");
			window.seen = {};
			addEventListener("message", ({ source, data }) => {
				for (const { id } of document.querySelectorAll("conway-view")) if (data?.spied && view(id)?.contentWindow === source) seen[id] = data;
			});</script>%s`, unruly, host.URL+home, html)
	}), "/", webtest.Preload(spy))
	return b
}

func (b blog) waitShows(id, text string) {
	b.Wait(fmt.Sprintf(`seen.%s?.spied.includes(%s)`, id, webtest.Quote(text)))
}

func (b blog) pressInFirst(label string) {
	b.Run(fmt.Sprintf(`view("first").contentWindow.postMessage({ press: %q }, "*")`, label))
}

func TestViewersInABlogShareAnEngineAndStartWhenSeen(t *testing.T) {
	b := openBlog(t, `
		<conway-view id="first" zoom="24">
			#N Not quite a block<br>x = 2, y = 2<br>2o$o!
		</conway-view>
		<div style="height: 300vh"></div>
		<conway-view id="second" rule="B36/S23" speed="30" autoplay>x = 3, y = 3
		bo$2bo$3o!</conway-view>`)
	b.waitShows("first", "Generation 0 · 3 alive")
	b.pressInFirst("Step")
	b.waitShows("first", "Generation 1 · 4 alive")
	b.pressInFirst("Reset")
	b.waitShows("first", "Generation 0 · 3 alive")
	b.pressInFirst("Neighbours")
	b.waitShows("first", "About to be born")
	b.Screenshots("viewer")
	b.pressInFirst("Shapes")
	b.waitShows("first", "Still life")
	if !webtest.Eval[bool](b.Page, `view("second") === null && view("first").offsetHeight > 300 && document.styleSheets.length === 1`) {
		t.Error("the second viewer started unseen, or styles passed between the first and the page")
	}

	b.Run(`second.scrollIntoView()`)
	b.Wait(`/Generation \d\d+ · 5 alive/.test(seen.second?.spied)`)
	if count := b.engines.Load(); count != 1 {
		t.Errorf("the page loaded %d engines", count)
	}

	_, address, _ := strings.Cut(webtest.Eval[string](b.Page, `seen.second.href`), home)
	explorer := open(t, plain(t), address)
	attach(explorer)
	explorer.Wait(`board.rule.text === "B36/S23" && board.population === 5n`)
}

func TestAViewerExplainsWhatIsWrong(t *testing.T) {
	b := openBlog(t, `<conway-view id="only" speed="fast">x = 3, y = 1
		3o!</conway-view>`)
	b.waitShows("only", "The attribute speed must be a number")
	b.Run(`only.setAttribute("rule", "B9"); only.removeAttribute("speed")`)
	b.waitShows("only", "B9")
	b.Run(`only.setAttribute("rule", "Missing")`)
	b.waitShows("only", "put its text after the pattern's")
	b.Run(`only.removeAttribute("rule")`)
	b.waitShows("only", "3 alive")
	b.Wait(`!seen.only.spied.includes("Missing")`)
}

func TestTheLinkDialogsSnippetShowsThePattern(t *testing.T) {
	page := open(t, plain(t), link("x = 3, y = 1, rule = Swap\n3A!\n@RULE Swap\n@TABLE\n\n# <b>\n"+swapTable))
	attach(page)
	page.Press("Link")
	page.Press("Embed…")
	snippet := page.Text(".embed-snippet")
	page.Screenshots("embed")
	want := `<script src="` + page.Server.URL + home + `conway-view.js" defer></script>`
	if !strings.HasPrefix(snippet, want) || !strings.Contains(snippet, "# &lt;b>") || strings.Contains(snippet, "\n\n") {
		t.Fatalf("the snippet is %s", snippet)
	}
	b := openBlog(t, strings.Replace(snippet, "<conway-view autoplay", `<conway-view id="pasted"`, 1))
	b.waitShows("pasted", "3 alive")
}

func TestAViewerFollowsAScriptUnlessAnAttributeSaysOtherwise(t *testing.T) {
	b := openBlog(t, `<conway-view id="first">
		#C [[ AUTOSTART STARTFROM 100 STOP 110 TRACK 1/4 1/4 ZOOM 16 LABEL 1 -3 16 "Generation #G" KILLGLIDERS ]]
		x = 3, y = 3
		bo$2bo$3o!</conway-view>`)
	b.waitShows("first", "KILLGLIDERS")
	b.waitShows("first", "Generation 110 ·")
	b.waitShows("first", "stops here")
	b.Screenshots("viewer-script")
	b.Wait(`seen.first.zoom === 16 && seen.first.speed === 60`)
	b.pressInFirst("Play")
	b.Wait(`Number(/Generation (\d+)/.exec(seen.first.spied)[1]) > 110`)

	b.Run(`for (const [name, value] of [["autoplay", "false"], ["zoom", "4"], ["speed", "3"]]) first.setAttribute(name, value)`)
	b.Wait(`seen.first.zoom === 4 && seen.first.speed === 3 && !seen.first.playing && seen.first.spied.includes("Generation 100 ·")`)
}

func TestAViewerRunsAReversibleRuleBackwards(t *testing.T) {
	b := openBlog(t, `<conway-view id="first" rule="BBM">glider</conway-view><conway-view id="second" rule="B45/S34L">glider</conway-view>`)
	b.waitShows("first", "5 alive")
	b.pressInFirst("Step back")
	b.waitShows("first", "-1")
	b.waitShows("second", "5 alive")
	b.Screenshots("viewer-lattices")
}

// Each is the same diagram, in which indentation and blank rows count.
func TestAViewerReadsTextAsForumsLeaveIt(t *testing.T) {
	b := openBlog(t, `<conway-view id="first">o!</conway-view>`)
	b.waitShows("first", "1 alive")
	for name, html := range map[string]string{
		"indented":    "\n      *\n     * *\n    *   *\n  ",
		"breaks":      "&nbsp;&nbsp;*<br>&nbsp;* *<br>*&nbsp;&nbsp; *",
		"both":        "..*..<br />\n.*.*.<br />\n*...*",
		"pretty":      "\n  ..*..\n  <br>\n  .*.*.\n  <br>\n  *...*\n",
		"editor":      "..*..<div>.*.*.</div><div>*...*<br></div>",
		"paragraphs":  "<p>x&nbsp;=&nbsp;5,&nbsp;y&nbsp;=&nbsp;3</p><p>2bo$bobo$</p><p>o3bo!</p>",
		"highlighted": "<pre><code><span>x = 5</span>, y = 3\n2bo$bo<wbr>bo$<!-- more -->o3bo!</code></pre>",
	} {
		b.Run(`first.textContent = "o!"`)
		b.waitShows("first", "1 alive")
		b.Run(`first.innerHTML = ` + webtest.Quote(html))
		b.Wait(`!seen.first.spied.includes("1 alive") || seen.first.problem`)
		if got := webtest.Eval[string](b.Page, `seen.first.problem ?? seen.first.rle`); !strings.Contains(got, "2bo$bobo$o3bo!") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestAViewerSurvivesWhatScriptsAndStylesDoToThePage(t *testing.T) {
	b := openBlog(t, `<style>* { position: static !important }</style><div id="slide"></div>`)
	b.Run(`slide.append(Object.assign(document.createElement("conway-view"), { id: "first" }))`)
	b.waitShows("first", "There is no pattern here")
	b.Run(`first.textContent = "glider"; first.setAttribute("rule", "B9"); first.setAttribute("rule", "Life")`)
	b.Wait(`seen.first.spied.includes("5 alive") && !seen.first.problem && view("first").offsetHeight === 420`)
	b.Run(`slide.style.visibility = "hidden"`)
	b.Wait(`getComputedStyle(view("first")).visibility === "hidden"`)

	b.Run(`document.head.replaceChildren(); document.body.innerHTML = '<conway-view id="next">block</conway-view>'`)
	b.waitShows("next", "4 alive")
}
