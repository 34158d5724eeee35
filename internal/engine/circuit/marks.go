package circuit

import (
	"math/bits"

	"example.com/conway/internal/rules/ruledef"
)

const (
	// MarkPlanes is the number of planes that keep their values from one of a Schedule's programs to the next.
	// The states come first.
	MarkPlanes = 30
	// PlainPlane is the last of them. The plain rule runs on it as if it were the only one.
	PlainPlane = MarkPlanes - 1
	// MaxMarkScratch is the most planes that any of those programs needs after them.
	MaxMarkScratch = 48

	// stateBits is the most planes that a marked rule's states take.
	stateBits = 5
)

// A Schedule advances the cells of a marked rule. After Before, the plain rule advances the plain plane by a
// generation ahead of each round. After has a program for an even number of generations, and one for an odd.
// The zero Schedule does nothing.
type Schedule struct {
	Before Program
	// Rounds are taken in a cycle, so many for each generation.
	Rounds        []Program
	PerGeneration int
	After         [2]Program
}

// CompileMarks returns a schedule for cells that are in no other states than those present. The fewer those are, the shorter it is.
func CompileMarks(marking ruledef.Marking, neighbours ruledef.Block, present ruledef.StateSet) Schedule {
	if marking == ruledef.Investigator {
		return investigatorSchedule(neighbours, present)
	}
	return superSchedule(marking, neighbours, present)
}

// StatesIn returns the states of a window's cells, as far as CompileMarks needs them.
func StatesIn(marking ruledef.Marking, planes [][64]uint64) (present ruledef.StateSet) {
	var all [stateBits]*[64]uint64
	for i := range all {
		all[i] = &noCells
		if i < len(planes) {
			all[i] = &planes[i]
		}
	}
	// The first six states are the commonest, and are looked for in all rows alike.
	var found [ruledef.Boundary]uint64
	for y := range noCells {
		ones, twos, fours := all[0][y], all[1][y], all[2][y]
		rare := twos&fours | all[3][y] | all[4][y]
		if rare != 0 {
			present |= statesInRow(rare, ones, twos, fours, all[3][y], all[4][y])
			ones, twos, fours = ones&^rare, twos&^rare, fours&^rare
		}
		found[1] |= ones &^ (twos | fours)
		found[2] |= twos &^ ones
		found[3] |= twos & ones
		found[4] |= fours &^ ones
		found[5] |= fours & ones
	}
	for state, cells := range found {
		if cells != 0 {
			present |= 1 << state
		}
	}
	if marking != ruledef.Investigator {
		present &^= trailStates
	}
	return present
}

var noCells [64]uint64

// statesInRow returns the states of some cells of a row, given its planes.
func statesInRow(cells, ones, twos, fours, eights, sixteens uint64) (states ruledef.StateSet) {
	for cells != 0 {
		x := bits.TrailingZeros64(cells) & 63
		a, b, c, d, e := ones>>x&1, twos>>x&1, fours>>x&1, eights>>x&1, sixteens>>x&1
		states |= 1 << (a | b<<1 | c<<2 | d<<3 | e<<4)
		cells &= (ones ^ -a) | (twos ^ -b) | (fours ^ -c) | (eights ^ -d) | (sixteens ^ -e)
	}
	return states
}
