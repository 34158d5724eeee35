package ruledef

import "example.com/conway/internal/base/say"

// marked is the family of History, Super and Investigator: a plain rule of two states, and a marking.
type marked struct {
	plain   *Def
	marking Marking
}

// Marked returns a rule of that family, or says why the marking does not suit the plain rule.
func Marked(plain *Def, marking Marking) (Family, error) {
	blocks, byBlocks := plain.Form().(BlockForm)
	_, isLine := plain.Family.(LineHistory)
	switch {
	case plain.States != 2:
		return nil, say.Errorf("the suffix %s needs a rule of two states, and %s has %d", marking.Suffix(), plain.Text, plain.States)
	case !byBlocks || isLine || plain.ByPosition || blocks.Even.Neighbours != blocks.Odd.Neighbours:
		return nil, say.Errorf("the suffix %s suits only B/S and MAP rules of 4, 6 or 8 adjacent neighbours, and %s is not one", marking.Suffix(), plain.Text)
	case plain.Background == FlashingBackground:
		return nil, say.Error("its background would flash, so it cannot hold marks: with B0, a cell must also survive when all its neighbours are alive")
	}
	return marked{plain, marking}, nil
}

func (f marked) marks() (*Def, Marking) { return f.plain, f.marking }

// Outline has a dead background even where the plain rule's is alive, since the marks are not relative to it.
func (f marked) Outline() Traits {
	t := Traits{FamilyName: f.marking.Suffix(), States: f.marking.states(), Range: 1, Lattice: f.plain.Lattice, ByGeneration: f.plain.ByGeneration}
	t.Colours, t.Daylight = f.marking.colours()
	return t
}

func (f marked) Next(at Parity, cells Surroundings) uint8 {
	var around StateSet
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if f.IsNeighbour(at, dx, dy) {
				around |= 1 << cells(dx, dy)
			}
		}
	}
	lives := func(counted StateSet) bool {
		return f.plain.Next(at, func(dx, dy int) uint8 { return uint8(counted >> cells(dx, dy) & 1) }) == 1
	}
	state := cells(0, 0)
	if f.marking == Investigator {
		return nextInvestigator(state, around, lives)
	}
	next := nextSuper(state, around, lives(OddStates)) // whose first states are History
	if f.marking == Boundaries && next == onceAlive {
		return 0
	}
	return next
}

func (f marked) IsNeighbour(at Parity, dx, dy int) bool { return f.plain.IsNeighbour(at, dx, dy) }

func (f marked) IsAlive(state uint8) bool {
	if f.marking == Investigator {
		return CountedByDead.Has(state)
	}
	return OddStates.Has(state)
}

func (f marked) Respects(y Symmetry) bool { return f.plain.Respects(y) }

func (f marked) Form() Form { return MarkedForm{f.plain.Form().(BlockForm), f.marking} }

func (f marked) stateNames() []say.Message { return f.marking.stateNames() }

func (f marked) Sentences() []say.Message {
	return append(f.plain.Sentences(), f.marking.sentences()...)
}
