package circuit

import "example.com/conway/internal/rules/ruledef"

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

// held is what a plane holds, or nothing if no cell can be in the states for whose sake it is kept.
func (s *stage) held(plane signal, states ruledef.StateSet) signal {
	if s.possible&states == 0 {
		return s.zero
	}
	return plane
}

// keep puts cells in a plane for the later stages, unless held would never look there.
func (s *stage) keep(plane signal, states ruledef.StateSet, cells signal) {
	if s.possible&states != 0 {
		s.planes[plane] = cells
	}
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
