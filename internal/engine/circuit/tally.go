package circuit

import (
	"math/bits"
	"slices"

	"example.com/conway/internal/rules/ruledef"
)

// CompileTally returns a short program for one generation of a rule that adds up a wide neighbourhood.
func CompileTally(tally *ruledef.Tally, states int) Program {
	var best Program
	for _, way := range []adding{{parts: 2, tallest: 1}, {parts: 2, tallest: 2}, {parts: 3, tallest: 1}, {parts: 3, tallest: 2}} {
		program := way.compile(tally, states)
		if best.Gates == nil || len(program.Gates) < len(best.Gates) {
			best = program
		}
	}
	return best
}

// TallyStencils are those that the program of a tally reads.
func TallyStencils(tally *ruledef.Tally, upturned bool) []Stencil {
	if tally.Lattice == ruledef.Triangles {
		return TriangleStencils(upturned)
	}
	return nil
}

// An adding is a way to add up a neighbourhood. Each distinct row is added up once, and the rows then by halves or thirds.
type adding struct {
	*netlist
	parts int
	// tallest is for compressing a sum that serves more than once.
	tallest int
}

func (a adding) compile(tally *ruledef.Tally, states int) Program {
	planes := bits.Len(uint(states - 1))
	a.netlist = newNetlist(planes + len(TallyStencils(tally, false)))
	return a.netlist.compile(a.nextStates(states, func(alive signal) signal {
		gains, losses := a.partsOf(tally, alive, planes)
		digits, bias := a.total(gains, losses, 1)
		if tally.Lattice == ruledef.Triangles {
			pointingUp, _ := a.total(gains, losses, -1)
			for i := range digits {
				digits[i] = a.gate(Choose, signal(planes), digits[i], pointingUp[i])
			}
		}
		least, most := tally.Bounds()
		possible := ruledef.Interval{Min: least + bias, Max: most + bias}
		return a.gate(Choose, alive, a.among(tally.Survival.Plus(bias), digits, 0, possible), a.among(tally.Birth.Plus(bias), digits, 0, possible))
	}))
}

// A part is the sum of a row of weights, which counts so many times in some rows of the neighbourhood.
type part struct {
	weights  []int
	sum      heap
	greatest int
	times    int
	rows     []int
}

// partsOf returns what adds to a count, and what takes from it.
func (a adding) partsOf(tally *ruledef.Tally, alive signal, planes int) (gains, losses []part) {
	for _, layer := range tally.Layers {
		cells := alive
		if !layer.IsLiveCells() {
			cells = a.inStates(layer.States, planes)
		}
		gains = append(gains, a.sumRows(distinctRows(tally, layer.Value), cells)...)
		losses = append(losses, a.sumRows(distinctRows(tally, -layer.Value), cells)...)
	}
	return gains, losses
}

func (n *netlist) inStates(states []int, planes int) signal {
	found := n.zero
	for _, state := range states {
		matches := n.one
		for plane := planes - 1; plane >= 0; plane-- {
			matches = n.gate([]Op{AndNot, And}[state>>plane&1], matches, signal(plane))
		}
		found = n.gate(Or, found, matches)
	}
	return found
}

// distinctRows has the weights that are positive once multiplied by value, in their lowest terms and the lightest first.
func distinctRows(tally *ruledef.Tally, value int) (parts []part) {
	reach := tally.Reach()
	for dy := -reach; dy <= reach; dy++ {
		row := part{weights: make([]int, 2*reach+1), rows: []int{dy}}
		for i := range row.weights {
			row.weights[i] = max(value*tally.Weight(i-reach, dy), 0)
			row.times = greatestCommonDivisor(row.times, row.weights[i])
		}
		if row.times == 0 {
			continue
		}
		for i := range row.weights {
			row.weights[i] /= row.times
			row.greatest += row.weights[i]
		}
		same := slices.IndexFunc(parts, func(p part) bool { return p.times == row.times && slices.Equal(p.weights, row.weights) })
		if same < 0 {
			parts = append(parts, row)
		} else {
			parts[same].rows = append(parts[same].rows, dy)
		}
	}
	slices.SortStableFunc(parts, func(p, q part) int { return p.greatest - q.greatest })
	return parts
}

func greatestCommonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// sumRows builds each sum on the heaviest earlier one that it contains.
func (a adding) sumRows(parts []part, cells signal) []part {
	for i := range parts {
		row, rest := &parts[i], parts[i].weights
		for _, base := range slices.Backward(parts[:i]) {
			if remainder, contains := difference(row.weights, base.weights); contains {
				row.sum, rest = base.sum, remainder
				break
			}
		}
		for column, weight := range rest {
			if weight != 0 {
				row.sum = row.sum.plus(heapOf(a.fromColumn(cells, column-len(rest)/2)), weight, 0)
			}
		}
		row.sum = a.compress(row.sum, a.tallest, row.greatest)
	}
	return parts
}

func difference(weights, others []int) (remainder []int, nonNegative bool) {
	for i, weight := range weights {
		remainder = append(remainder, weight-others[i])
	}
	return remainder, slices.Min(remainder) >= 0
}

func (n *netlist) fromColumn(cells signal, dx int) signal {
	for ; dx < 0; dx++ {
		cells = n.gate(FromWest, cells)
	}
	for ; dx > 0; dx-- {
		cells = n.gate(FromEast, cells)
	}
	return cells
}

// total returns the digits of the count plus a bias. With a direction of -1, the neighbourhood is upside down.
func (a adding) total(gains, losses []part, direction int) (digits []signal, bias int) {
	sum, greatest := a.stackAll(gains, direction)
	for place, digit := range a.digitsOf(a.stackAll(losses, direction)) {
		// Adding the opposite of a digit subtracts it from its place's worth.
		sum = sum.plus(heapOf(a.gate(AndNot, a.one, digit)), 1<<place, 0)
		bias += 1 << place
	}
	return a.digitsOf(sum, greatest+bias), bias
}

func (a adding) stackAll(parts []part, direction int) (sum heap, greatest int) {
	for _, p := range parts {
		rows := make([]int, len(p.rows))
		for i, dy := range p.rows {
			rows[i] = direction * dy
		}
		slices.Sort(rows)
		greatest += p.greatest * p.times * len(rows)
		sum = a.compress(sum.plus(a.stack(p, rows), p.times, 0), 2, greatest)
	}
	return sum, greatest
}

// stack adds up a part in some rows. Where they repeat, the sum of the first few serves for the others.
func (a adding) stack(p part, rows []int) (sum heap) {
	for parts := a.parts; parts >= 2; parts-- {
		few := len(rows) / parts
		if few < 2 || !repeats(rows[:few*parts], few) {
			continue
		}
		first := a.compress(a.stack(p, rows[:few]), a.tallest, few*p.greatest)
		for i := range parts {
			sum = sum.plus(first, 1, rows[i*few]-rows[0])
		}
		rows = rows[few*parts:]
		break
	}
	for _, dy := range rows {
		sum = sum.plus(p.sum, 1, dy)
	}
	return sum
}

// repeats reports whether every group of so many rows is spaced as the first is.
func repeats(rows []int, group int) bool {
	for i, dy := range rows {
		if dy-rows[i/group*group] != rows[i%group]-rows[0] {
			return false
		}
	}
	return true
}

// among is set where base plus the number that has these digits is in a set. Only possible numbers matter.
func (n *netlist) among(set ruledef.Spans, digits []signal, base int, possible ruledef.Interval) signal {
	least, most := max(base, possible.Min), min(base+1<<len(digits)-1, possible.Max)
	set = set.Within(least, most)
	switch {
	case len(set) == 0:
		return n.zero
	case set[0] == ruledef.Interval{Min: least, Max: most}:
		return n.one
	}
	top := len(digits) - 1
	half := base + 1<<top
	low, high := n.among(set, digits[:top], base, possible), n.among(set, digits[:top], half, possible)
	switch {
	case most < half:
		return low
	case least >= half:
		return high
	}
	return n.gate(Choose, digits[top], high, low)
}
