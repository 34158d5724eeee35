// Package catalogue lists the built-in patterns, with a file for each kind.
// Finders and years are those that Stephen Silver's Life Lexicon gives.
package catalogue

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/base/say"
)

// An Entry is a built-in pattern.
type Entry struct {
	// ID is made from the Name, unless it is given.
	ID, Name string
	Aliases  []string
	// Finder says who found it and when, as far as that is known.
	Finder string
	// Description is made from the Claim, unless it is given.
	Description say.Message
	Claim       Claim
	// Rule is empty for Life, and Cells is the body of an RLE.
	Rule, Cells string
}

// A Group is the entries of one kind.
type Group struct {
	Kind    string
	Title   say.Message
	Entries []Entry
}

// Groups returns the whole catalogue, which callers must not change.
var Groups = sync.OnceValue(func() []Group {
	groups := []Group{
		{"still-life", say.Text("Still lifes"), stillLifes()},
		{"oscillator", say.Text("Oscillators"), oscillators()},
		{"spaceship", say.Text("Spaceships"), spaceships()},
		{"gun", say.Text("Guns"), guns()},
		{"puffer", say.Text("Puffers and rakes"), puffers()},
		{"methuselah", say.Text("Methuselahs and other small seeds"), methuselahs()},
		{"reaction", say.Text("Reflectors, reactions and curiosities"), reactions()},
		{"other-rule", say.Text("In other rules"), otherRules()},
	}
	for _, group := range groups {
		for i := range group.Entries {
			group.Entries[i].complete()
		}
	}
	return groups
})

func (e *Entry) complete() {
	withoutApostrophes := strings.ReplaceAll(e.Name, "'", "")
	e.ID = cmp.Or(e.ID, strings.ToLower(strings.ReplaceAll(withoutApostrophes, " ", "-")))
	if e.Description.IsZero() {
		e.Description = e.Claim.describe()
	}
}

// Matching returns the group with only the entries that have all the words in their names, finder, description or kind.
// A number must match whole, so that "period 3" does not find period 30.
func (g Group) Matching(words []string) Group {
	g.Entries = slices.DeleteFunc(slices.Clone(g.Entries), func(e Entry) bool {
		texts := append([]string{e.ID, e.Name, e.Finder, e.Description.String(), g.Title.String()}, e.Aliases...)
		about := strings.ToLower(strings.Join(texts, "\n"))
		return slices.ContainsFunc(words, func(word string) bool { return !mentions(about, strings.ToLower(word)) })
	})
	return g
}

func mentions(text, word string) bool {
	notDigit := func(r rune) bool { return !unicode.IsDigit(r) }
	if strings.ContainsFunc(word, notDigit) {
		return strings.Contains(text, word)
	}
	return word == "" || slices.Contains(strings.FieldsFunc(text, notDigit), word)
}

// Find returns the entry with an ID, name or alias, whatever the case and punctuation.
func Find(name string) (Entry, bool) {
	matches := prose.NameMatcher(name)
	for _, group := range Groups() {
		for _, e := range group.Entries {
			if matches(e.ID) || matches(e.Name) || slices.ContainsFunc(e.Aliases, matches) {
				return e, true
			}
		}
	}
	return Entry{}, false
}
