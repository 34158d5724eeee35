package pattern

import (
	"cmp"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/catalogue"
)

// An Entry describes a built-in pattern.
type Entry struct {
	// ID is the name to give Builtin, and Name the one for people.
	ID, Name string
	// Aliases also work in place of the ID.
	Aliases     []string
	Description string
	// Finder says who found it and when. It is empty where that is not known.
	Finder string
}

// Catalogue lists the built-in patterns, with those of a kind together.
func Catalogue() (entries []Entry) {
	for _, group := range catalogue.Groups() {
		for _, e := range group.Entries {
			entries = append(entries, Entry{e.ID, e.Name, append([]string{}, e.Aliases...), e.Description.String(), e.Finder})
		}
	}
	return entries
}

// ErrNotBuiltin is the cause of Builtin's error for a name that the catalogue lacks.
var ErrNotBuiltin = say.Error("no built-in pattern has that name")

// Builtin returns a pattern of the catalogue by its ID, name or alias, whatever the case and punctuation.
func Builtin(name string, options ReadOptions) (*Pattern, error) {
	entry, found := catalogue.Find(name)
	if !found {
		return nil, say.Errorf("%q: %w", name, ErrNotBuiltin)
	}
	options.Rule = cmp.Or(options.Rule, entry.Rule)
	p, err := Read(strings.NewReader("x = 0, y = 0\n"+entry.Cells+"!"), options)
	if err != nil {
		return nil, err
	}
	p.Name, p.Author = entry.Name, entry.Finder
	return p, nil
}
