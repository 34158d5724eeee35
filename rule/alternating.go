package rule

import (
	"cmp"
	"errors"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
)

// parseAlternating reads two rule strings or names with a bar between them. Rule files are left out, because a pattern
// can carry only one.
func parseAlternating(text string) (*ruledef.Def, error) {
	parts := strings.Split(text, "|")
	if len(parts) != 2 {
		return nil, say.Error("only two rules can take turns")
	}
	var defs [2]*ruledef.Def
	for i, part := range parts {
		part = strings.TrimSpace(part)
		named, err := namedRule(part)
		if err == nil {
			defs[i], err = parseNotation(cmp.Or(named, part))
		}
		if errors.Is(err, errNoNotation) {
			return nil, say.Errorf("each side of the | must be a rule string or a common name, and %q is neither", part)
		}
		if err != nil {
			return nil, say.Errorf("in %q, %w", part, err)
		}
	}
	family, err := ruledef.Alternating(defs[0], defs[1])
	if err != nil {
		return nil, err
	}
	return ruledef.New(defs[0].Text+"|"+defs[1].Text, family), nil
}
