// Package webtest drives the explorer in a headless browser.
package webtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	patience = 60 * time.Second
	// blankPath is an empty page that shares the storage of the page under test.
	blankPath = "/webtest-blank"
)

// A tab is what a browser must do for a Page.
type tab interface {
	// sibling opens another tab with the same storage.
	sibling(t *testing.T) tab
	navigate(url string) error
	reload() error
	// preload runs a script in every later page, before the page's own.
	preload(script string) error
	run(script string) error
	evaluate(expression string) (json.RawMessage, error)
	click(at Point) error
	keys(keys string, modifiers []chromedp.Modifier) error
	// touch goes through the moments of a gesture, and then lifts every finger.
	touch(moments []moment) error
	resize(s Screen) error
	screenshot() ([]byte, error)
}

var atExit []func()

// Main runs a package's tests and then closes the browsers. Call it from TestMain.
func Main(m *testing.M) {
	defer func() {
		for _, stop := range atExit {
			stop()
		}
	}()
	m.Run()
}

// need skips the test if a program is not installed, unless the variable CI is set. Other errors fail it.
func need(t *testing.T, err error) {
	t.Helper()
	missing := errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist)
	if missing && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// A Page is a tab with storage of its own. Its methods fail the test when they cannot do their job.
type Page struct {
	t   *testing.T
	tab tab
	settings
	// Server serves the page.
	Server *httptest.Server
}

// Open serves a handler and opens a path of it, such as "/#/learn". Any error in the console fails the test.
// Without the browser the test is skipped, or fails if the variable CI is set.
func Open(t *testing.T, handler http.Handler, path string, options ...Option) *Page {
	t.Helper()
	p := &Page{t: t, settings: settings{openTab: openChromium, screen: Desktop, host: loopback}}
	for _, option := range options {
		option(&p.settings)
	}
	handler = withTransport(t, handler)
	for _, filter := range p.filters {
		handler = filter(handler)
	}
	p.Server = httptest.NewServer(withBlankPage(handler))
	t.Cleanup(p.Server.Close)
	p.tab = p.openTab(t)
	for _, seed := range p.seeds {
		p.Go(blankPath)
		p.Run(seed)
	}
	p.start(path)
	return p
}

func withBlankPage(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == blankPath {
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`)
			return
		}
		handler.ServeHTTP(w, r)
	})
}

func (p *Page) start(path string) {
	p.t.Helper()
	p.Resize(p.screen)
	for _, script := range p.preloads {
		p.must("adding a script", p.tab.preload(script))
	}
	p.Go(path)
}

// NewTab opens a path in a second tab, which shares the first one's server, storage and options.
func (p *Page) NewTab(path string) *Page {
	p.t.Helper()
	second := *p
	second.tab = p.tab.sibling(p.t)
	second.start(path)
	return &second
}

func (p *Page) must(what string, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
}

// Go loads the page afresh at a path.
func (p *Page) Go(path string) {
	p.t.Helper()
	origin := strings.Replace(p.Server.URL, loopback, p.host, 1)
	p.must("leaving the page", p.tab.navigate("about:blank"))
	p.must("opening "+path, p.tab.navigate(origin+path))
}

// Reload does what the browser's button does, so the tab's history and session storage stay.
func (p *Page) Reload() {
	p.t.Helper()
	p.must("reloading", p.tab.reload())
}

// Eval returns the value of a JavaScript expression, after waiting for it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	encoded, err := p.tab.evaluate(expression)
	p.must(expression, err)
	var value T
	p.must(expression, json.Unmarshal(encoded, &value))
	return value
}

// Run evaluates JavaScript for its effect.
func (p *Page) Run(script string) {
	p.t.Helper()
	p.must(script, p.tab.run(script))
}

// Wait waits until a JavaScript expression is true.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.must("waiting for "+expression, p.poll(expression))
}

// WaitAcrossLoad is Wait for a page that is about to load itself again, which would break off a wait inside it.
func (p *Page) WaitAcrossLoad(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if value, _ := p.tab.evaluate("Boolean(" + expression + ")"); string(value) == "true" {
			return
		}
	}
	p.t.Fatalf("waiting for %s at %s", expression, Eval[string](p, "location.href"))
}

func (p *Page) poll(expression string) error {
	return p.tab.run(fmt.Sprintf(`(async () => {
		while (!(%s)) await new Promise(again => setTimeout(again, 20));
	})()`, expression))
}

// Quote returns text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// WaitText waits until an element that a selector matches holds some text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	matches := fmt.Sprintf("[...document.querySelectorAll(%s)]", Quote(selector))
	err := p.poll(fmt.Sprintf("%s.some(e => e.textContent.includes(%s))", matches, Quote(text)))
	if err != nil {
		seen := Eval[[]string](p, matches+".map(e => e.textContent.slice(0, 400))")
		p.t.Fatalf("waiting for %q in %s, which holds %q: %v", text, selector, seen, err)
	}
}

// Text returns the text of the first element that a selector matches, once there is one.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	element := fmt.Sprintf("document.querySelector(%s)", Quote(selector))
	p.Wait(element)
	return Eval[string](p, element+".textContent")
}
