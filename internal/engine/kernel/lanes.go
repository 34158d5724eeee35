package kernel

import (
	"unsafe"

	"example.com/conway/internal/rules/ruledef"
)

// laneGroup is the number of cells that the routines on counts take at once.
const laneGroup = 64

// A tap is a row of lanes to add up. Its weight is 0 if it has the same as the next one.
type tap = [2]int32

const (
	tapOffset = iota // in bytes
	tapWeight
)

// laneRoutines work on rows of lanes, and on rows of cells with a bit for each lane.
// A table has the lanes of eight cells for each byte that those can make.
type laneRoutines struct {
	// addCells sets out to sums with a cell added to each lane.
	addCells func(out, sums, cells []byte, spread []uint64)
	// accumulate sets out to the running sum of cells.
	accumulate func(out, cells []byte, running, totals []uint64)
	// addTaps sets out to counts plus one or more taps of sums, each times its weight.
	addTaps func(out, counts, sums []uint64, taps []tap)
	// mark sets the cells whose counts reach an odd number of thresholds.
	mark func(cells, counts, thresholds []uint64)
}

// lanes packs several small numbers into a word, the first lowest, so that plain arithmetic works on all at once.
// A lane may borrow from the next on the way, as long as it ends within its bounds.
type lanes struct {
	*laneRoutines
	// bytes is a lane's size, and so also the number of words that eight lanes take.
	bytes int
	// ones has 1 in each lane.
	ones uint64
	// For eight cells, spread has each in a lane of its own, running their running sum, and totalOfEight one word of their sum.
	spread, running, totalOfEight []uint64
}

// lanesFor returns the narrowest that hold a number and keep their top bits free.
func lanesFor(largest int, set *ISA) lanes {
	l := lanes{laneRoutines: &set.narrowLanes, bytes: 2, ones: narrowOnes}
	if largest >= 1<<15 {
		l = lanes{laneRoutines: &set.wideLanes, bytes: 4, ones: wideOnes}
	}
	l.spread, l.running, l.totalOfEight = make([]uint64, 256*l.bytes), make([]uint64, 256*l.bytes), make([]uint64, 256)
	for cells := range uint64(256) {
		sum := uint64(0)
		for i := range 8 {
			at, cell := (8*int(cells)+i)*8*l.bytes, cells>>i&1
			sum += cell
			l.spread[at/64] |= cell << (at % 64)
			l.running[at/64] |= sum << (at % 64)
		}
		l.totalOfEight[cells] = sum * l.ones
	}
	return l
}

// thresholds returns two words for each span. Adding the first sets the top bit of each lane that reaches the span,
// and adding the second of each that passes it.
func (l *lanes) thresholds(spans ruledef.Spans) (words []uint64) {
	tops := l.ones << (8*l.bytes - 1)
	for _, span := range spans {
		words = append(words, tops-l.ones*uint64(span.Min), tops-l.ones*uint64(span.Max+1))
	}
	return words
}

func (l *lanes) clearLane(row []byte) { row[0], row[1], row[l.bytes-2], row[l.bytes-1] = 0, 0, 0, 0 }

func bytesOf(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

// wordsOf undoes bytesOf, from any byte on.
func wordsOf(bytes []byte) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(bytes))), len(bytes)/8)
}
