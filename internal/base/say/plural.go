//go:build !js

package say

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var pluralNames = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

func pluralIn(tag string, n int) string {
	return pluralNames[plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0)]
}
