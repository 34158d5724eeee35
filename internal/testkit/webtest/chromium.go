package webtest

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// sharedChromium serves all the tests of a package.
var sharedChromium = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath(cmp.Or(os.Getenv("CONWAY_CHROMIUM"), "chromium"))
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("enable-unsafe-swiftshader", true),
		// Emulating a graphics card for the whole page, and preparing the browser's own menus, cost more than the tests.
		chromedp.DisableGPU, chromedp.Flag("disable-gpu-rasterization", true),
		chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"),
		// No name is ever looked up.
		chromedp.Flag("host-resolver-rules", "MAP "+ClassHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	atExit = append(atExit, stop, stopAllocator)
	return ctx, chromedp.Do(ctx)
})

type chromiumTab struct {
	ctx context.Context
}

func openChromium(t *testing.T) tab {
	t.Helper()
	shared, err := sharedChromium()
	need(t, err)
	return newChromiumTab(shared, t, chromedp.WithNewBrowserContext())
}

func newChromiumTab(parent context.Context, t *testing.T, options ...chromedp.ContextOption) tab {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	var watching sync.WaitGroup
	t.Cleanup(func() { closeTab(); watching.Wait() })
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			// On a disk the browser refuses every module.
			if m.IsException() || m.Type == "error" && !strings.HasPrefix(m.URL, "file:") {
				t.Errorf("console: %s (%s:%d)", m.Text, m.URL, m.Line+1)
			}
		}
	})
	return chromiumTab{ctx}
}

func perform[T any](c chromiumTab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c chromiumTab) do(actions ...chromedp.Action[chromedp.Void]) error {
	_, err := perform(c, chromedp.Steps(actions...))
	return err
}

func command[P, R any](name cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, name, params)
		return err
	})
}

func (c chromiumTab) sibling(t *testing.T) tab { return newChromiumTab(c.ctx, t) }

func (c chromiumTab) navigate(url string) error { return c.do(chromedp.Navigate(url)) }

func (c chromiumTab) reload() error { return c.do(chromedp.Reload()) }

func (c chromiumTab) preload(script string) error {
	return c.do(command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

func (c chromiumTab) run(script string) error {
	_, err := perform(c, chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
	return err
}

func (c chromiumTab) evaluate(expression string) (json.RawMessage, error) {
	return perform(c, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
}

func (c chromiumTab) click(at Point) error { return c.do(chromedp.MouseClickXY(at.X, at.Y)) }

func (c chromiumTab) keys(keys string, modifiers []chromedp.Modifier) error {
	return c.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (c chromiumTab) touch(moments []moment) error {
	var actions []chromedp.Action[chromedp.Void]
	down := 0
	for _, m := range moments {
		event := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchMove}
		if len(m.fingers) > down {
			event.Type = input.DispatchTouchEventTypeTouchStart
		}
		down = len(m.fingers)
		for i, finger := range m.fingers {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
		}
		actions = append(actions, command(input.DispatchTouchEvent, event), chromedp.Sleep(m.hold))
	}
	lift := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}}
	return c.do(append(actions, command(input.DispatchTouchEvent, lift))...)
}

func (c chromiumTab) resize(s Screen) error {
	touch := emulation.SetTouchEmulationEnabledParams{Enabled: s.Touch, MaxTouchPoints: 5}
	size := emulation.SetDeviceMetricsOverrideParams{Width: s.Width, Height: s.Height, DeviceScaleFactor: s.Scale}
	return c.do(command(emulation.SetDeviceMetricsOverride, size), command(emulation.SetTouchEmulationEnabled, touch))
}

func (c chromiumTab) screenshot() ([]byte, error) { return perform(c, chromedp.CaptureScreenshot()) }

func (p *Page) chromium() chromiumTab {
	p.t.Helper()
	c, ok := p.tab.(chromiumTab)
	if !ok {
		p.t.Fatal("only Chromium can do this")
	}
	return c
}

// Do runs chromedp's own actions, in Chromium only.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.must("browser action", p.chromium().do(actions...))
}

// Prefer sets a preference of the user's system, such as "prefers-color-scheme" to "dark", and unsets the others.
// It works in Chromium only.
func (p *Page) Prefer(feature, value string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	p.Do(command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

// Print prints the page on A4 paper, in Chromium only, and returns the text that showed there.
// It saves NAME.pdf beside the Screenshots.
func (p *Page) Print(name string) string {
	p.t.Helper()
	p.Run(`window.paper = matchMedia("print");
		paper.onchange = ({ matches }) => { if (matches) window.printed = document.body.innerText; }`)
	pdf, err := perform(p.chromium(), chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4), chromedp.PDFPreferCSSPageSize()))
	p.must("printing", err)
	p.save(name+".pdf", pdf)
	return Eval[string](p, "window.printed")
}
