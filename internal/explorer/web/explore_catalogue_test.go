package web_test

import (
	"slices"
	"testing"

	"example.com/conway/internal/explorer/web"
	"example.com/conway/internal/testkit/webtest"
)

func TestCatalogueIsBrowsedAndSearched(t *testing.T) {
	p := explore(t, web.Options{}, emptyBoard)
	texts := func(selector string) []string {
		return webtest.Eval[[]string](p.Page, `[...document.querySelectorAll(`+webtest.Quote(selector)+`)].map((e) => e.textContent)`)
	}
	p.Press("Open")
	p.WaitText(".kind", "Still lifes")
	p.Screenshots("catalogue")
	p.CheckLayout()
	if kinds, cards := texts(".kind h3"), texts(".kind .tile"); len(cards) > 5*len(kinds) || !slices.Contains(kinds, "Spaceships") {
		t.Errorf("%d cards show under %q; want a row for each kind", len(cards), kinds)
	}
	p.Click(".tile.more")
	p.Wait(`document.activeElement.querySelector("strong")?.textContent === "Ship"`)

	for query, first := range map[string]string{
		"glider":        "Glider", // before the guns and eaters that mention it
		"LWSS":          "Lightweight spaceship",
		"noahs ark":     "Noah's ark",
		"r pentomino":   "R-pentomino",
		"simkin gun":    "Simkin glider gun",
		"zdr ๒๐๑๖":      "Copperhead",
		"gun 1970 ":     "Gosper glider gun",
		"period 3 1970": "Pulsar",
		"<b>block</b>":  "",
	} {
		p.Type(".browse input", query)
		p.Wait(`(document.querySelector(".tile strong")?.textContent ?? "") === ` + webtest.Quote(first))
	}
	p.Type(".browse input", "unicorn")
	p.WaitText(".browse", "No built-in pattern matches.")

	p.Type(".browse input", "herschel")
	p.Keys("\r")
	p.Wait(`!document.querySelector("dialog")`)
	p.shows(0, 0, "o$obo$3o$2bo!")
}
