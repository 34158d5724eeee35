package circuit

import (
	"image"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/conway/internal/rules/ruledef"
)

// The rules here depend on position, which they read from stencils. Their windows start at even columns and rows.

// A Stencil is a plane that never changes, given as its even rows and its odd ones.
type Stencil [2]uint64

const evenColumns, oddColumns = 0x5555555555555555, 0xaaaaaaaaaaaaaaaa

// MargolusStencils mark the odd columns and the odd rows. They follow the cells' plane among a program's inputs.
func MargolusStencils() []Stencil { return []Stencil{{oddColumns, oddColumns}, {0, math.MaxUint64}} }

// TriangleStencils marks the triangles that point down, which are the other ones if they are upturned.
func TriangleStencils(upturned bool) []Stencil {
	if upturned {
		return []Stencil{{oddColumns, evenColumns}}
	}
	return []Stencil{{evenColumns, oddColumns}}
}

// placedCases is the size of the truth tables here: six bits, or five and a spare.
const placedCases = 64

func bitOfCase(bit int) truth {
	return tabulate(placedCases, func(c int) bool { return c>>bit&1 == 1 })
}

// CompileMargolus returns a short program for one step of a Margolus rule.
func CompileMargolus(step ruledef.MargolusStep) Program {
	// From its low bits up, a case has a cell, the cells of its block beside it, above or below it and opposite it,
	// and whether its column and row are odd.
	want := tabulate(placedCases, func(c int) bool {
		x, y := c>>4&1^step.Offset, c>>5&1^step.Offset
		var block ruledef.Quartet
		for i := range 4 {
			if c>>i&1 == 1 {
				block |= ruledef.QuartetCell(x^i&1, y^i>>1)
			}
		}
		return step.Replacement[block]&ruledef.QuartetCell(x, y) != 0
	})
	return shortest(func(random *rand.Rand) Program {
		const cell, oddColumn, oddRow = 0, 1, 2
		n := newNetlist(3)
		// partner gives each cell the other one of its block along an axis.
		partner := func(plane, odd signal, fromBefore, fromAfter Op) signal {
			sides := [2]signal{n.gate(fromBefore, plane), n.gate(fromAfter, plane)}
			return n.gate(Choose, odd, sides[step.Offset], sides[1-step.Offset])
		}
		across := partner(cell, oddRow, FromNorth, FromSouth)
		beside, opposite := partner(cell, oddColumn, FromWest, FromEast), partner(across, oddColumn, FromWest, FromEast)
		s := newSynthesiser(n, placedCases, random)
		for bit, plane := range []signal{cell, beside, across, opposite, oddColumn, oddRow} {
			s.ask(wire{plane, bitOfCase(bit)})
		}
		return n.compile([]signal{s.build(want, truth{math.MaxUint64}).signal})
	})
}

// CompileTriangles returns a short program for one step of a triangular rule.
func CompileTriangles(step ruledef.TriangleStep, states int) Program {
	offsets := step.Neighbourhood.Offsets()
	// The lowest bit of a case is the cell, and the others are its count.
	valid := tabulate(placedCases, func(c int) bool { return c>>1 <= len(offsets) })
	want := tabulate(placedCases, func(c int) bool { return [2]ruledef.Counts{step.Birth, step.Survival}[c&1].Has(c >> 1) })
	planes := bits.Len(uint(states - 1))
	return shortest(func(random *rand.Rand) Program {
		n := newNetlist(planes + 1)
		return n.compile(n.nextStates(states, func(alive signal) signal {
			s := newSynthesiser(n, placedCases, random)
			s.ask(wire{alive, bitOfCase(0)})
			for place, digit := range n.countTriangles(alive, signal(planes), offsets) {
				s.ask(wire{digit, bitOfCase(1 + place)})
			}
			return s.build(want, valid).signal
		}))
	})
}

// countTriangles returns the binary digits of each triangle's number of live neighbours.
// It adds up a column's part of the count where that column stands, and then moves the sum to both sides.
func (n *netlist) countTriangles(alive, pointsDown signal, offsets []image.Point) []signal {
	north, south := n.gate(FromNorth, alive), n.gate(FromSouth, alive)
	// These are the cells at a triangle's level side and at its opposite corner.
	bySide, byCorner := n.gate(Choose, pointsDown, north, south), n.gate(Choose, pointsDown, south, north)
	var total heap
	for dx := range 3 {
		var column []signal
		for dy, cell := range []signal{bySide, alive, byCorner} {
			if slices.Contains(offsets, image.Pt(dx, dy-1)) {
				column = append(column, cell)
			}
		}
		if slices.Contains(column, bySide) && slices.Contains(column, byCorner) {
			column[0], column[len(column)-1] = north, south // the same two, with no need to choose
		}
		bySide, byCorner = byCorner, bySide // the next column points the other way
		if dx == 0 {
			total = heapOf(column...)
			continue
		}
		for place, digit := range n.digitsOf(heapOf(column...), len(column)) {
			west, east := digit, digit
			for range dx {
				west, east = n.gate(FromWest, west), n.gate(FromEast, east)
			}
			total = total.plus(heapOf(west, east), 1<<place, 0)
		}
	}
	return n.digitsOf(total, len(offsets))
}
