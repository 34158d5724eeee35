package circuit

import (
	"math/bits"
	"slices"
)

// A moved signal is read so many rows further down, which costs no gate.
type moved struct {
	signal
	dy int
}

// A heap is a number for each cell that has yet to be added up. Each signal at index i is worth 2^i.
type heap [][]moved

// heapOf is the number of the signals that are set.
func heapOf(signals ...signal) heap {
	column := make([]moved, len(signals))
	for i, s := range signals {
		column[i].signal = s
	}
	return heap{column}
}

// plus returns a heap with another added, so many times and read so many rows further down.
func (h heap) plus(other heap, times, dy int) heap {
	sum := make(heap, max(len(h), len(other)+bits.Len(uint(times))-1))
	for place, column := range h {
		sum[place] = slices.Clone(column)
	}
	for shift := range bits.Len(uint(times)) {
		for place := 0; place < len(other) && times>>shift&1 == 1; place++ {
			for _, m := range other[place] {
				sum[place+shift] = append(sum[place+shift], moved{m.signal, m.dy + dy})
			}
		}
	}
	return sum
}

// movedGate keeps its output level with one of its inputs, so that the same gate serves in other rows.
func (n *netlist) movedGate(op Op, inputs ...moved) moved {
	level := inputs[0].dy
	if slices.ContainsFunc(inputs, func(m moved) bool { return m.dy == 0 }) {
		level = 0
	}
	a, b, c := inputs[0], inputs[len(inputs)/2], inputs[len(inputs)-1]
	return moved{n.include(term{op, a.signal, b.signal, c.signal, [3]int{a.dy - level, b.dy - level, c.dy - level}}), level}
}

// compress adds up a heap until no place has more than so many signals, which is 1 or 2. The number is at most greatest.
// Adding two signals makes them no fewer, so 2 suits a heap that will join others.
func (n *netlist) compress(h heap, tallest, greatest int) heap {
	out := make(heap, bits.Len(uint(greatest)))
	var column []moved
	for place := range out {
		if place < len(h) {
			column = slices.Concat(h[place], column)
		}
		var carries []moved
		for len(column) > tallest {
			total, carry, taken := Xor3, Majority, min(len(column), 3)
			if taken == 2 {
				total, carry = Xor, And
			}
			// Working from one end uses each sum at once, so that few planes are in use.
			carries = append(carries, n.movedGate(carry, column[:taken]...))
			column[taken-1] = n.movedGate(total, column[:taken]...)
			column = column[taken-1:]
		}
		out[place], column = column, carries
	}
	return out
}

// digitsOf returns the binary digits of a heap that is at most greatest.
func (n *netlist) digitsOf(h heap, greatest int) (digits []signal) {
	for _, column := range n.compress(h, 1, greatest) {
		switch {
		case len(column) == 0:
			digits = append(digits, n.zero)
		case column[0].dy == 0:
			digits = append(digits, column[0].signal)
		default:
			digits = append(digits, n.movedGate(Or, column[0], moved{n.zero, 0}).signal)
		}
	}
	return digits
}
