package ruledef

import (
	"iter"
	"math/bits"
)

// A Marking is a set of states that is added to a rule of two states, to annotate its patterns or to act on them.
type Marking uint8

// The markings.
const (
	Unmarked Marking = iota
	History
	Super
	Investigator
	// Boundaries is History with only the states 0, 1 and 6, so that it leaves no trail. It serves proofs, and has no notation.
	Boundaries
)

// Markings lists those that a rule string may have.
func Markings() []Marking { return []Marking{History, Super, Investigator} }

// Suffix is the word that follows a rule string with the marking.
func (m Marking) Suffix() string {
	return [...]string{"", "History", "Super", "Investigator", "History"}[m]
}

func (m Marking) states() int { return [...]int{2, 7, 26, 21, 7}[m] }

// A StateSet has bit n for state n of a marking.
type StateSet uint32

// Has reports whether a state is in the set.
func (s StateSet) Has(state uint8) bool { return s>>state&1 != 0 }

// All yields the states of the set in order.
func (s StateSet) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := uint32(s); rest != 0 && yield(uint8(bits.TrailingZeros32(rest))); {
			rest &= rest - 1
		}
	}
}

// sole returns the only state of the set, and false if it has none or several.
func (s StateSet) sole() (uint8, bool) {
	return uint8(bits.TrailingZeros32(uint32(s))), bits.OnesCount32(uint32(s)) == 1
}

// Live returns the states of the cells that are alive in the plain rule.
func (m Marking) Live() StateSet {
	if m == Unmarked || m == Investigator {
		return 1 << 1
	}
	return OddStates
}

// Acting returns the states that make live cells evolve otherwise than in the plain rule.
func (m Marking) Acting() StateSet {
	switch m {
	case Unmarked:
		return 0
	case Investigator:
		return 1<<m.states() - 1<<2
	default:
		return 1 << Boundary
	}
}

// Convert returns the state that stands for one of this marking in another. Those that have no like there become 0.
func (m Marking) Convert(state uint8, to Marking) uint8 {
	killer := func(in Marking) uint8 {
		if in == Investigator {
			return deadKiller
		}
		return Boundary
	}
	switch {
	case m == to, m == History && to == Super:
		return state
	case m == Super && to == History:
		return superAsHistory(state)
	case m.Live().Has(state):
		return 1
	case to != Unmarked && state == killer(m):
		return killer(to)
	}
	return 0
}

// A marker is a family that may be a plain rule with a marking.
type marker interface {
	marks() (plain *Def, marking Marking)
}

// Marking returns the states that the rule adds to its plain one.
func (d *Def) Marking() Marking {
	if family, ok := d.Family.(marker); ok {
		_, marking := family.marks()
		return marking
	}
	return Unmarked
}

// Plain returns the rule without its marking, on the same grid. An unmarked rule is its own.
func (d *Def) Plain() *Def {
	if d.Marking() == Unmarked {
		return d
	}
	unbounded, _ := d.Family.(marker).marks()
	plain := *unbounded
	plain.Grid = d.Grid
	return &plain
}

// WithoutTrails returns a marked rule in which only live cells and acting ones are left. [Marking.Convert] gives its states.
func (d *Def) WithoutTrails() *Def {
	if marking := d.Marking(); marking != History && marking != Super {
		return d
	}
	plain, _ := d.Family.(marker).marks()
	bare := New(d.Text, marked{plain, Boundaries})
	bare.Grid = d.Grid
	return bare
}
