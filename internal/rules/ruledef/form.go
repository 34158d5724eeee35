package ruledef

import "example.com/conway/internal/rules/ruletable"

// A Form says how to compute a rule, in one of the ways that package kernel compiles. Families may share one.
// In a BlockForm or a CountForm only state 1 is alive, and the higher states are those of a dying cell.
type Form interface{ isForm() }

// A BlockForm looks up a cell's 3×3 block, in one table from even generations and one from odd. They may be the
// same pointer. Neither may bring an empty block to life.
type BlockForm struct{ Even, Odd *Local }

// A CountForm adds up a wide neighbourhood, by one tally from even generations and one from odd. They may be the same pointer.
type CountForm struct{ Even, Odd *Tally }

// A TableForm looks up the states of a cell and its eight neighbours.
type TableForm struct{ *ruletable.Table }

// A TurnsForm is that of two rules which take turns. Either may be nil.
type TurnsForm struct{ Even, Odd Form }

// A MarkedForm is a rule of two states with a marking. Both of its tables have the same neighbours.
type MarkedForm struct {
	BlockForm
	Marking Marking
}

func (BlockForm) isForm() {}
func (CountForm) isForm() {}
func (TableForm) isForm() {}
func (TurnsForm) isForm() {}
