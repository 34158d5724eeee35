//go:build !js

package lesson

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages"
)

func canonicalTag(tag string) (string, error) {
	parsed, err := language.Parse(tag)
	if err != nil {
		return "", fmt.Errorf("lang: %.40q is not a language tag such as he or pt-BR", tag)
	}
	return parsed.String(), nil
}

// languageOfFacts returns the catalogue for a lesson's tag. Where there is none the facts are in English words, but
// without its commas, which many readers would take for a decimal point.
func languageOfFacts(tag string) *say.Language {
	if tag == "" {
		return say.English
	}
	base, _, _ := strings.Cut(tag, "-")
	for _, wanted := range []string{tag, base} {
		if found := languages.Find(wanted); found.Tag == wanted {
			return found
		}
	}
	ungrouped := *say.English
	ungrouped.Group = ""
	return &ungrouped
}
