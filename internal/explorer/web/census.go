package web

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/explorer/web/api"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/search"
	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/report"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/store"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	// kindsPerPage fills whole rows of two to six cards.
	kindsPerPage   = 60
	maxKindsAtOnce = 100 * kindsPerPage
)

func (s *Server) censusRoutes() []api.Route {
	return []api.Route{api.JSON("searches", s.searches), api.JSON("census", s.census)}
}

// searches lists what the store holds. It also spells the rule of the page's address as the store does.
func (s *Server) searches(_ context.Context, address struct{ Rule string }) (map[string]any, error) {
	named, unknown := rule.Parse(address.Rule)
	if address.Rule != "" && unknown == nil {
		address.Rule = named.Plain().String()
	}
	searches, err := store.NewReader(s.Census).Searches()
	if errors.Is(err, fs.ErrNotExist) { // a search may begin after the server
		err = nil
	}
	return map[string]any{"file": s.Census, "rule": address.Rule, "searches": append([]store.Summary{}, searches...)}, err
}

type censusRequest struct {
	Rule, Symmetry, Seed string
	// Class is the start of the codes wanted, or "unsettled". Text has words of a code, a name or a class.
	Class, Text string
	RarestFirst bool
	// Count is how many cards to give, if more than a page.
	Skip, Count uint32
}

func inClass(code, class string) bool {
	return strings.HasPrefix(code, class) || class == "unsettled" && census.Unsettled(code)
}

// A card is a kind with its picture, if its code spells one out.
type card struct {
	report.Kind
	// Name hides that of the kind, which is English.
	Name say.Message `json:"name,omitzero"`
	drawing
}

func nameOf(k report.Kind) say.Message {
	switch {
	case k.Apgcode == census.Explosive:
		return say.Text("explodes::a soup")
	case k.Apgcode == census.Replicator:
		return say.Text("replicates::a soup")
	case k.Apgcode == census.Pathological:
		return say.Text("did not settle::a soup")
	case k.Name == "grows for ever":
		return say.Text("grows for ever::a soup")
	}
	return apgcode.Called(k.Name)
}

func newCard(k report.Kind, def *ruledef.Def) card {
	cells, _ := apgcode.DecodeIn(def, k.Apgcode)
	return card{k, nameOf(k), draw(cells, def.Lattice)}
}

// openFed opens a sample that came to a search on standard input.
func (s *Server) openFed(fed soup.Fed, options pattern.ReadOptions) (*pattern.Pattern, error) {
	return search.OpenFed(s.Census, fed, options)
}

func (s *Server) census(ctx context.Context, request censusRequest) (map[string]any, error) {
	query := store.Query{Rule: request.Rule, Symmetry: request.Symmetry, Seed: request.Seed}
	stored, err := store.NewReader(s.Census).Census(query)
	if err != nil {
		return nil, err
	}
	r := report.New(stored)
	words := wordsOf(request.Text)
	kinds := slices.DeleteFunc(r.Kinds, func(k report.Kind) bool {
		translated := k
		translated.Name = say.LanguageOf(ctx).Say(nameOf(k))
		return !inClass(k.Apgcode, request.Class) || !answersToWords(k, words) && !answersToWords(translated, words)
	})
	if request.RarestFirst {
		slices.Reverse(kinds)
	}
	cards := []card{}
	searched, _ := rule.Library{Folders: s.RuleFolders}.Parse(request.Rule) // if its file is gone, the cells are drawn as Life's
	count := int(min(max(request.Count, kindsPerPage), maxKindsAtOnce))
	for i := int64(request.Skip); i < int64(len(kinds)) && len(cards) < count; i++ {
		cards = append(cards, newCard(kinds[i], ruledef.Of(searched)))
	}
	return map[string]any{
		"soups": r.Soups, "objects": r.Objects, "kinds": len(r.Census), "matches": len(kinds), "cards": cards, "longest": r.Longest,
	}, nil
}
