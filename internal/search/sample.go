package search

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/store"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// OpenFed returns a soup that was fed to a search in the store at a path. Its rule is that of the options,
// or else that of the search.
func OpenFed(path string, fed soup.Fed, options pattern.ReadOptions) (*pattern.Pattern, error) {
	name := soup.Name(fed.Symmetry, fed.Seed, fed.Index)
	texts, err := store.NewReader(path).Texts(fed)
	if err != nil {
		return nil, err
	}
	rules := slices.Sorted(maps.Keys(texts))
	if options.Rule != "" {
		wanted, err := rule.Library{Folders: options.RuleFolders}.Parse(options.Rule)
		if err != nil {
			return nil, err
		}
		if plain := wanted.Plain().String(); texts[plain] != "" {
			rules = []string{plain}
		}
	}
	switch {
	case len(rules) == 0:
		return nil, say.Errorf("%s does not keep %.200s", path, name)
	case len(rules) > 1:
		return nil, say.Errorf("%s keeps %.200s in several rules, so choose one of them: %s", path, name, strings.Join(rules, ", "))
	}
	options.Rule = cmp.Or(options.Rule, rules[0])
	p, err := pattern.Read(strings.NewReader(texts[rules[0]]), options)
	if err != nil {
		return nil, err
	}
	p.Name = cmp.Or(p.Name, name)
	return p, nil
}
