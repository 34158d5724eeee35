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
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Called      say.Message `json:"called"`
	Aliases     []string    `json:"aliases,omitempty"`
	Kind        say.Message `json:"kind"`
	Description say.Message `json:"description"`
	Finder      say.Message `json:"finder"`
	Rows        []string    `json:"rows"`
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
			entries = append(entries, entryJSON{e.ID, e.Name, called(e), e.Aliases, group.Title, e.Description, finders, drawRows(p)})
		}
	}
	return entries, nil
})

// called gives a common object the name that the lessons use in the reader's language. The rest keep their own.
func called(e catalogue.Entry) say.Message {
	for _, name := range []string{e.Name, strings.ToLower(e.Name)} {
		if message := apgcode.Called(name); message != say.Verbatim(name) {
			return message
		}
	}
	return say.Verbatim(e.Name)
}
