package service

import (
	"strings"
	"sync"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/cells/catalogue"
	"example.com/conway/pattern"
)

type entryJSON struct {
	ID          string        `json:"id"`
	Name        string        `json:"name"`
	Aliases     []say.Message `json:"aliases,omitempty"`
	Kind        say.Message   `json:"kind"`
	Description say.Message   `json:"description"`
	Finder      say.Message   `json:"finder"`
	Rows        []string      `json:"rows"`
}

// catalogueEntries lists the built-in patterns for the page, with those of a kind together.
var catalogueEntries = sync.OnceValues(func() (entries []entryJSON, err error) {
	for _, group := range catalogue.Groups() {
		for _, e := range group.Entries {
			p, err := pattern.Builtin(e.ID, pattern.ReadOptions{})
			if err != nil {
				return nil, err
			}
			finders := say.And(strings.Split(e.Finder, " and ")...)
			entries = append(entries, entryJSON{e.ID, e.Name, aliasesOf(e), group.Title, e.Description, finders, drawRows(p)})
		}
	}
	return entries, nil
})

// aliasesOf adds what the lessons call a common object, so that a search in the reader's language finds it.
func aliasesOf(e catalogue.Entry) (aliases []say.Message) {
	for _, alias := range e.Aliases {
		aliases = append(aliases, say.Verbatim(alias))
	}
	for _, name := range []string{e.Name, strings.ToLower(e.Name)} {
		if called := apgcode.Called(name); called != say.Verbatim(name) {
			return append(aliases, called)
		}
	}
	return aliases
}
