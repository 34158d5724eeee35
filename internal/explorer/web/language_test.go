package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/webtest"
)

func browserSpeaks(tags string) webtest.Option {
	return webtest.Preload(`Object.defineProperty(navigator, "languages", { value: ` + tags + ` })`)
}

func waitForLanguage(page *webtest.Page, tag, direction string) {
	page.WaitAcrossLoad(fmt.Sprintf(`document.documentElement?.lang === %q && document.dir === %q && document.querySelector("nav a")`, tag, direction))
}

func chooseLanguage(page *webtest.Page, tag string) {
	page.Click(".masthead-actions button")
	page.Click(".languages [lang=" + tag + "]")
}

func TestTheBrowserTheMenuAndALinkChooseTheLanguage(t *testing.T) {
	page := webtest.Open(t, web.New(web.Options{}), "/#/play/nim?heaps=๓,๔&opponent=human", browserSpeaks(`["fr", "iw-IL", "en"]`))
	waitForLanguage(page, "he", "rtl")
	page.WaitText("nav", "לימוד")
	page.Click(`[role=button][data-move="1,4"]`)
	const oneMove = `document.querySelectorAll(".play-moves li").length === 1`
	page.Wait(oneMove)

	chooseLanguage(page, "th")
	waitForLanguage(page, "th", "ltr")
	page.Wait(oneMove)
	page.Go("/#/play")
	waitForLanguage(page, "th", "ltr")

	page.Run(`location.hash = "#/play/nim?lang=ka"`)
	waitForLanguage(page, "ka", "ltr")
	page.Wait(oneMove + ` && location.search === "?lang=ka"`)
	chooseLanguage(page, "en")
	waitForLanguage(page, "en", "ltr")
	page.Go("/?lang=no+such#/play")
	waitForLanguage(page, "en", "ltr")
}

func TestABrowserWithNoneOfTheLanguagesGetsEnglish(t *testing.T) {
	for tags, want := range map[string]string{`["fr-FR", "fr"]`: "en", `["th-TH"]`: "th"} {
		waitForLanguage(webtest.Open(t, web.New(web.Options{}), "/#/play", browserSpeaks(tags)), want, "ltr")
	}
}

func TestTheMenuKeepsTheBoardAndALinkKeepsTheLanguage(t *testing.T) {
	p := webtest.Open(t, web.New(web.Options{}), "/?lang=en#/explore?v=1&pattern=glider", webtest.Preload("delete window.ClipboardItem"))
	p.WaitText("#population", "5")
	p.Press("Go to")
	p.Type(".bar .field", "١٠٠\r")
	p.WaitText("#generation", "100")
	chooseLanguage(p, "he")
	waitForLanguage(p, "he", "rtl")
	p.WaitText("#generation", "100")
	p.WaitText("#population", "5")

	p.Run(`navigator.clipboard.writeText = async (text) => void (window.copied = text)`)
	p.Click(".pattern .actions button:nth-child(3)")
	p.Wait(`window.copied?.includes("/?lang=he#/explore?v=1&pattern=")`)
}

func TestTheCatalogueFindsAPatternByTheLessonsNameForIt(t *testing.T) {
	p := openInPseudo(t, web.Options{}, "#/explore?v=1&pattern=block")
	p.WaitText("#population", "4")
	p.press("Open")
	for _, name := range []string{"Beehive", "Simkin glider gun"} {
		p.Type(".browse input", disguise(name))
		p.Wait(`document.querySelector(".tile strong + span")?.textContent === ` + webtest.Quote(name))
		p.WaitText(".tile strong", disguise(name[1:]))
	}
}

func TestWorkThatIsNotKeptStaysOpenWhenTheLanguageChanges(t *testing.T) {
	page := webtest.Open(t, web.New(web.Options{}), "/#/play/nim?opponent=human", webtest.RefusedStorage())
	page.Click(`[role=button][data-move="1,4,5"]`)
	page.WaitText(".toast", "closing the page may lose it")
	page.Press("Dismiss")
	page.Run(`window.open = (url) => (window.opened = url.search)`)
	chooseLanguage(page, "he")
	page.Wait(`window.opened === "?lang=he" && document.querySelector(".play-moves li")`)
}

