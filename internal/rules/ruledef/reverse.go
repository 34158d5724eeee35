package ruledef

import "example.com/conway/internal/base/say"

// ErrIrreversible is the cause of the error when a rule cannot run backwards.
var ErrIrreversible = say.Error("the rule cannot run backwards")

// A reverser is a family of which some rules can be undone. For the others it returns nil.
type reverser interface {
	reversed() Family
}

// Reversed returns the rule whose step from a generation gives the one before.
func (d *Def) Reversed() (*Def, error) {
	var undo Family
	if r, ok := d.Family.(reverser); ok {
		undo = r.reversed()
	}
	switch {
	case undo == nil && d.InBlocks:
		return nil, say.Errorf("%w: different blocks become the same one", ErrIrreversible)
	case undo == nil:
		return nil, say.Errorf("%w: only a reversible Margolus rule can", ErrIrreversible)
	case d.Grid.Topology == Plane:
		return nil, say.Errorf("%w: cells are lost at the edges of a bounded plane", ErrIrreversible)
	}
	return New(d.Text, undo).OnGrid(d.Grid)
}
