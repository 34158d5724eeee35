// Package marks moves cells between a plain rule and the rules that a suffix such as History makes of it.
package marks

import (
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
)

// Converts reports whether cells change their states on the way from one rule to another.
// They do not for an unmarked rule of many states, which may be someone's own variant of the marked one.
func Converts(from, to *ruledef.Def) bool {
	if from.Marking() == ruledef.Unmarked || from.Marking() == to.Marking() {
		return false
	}
	return to.States == 2 || to.Marking() != ruledef.Unmarked
}

// Convert returns the cells of one rule in the states of another.
func Convert(cells quad.Tree, from, to *ruledef.Def) quad.Tree {
	if !Converts(from, to) {
		return cells
	}
	old, wanted := from.Marking(), to.Marking()
	return cells.Restated(to.States, func(state uint8) uint8 { return old.Convert(state, wanted) })
}

// Warning reports whether Convert removes cells that act on live ones, and if so says it.
func Warning(cells quad.Tree, from, to *ruledef.Def) (say.Message, bool) {
	if !Converts(from, to) {
		return say.Message{}, false
	}
	old, wanted := from.Marking(), to.Marking()
	lost := cells.Flattened(func(state uint8) bool { return old.Acting().Has(state) && old.Convert(state, wanted) == 0 })
	if lost.Empty() {
		return say.Message{}, false
	}
	return say.Text("{rule} has no state for {n, plural, one {# cell that acts on its neighbours} other {# cells that act on their neighbours}}, so the pattern may now evolve differently.",
		"rule", to.Text, "n", lost.Population()), true
}
