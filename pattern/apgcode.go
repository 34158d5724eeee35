package pattern

import (
	"bytes"
	"cmp"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// soleApgcode returns the text if it is one word that looks like an apgcode.
func soleApgcode(text []byte) (code string, ok bool) {
	text = bytes.TrimFunc(text, isBlank)
	const prefix = 32
	if !apgcode.Resembles(string(text[:min(len(text), prefix)])) || bytes.ContainsFunc(text, isBlank) {
		return "", false
	}
	return string(text), true
}

// FromApgcode returns the object that a code such as xq4_153 spells out. Its rule is that of the options, or else
// one after a slash, as in Catagolue's xq4_153/b36s23, or else Life.
// If the object does not do what the code's prefix says, the options' Warn is told.
func FromApgcode(code string, options ReadOptions) (*Pattern, error) {
	code, ownRule, _ := strings.Cut(strings.TrimSpace(code), "/")
	r, err := rule.Library{Folders: options.RuleFolders}.Parse(cmp.Or(options.Rule, ownRule, "B3/S23"))
	if err != nil {
		return nil, err
	}
	cells, err := apgcode.DecodeIn(ruledef.Of(r), code)
	if err != nil {
		return nil, err
	}
	p := &Pattern{Name: strings.ToLower(code), Rule: r, Cells: cellsOf(cells.Tree())}
	p.centre()
	err = p.Validate()
	if err == nil && options.wantsWarnings() {
		claim := apgcode.ClaimOf(code)
		truth := claim.Contradiction(cells, ruledef.Of(r))
		if !truth.IsZero() {
			options.warn(say.Errorf("the prefix %v is false in %v, where %v", claim, r, truth))
		}
	}
	return p, err
}
