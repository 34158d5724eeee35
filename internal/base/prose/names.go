package prose

import (
	"slices"
	"strings"
	"unicode"
)

// NameMatches reports whether typed is one of the known names, apart from case, spacing and punctuation.
func NameMatches(typed string, known ...string) bool {
	return slices.ContainsFunc(known, NameMatcher(typed))
}

// NameMatcher is NameMatches for a long list of names: it reads the typed text once.
func NameMatcher(typed string) func(known string) bool {
	typed = essence(typed)
	return func(known string) bool { return essence(known) == typed }
}

// essence keeps slashes, so that a path never passes for a name.
func essence(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' || r == '\\' {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(name, "&", "and"))
}