func TestARouteAnswersInTheLanguageOfItsAddress(t *testing.T) {
	ask := func(query string) string {
		response := httptest.NewRecorder()
		body := strings.NewReader(`{"game": "nim", "setup": {"heaps": "0"}}`)
		web.New(web.Options{}).ServeHTTP(response, httptest.NewRequest(http.MethodPost, "http://localhost/api/play/state"+query, body))
		return response.Body.String()
	}
	const english = "this position has no move to make"
	for query, want := range map[string]string{"": english, "?lang=xx": english, "?lang=he": languages.Find("he").Messages[english]} {
		if got := ask(query); got != `{"error":"`+want+`"}` {
			t.Errorf("%q is answered with %s", query, got)
		}
	}
}

func TestGoAndThePageFormatAlike(t *testing.T) {
	page := webtest.Open(t, web.New(web.Options{}), "/?lang=ka#/play/sequence")
	numerals := []string{"0", "1", "2", "3", "11", "20", "21", "-1", "1.5", "1234", "-12345.678", "1000000000000000000001", "B3/S23", ""}
	messages := []string{"{n} {a|b} #", "⟦{n, number}×2⟧", "{n, plural, =0 {none} one {a {x|y} #} two {pair} other {{n, plural, other {# more}}}}!"}
	asJSON := func(value any) string { return string(testkit.Must(json.Marshal(value))) }
	for _, offered := range languages.All() {
		l := *offered
		// Go's tables are older than the browser's, and have forms that Unicode has since dropped.
		forms := webtest.Eval[[]string](page, fmt.Sprintf(`new Intl.PluralRules([%q, "en"]).resolvedOptions().pluralCategories.sort()`, l.Tag))
		if !slices.Equal(forms, slices.Sorted(slices.Values(l.Plurals))) {
			t.Errorf("%s lists the plurals %q, and Unicode has %q", l.Tag, l.Plurals, forms)
		}
		want := []string{l.Say(say.And(numerals...)), l.Say(say.Or(numerals...)), l.Say(say.And("א", "ב"))}
		for _, message := range messages {
			l.Messages = map[string]string{"key": message}
			for _, n := range numerals {
				want = append(want, l.Say(say.Text("key", "n", n)))
			}
		}
		got := webtest.Eval[[]string](page, fmt.Sprintf(`import("/lib/messages.js").then(({ Formatter }) => {
			const [f, numerals] = [new Formatter(%s), %s];
			const filled = %s.flatMap((message) => numerals.map((n) => f.format(message, { n }).join("")));
			return [f.list(numerals, "and"), f.list(numerals, "or"), f.list(["א", "ב"], "and"), ...filled];
		})`, asJSON(l), asJSON(numerals), asJSON(messages)))
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("in %s the page writes %q, and Go %q", l.Tag, got[i], want[i])
			}
		}
	}

	for typed, want := range map[string]string{
		"๑๐": "10", "١٬٠٠٠": "1000", "１２": "12", "𝟙𝟘": "10", "\u200f−۵ ": "-5", "12\u00a0345": "12345", "1,000": "1000",
		"2,5": "2.5", "0,125": "0.125", "1 2": "1 2", "10^๙": "10^9",
	} {
		if got := webtest.Eval[string](page, `import("/lib/digits.js").then((m) => m.plainNumber(`+webtest.Quote(typed)+`))`); got != want {
			t.Errorf("in Georgian, %q is read as %q, want %q", typed, got, want)
		}
	}
	if got := webtest.Eval[string](page, `import("/lib/format.js").then((m) => m.capitalised("აბ") + m.capitalised("é"))`); got != "აბÉ" {
		t.Errorf("the capitals are %q", got)
	}
}
