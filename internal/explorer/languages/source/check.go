package source

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
)

// untranslated is the name of a value that stays English, and that a translation may therefore leave out.
const untranslated = "english"

var (
	closingTag = regexp.MustCompile(`</(\w+)>`)
	// brokenPlaceholder matches what was meant as one but reads as plain text.
	brokenPlaceholder = regexp.MustCompile(`\{\s*\w+\s*,\s*(?:plural|number|select)|\{\s+\w+\s*\}`)
)

// Check says what is wrong with a translation of the message, if anything is.
func (m Message) Check(translation string, l *say.Language) error {
	if strings.TrimSpace(translation) == "" {
		return errors.New("it is empty")
	}
	if err := wellFormed(translation, l.Plurals); err != nil {
		return err
	}
	want, got := placeholders(m.English), placeholders(translation)
	for name, kinds := range want {
		switch {
		case got[name] == nil && name != untranslated:
			return fmt.Errorf("it lacks {%s}", name)
		case kinds["number"] && !kinds[""] && got[name][""]:
			return fmt.Errorf("write {%s, number}, which has the language's separators", name)
		}
	}
	for name := range got {
		if want[name] == nil {
			return fmt.Errorf("the English has no {%s}", name)
		}
	}
	if want, got := tags(m.English), tags(translation); !slices.Equal(want, got) {
		return fmt.Errorf("it has the tags %v, and the English has %v", got, want)
	}
	return nil
}

func wellFormed(message string, plurals []string) (err error) {
	if strings.Count(message, "⟦") != strings.Count(message, "⟧") {
		return errors.New("each ⟦ needs its ⟧")
	}
	if strings.Contains(message, "::") {
		return errors.New("a note after :: is not part of the text")
	}
	walk(say.Parse(message), func(part say.Part) {
		if broken := brokenPlaceholder.FindString(part.Text); broken != "" {
			err = fmt.Errorf("%q is not spelt as a placeholder is", broken)
		}
		forms := slices.DeleteFunc(slices.Sorted(maps.Keys(part.Forms)), func(name string) bool { return name[0] == '=' })
		if part.Kind == "plural" && !slices.Equal(forms, slices.Sorted(slices.Values(plurals))) {
			err = fmt.Errorf("the plural of {%s} must be closed, and have the forms %v, not %v", part.Name, plurals, forms)
		}
	})
	return err
}

// placeholders gives the kinds of place in which each value stands.
func placeholders(message string) map[string]map[string]bool {
	all := map[string]map[string]bool{}
	walk(say.Parse(message), func(part say.Part) {
		if part.Name == "" {
			return
		}
		if all[part.Name] == nil {
			all[part.Name] = map[string]bool{}
		}
		all[part.Name][part.Kind] = true
	})
	return all
}

func tags(message string) (names []string) {
	for _, match := range closingTag.FindAllStringSubmatch(message, -1) {
		if strings.Contains(message, "<"+match[1]+">") {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func walk(parts []say.Part, visit func(say.Part)) {
	for _, part := range parts {
		visit(part)
		for _, form := range part.Forms {
			walk(form, visit)
		}
	}
}
