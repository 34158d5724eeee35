package service

import (
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/marks"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// marksJSON tells of a rule that the suffixes History, Super and Investigator suit.
type marksJSON struct {
	// Suffix is the rule's own, or "".
	Suffix string `json:"suffix"`
	// Spellings has that of the rule with each suffix, and with "" for none.
	Spellings map[string]string `json:"spellings"`
}

// wireMarks returns nil for any other rule.
func wireMarks(r rule.Rule) *marksJSON {
	out := &marksJSON{ruledef.Of(r).Marking().Suffix(), map[string]string{"": r.Plain().String()}}
	for _, marking := range ruledef.Markings() {
		marked, err := r.WithSuffix(marking.Suffix())
		if err != nil {
			return nil
		}
		out.Spellings[marking.Suffix()] = marked.String()
	}
	return out
}

// convertMarks returns a pattern's cells in the states of another rule. If any have changed, it says how.
func convertMarks(p *pattern.Pattern, r rule.Rule) (quad.Tree, say.Message) {
	cells, from, to := quad.Of(p.Cells), ruledef.Of(p.Rule), ruledef.Of(r)
	if !marks.Converts(from, to) {
		return cells, say.Message{}
	}
	converted := marks.Convert(cells, from, to)
	if warning, changes := marks.Warning(cells, from, to); changes {
		return converted, warning
	}
	switch {
	case quad.Equal(cells, converted):
		return cells, say.Message{}
	case to.Marking() == ruledef.Unmarked:
		return converted, say.Text("The marks were removed, and the live cells kept.")
	default:
		return converted, say.Text("The marks were changed to suit {rule}, and the live cells kept.", "rule", to.Text)
	}
}

// liveBox returns the box of a marked pattern's live cells, which may be far smaller than that of its trail.
// It is nil if there are none, or the rule is unmarked.
func liveBox(p *pattern.Pattern) *boxJSON {
	if ruledef.Of(p.Rule).Marking() == ruledef.Unmarked {
		return nil
	}
	box, occupied := p.WithRule(p.Rule.Plain()).Cells.Bounds()
	if !occupied {
		return nil
	}
	return wireBox(&box)
}
