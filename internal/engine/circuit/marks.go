package circuit

import (
	"sync"

	"example.com/conway/internal/rules/ruledef"
)

// MarkPlanes is the number of planes that keep their values from one of a Schedule's programs to the next.
// The states come first. The last is the plain plane, on which the plain rule runs as if it were the only one.
const MarkPlanes = 16

// MaxMarkScratch is the most planes that any of those programs needs after them.
const MaxMarkScratch = 40

const plainPlane = MarkPlanes - 1

// A Schedule advances the cells of a marked rule. After Before, the plain rule advances the plain plane by a
// generation ahead of each round. After has a program for an even number of generations, and one for an odd.
type Schedule struct {
	Before Program
	// Rounds are taken in a cycle, so many for each generation.
	Rounds        []Program
	PerGeneration int
	After         [2]Program
}

// Marks gives the schedules of a marked rule. A window seldom has all the states, and the fewer it has, the shorter is its schedule.
type Marks struct {
	marking   ruledef.Marking
	schedules [allKinds + 1]func() *Schedule
}

// kinds is the groups of states that a window has. Without any, its cells are in the first six states of History or the first two of Investigator.
type kinds uint8

const (
	boundaries kinds = 1 << iota
	fences
	otherTrails
	noTrails
	labels
	allKinds = 1<<iota - 1

	// Investigator has these two instead. Its two-faced states count only for births, or only for survival.
	acting, twoFaced kinds = 1, 2
)

// CompileMarks makes each schedule when it is first needed.
func CompileMarks(marking ruledef.Marking, neighbours ruledef.Block) *Marks {
	m := &Marks{marking: marking}
	for has := range kinds(len(m.schedules)) {
		m.schedules[has] = sync.OnceValue(func() *Schedule {
			switch {
			case marking == ruledef.Investigator:
				return investigatorSchedule(neighbours, has)
			case has&^boundaries != 0:
				return superSchedule(neighbours, has)
			}
			return historySchedule(neighbours, has, marking != ruledef.Boundaries)
		})
	}
	return m
}

// For returns the schedule that suits a window's planes of states. It is nil if the plain rule is all that acts on the first plane, and
// the others stay as they are.
func (m *Marks) For(planes [][64]uint64) *Schedule {
	var has kinds
	switch m.marking {
	case ruledef.Investigator:
		has = investigatorKinds((*[5][64]uint64)(planes))
		if has == 0 {
			return nil
		}
	case ruledef.Super:
		has = superKinds((*[5][64]uint64)(planes))
	default:
		has = historyKinds((*[3][64]uint64)(planes))
	}
	return m.schedules[has]()
}

func kindIf(cells uint64, kind kinds) kinds {
	if cells == 0 {
		return 0
	}
	return kind
}

// A stage is one program of a schedule in the making.
type stage struct {
	*netlist
	neighbours ruledef.Block
	// possible has the states that its cells may be in.
	possible ruledef.StateSet
	// planes gives what each will hold afterwards.
	planes [MarkPlanes]signal
}

// stageOf compiles what build does to the planes. In its gates, signal i is what plane i holds beforehand.
func stageOf(neighbours ruledef.Block, possible ruledef.StateSet, build func(s *stage)) Program {
	s := &stage{netlist: newNetlist(MarkPlanes), neighbours: neighbours, possible: possible}
	for i := range s.planes {
		s.planes[i] = signal(i)
	}
	build(s)
	return s.compile(s.planes[:])
}

// stateBits is the most planes that a marked rule's states take.
const stateBits = 5

// in has the cells whose states are in a set.
func (s *stage) in(set ruledef.StateSet) signal {
	return s.decide(stateBits-1, set&s.possible, s.possible)
}

// decide tells a set from the other possible states by one bit and those below it.
func (s *stage) decide(bit int, set, possible ruledef.StateSet) signal {
	switch set {
	case 0:
		return s.zero
	case possible:
		return s.one
	}
	half := 1 << bit
	lowSet, lowPossible := set&(1<<half-1), possible&(1<<half-1)
	highSet, highPossible := set>>half, possible>>half
	if (lowSet^highSet)&lowPossible&highPossible == 0 { // the bit makes no difference
		return s.decide(bit-1, lowSet|highSet, lowPossible|highPossible)
	}
	return s.gate(Choose, signal(bit), s.decide(bit-1, highSet, highPossible), s.decide(bit-1, lowSet, lowPossible))
}

// statesWhere returns the states for which a bit of some function is set.
func statesWhere(bit int, of func(state uint8) uint8) (set ruledef.StateSet) {
	for state := range uint8(1 << stateBits) {
		set |= ruledef.StateSet(of(state)>>bit&1) << state
	}
	return set
}

func (s *stage) or(inputs ...signal) signal {
	union := s.zero
	for _, input := range inputs {
		union = s.gate(Or, union, input)
	}
	return union
}

func (s *stage) and(a, b signal) signal {
	if a == s.zero || b == s.zero {
		return s.zero
	}
	return s.gate(And, a, b)
}

// without has the cells of a that none of the others has.
func (s *stage) without(a signal, others ...signal) signal {
	if a == s.zero {
		return a
	}
	return s.gate(AndNot, a, s.or(others...))
}

// near has the given cells and their neighbours.
func (s *stage) near(cells signal) signal {
	if cells == s.zero {
		return cells
	}
	west := s.or(cells, s.gate(FromWest, cells))
	row := s.or(west, s.gate(FromEast, cells))
	above, below := cells, cells
	switch s.neighbours {
	case ruledef.Moore:
		above, below = row, row
	case ruledef.Hexagonal:
		above, below = west, s.or(cells, s.gate(FromEast, cells))
	}
	return s.or(row, s.gate(FromNorth, above), s.gate(FromSouth, below))
}
