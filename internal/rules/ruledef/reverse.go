package ruledef

import (
	"errors"
	"fmt"
)

// ErrIrreversible is the cause of the error when a rule cannot run backwards.
var ErrIrreversible = errors.New("cannot run backwards")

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
		return nil, fmt.Errorf("%s %w, because different blocks become the same one", d.Text, ErrIrreversible)
	case undo == nil:
		return nil, fmt.Errorf("%s %w; only reversible Margolus rules can", d.Text, ErrIrreversible)
	case d.Grid.Topology == Plane:
		return nil, fmt.Errorf("%s %w on a bounded plane, because cells are lost at its edges", d.Text, ErrIrreversible)
	}
	return New(d.Text, undo).OnGrid(d.Grid)
}
