package say

import (
	"context"
	"encoding/json"
	"errors"
)

// A Language is the contents of a language's folder. It does not change once it is in use.
type Language struct {
	// Tag is the folder's name, such as "he".
	Tag string `json:"tag"`
	// Name is in the language itself.
	Name string `json:"name"`
	// Direction is "ltr" or "rtl".
	Direction string `json:"direction"`
	// Plurals names the forms that each plural must have.
	Plurals []string `json:"plurals"`

	// Group separates the thousands of a number that has at least GroupFrom digits.
	// These are in the file because Chromium has no data for some languages, such as Georgian.
	Group     string `json:"group"`
	GroupFrom int    `json:"groupFrom"`
	Decimal   string `json:"decimal"`

	// These stand between the items of a list, with their spaces.
	Comma string `json:"comma"`
	And   string `json:"and"`
	Or    string `json:"or"`
	// AndBeforeLatin, if given, takes the place of And before a digit or a Latin letter.
	AndBeforeLatin string `json:"andBeforeLatin,omitempty"`

	// Messages has the translations by their keys.
	Messages map[string]string `json:"-"`
}

// English is the language of the source, so it needs no catalogue.
var English = &Language{
	Tag: "en", Name: "English", Direction: "ltr", Plurals: []string{"one", "other"},
	Group: ",", GroupFrom: 4, Decimal: ".", Comma: ", ", And: " and ", Or: " or ",
}

// NewLanguage reads a language.json and a catalogue.
func NewLanguage(tag string, about, catalogue []byte) (*Language, error) {
	l := &Language{Tag: tag}
	return l, errors.Join(json.Unmarshal(about, l), json.Unmarshal(catalogue, &l.Messages))
}

// RightToLeft reports whether the language is written so.
func (l *Language) RightToLeft() bool { return l.Direction == "rtl" }

// Say returns a message in the language, or in English where its catalogue lacks it.
func (l *Language) Say(m Message) string {
	if m.IsZero() {
		return ""
	}
	return m.words.in(l)
}

type languageKey struct{}

// WithLanguage returns a context for a request in a language.
func WithLanguage(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

// LanguageOf returns the language of a request, which is English unless another was asked for.
func LanguageOf(ctx context.Context) *Language {
	if l, given := ctx.Value(languageKey{}).(*Language); given {
		return l
	}
	return English
}
