// Package circuit turns a rule into a short list of logic gates, each of which works on a whole plane of cells.
package circuit

import "slices"

// An Op is what a gate does with its inputs a, b and c. The assembly generator lists them in the same order.
type Op int32

// The operations. FromWest gives each cell the value of a's cell to its west, and so on.
const (
	And Op = iota
	Or
	Xor
	AndNot // a &^ b
	Xor3
	Majority
	Choose // a ? b : c
	FromWest
	FromEast
	FromNorth
	FromSouth
	// Count writes four planes from Out on: the binary digits of the number of a's cells in each 3×3 block.
	Count
	// digit is no gate. It names one of the other planes that a Count writes.
	digit
)

const countDigits = 4

// A Gate reads and writes planes by their numbers.
type Gate struct {
	Op           Op
	Out, A, B, C int
	// Down says how many rows further down each of A, B and C is read.
	Down [3]int
}

// A Program advances cells by one generation, in place.
// The planes of the cells' states come first. The next one stays empty and the next full.
// Four for a Count follow, and the rest are scratch.
type Program struct {
	Gates  []Gate
	Planes int
}

// A signal is an input plane, a constant or a gate's output.
type signal int

type term struct {
	op      Op
	a, b, c signal
	down    [3]int
}

// A netlist collects gates, never the same one twice.
type netlist struct {
	inputs    int
	zero, one signal
	terms     []term
	known     map[term]signal
}

func newNetlist(inputs int) *netlist {
	return &netlist{inputs: inputs, zero: signal(inputs), one: signal(inputs + 1), terms: make([]term, inputs+2), known: map[term]signal{}}
}

func (n *netlist) gate(op Op, inputs ...signal) signal {
	t := term{op: op, a: inputs[0], b: inputs[len(inputs)/2], c: inputs[len(inputs)-1]}
	if simpler, ok := n.simplify(t); ok {
		return simpler
	}
	return n.include(t)
}

func (n *netlist) include(t term) signal {
	if _, ok := n.known[t]; !ok {
		n.known[t] = signal(len(n.terms))
		n.terms = append(n.terms, t)
	}
	return n.known[t]
}

func (n *netlist) simplify(t term) (signal, bool) {
	switch {
	case t.op == And && t.a == n.one, (t.op == Or || t.op == Xor) && t.a == n.zero, t.op == Choose && t.b == t.c:
		return t.b, true
	case t.op == And && t.b == n.one, (t.op == Or || t.op == Xor || t.op == AndNot) && t.b == n.zero:
		return t.a, true
	case t.op == Choose && t.c == n.zero:
		return n.gate(And, t.a, t.b), true
	case t.op == Choose && t.b == n.zero:
		return n.gate(AndNot, t.c, t.a), true
	case t.op == Choose && t.b == n.one:
		return n.gate(Or, t.a, t.c), true
	}
	return 0, false
}

// count returns the digits of a Count, of which a netlist has at most one.
func (n *netlist) count(cells signal) (digits [countDigits]signal) {
	digits[0] = n.gate(Count, cells)
	for i := 1; i < countDigits; i++ {
		digits[i] = signal(len(n.terms))
		n.terms = append(n.terms, term{op: digit, a: digits[0], b: digits[0], c: digits[0]})
	}
	return digits
}

// lastUses gives the last gate that reads each signal, or 0 if the outputs do not need it.
func (n *netlist) lastUses(outputs []signal) []int {
	lastUse := make([]int, len(n.terms))
	for _, out := range outputs {
		lastUse[out] = len(n.terms)
	}
	for i := len(n.terms) - 1; i > int(n.one); i-- {
		t := n.terms[i]
		if lastUse[i] > 0 {
			lastUse[t.a], lastUse[t.b], lastUse[t.c] = max(lastUse[t.a], i), max(lastUse[t.b], i), max(lastUse[t.c], i)
		}
	}
	return lastUse
}

// compile keeps the gates that the outputs need, and reuses each plane after its last reader.
func (n *netlist) compile(outputs []signal) Program {
	for i, out := range outputs {
		if int(out) < n.inputs && int(out) != i { // it might be overwritten before it is copied
			outputs[i] = n.gate(Or, out, out)
		}
	}
	firstDigit := int(n.one) + 1
	program, lastUse := Program{Planes: firstDigit + countDigits}, n.lastUses(outputs)
	plane, free := make([]int, len(n.terms)), []int{}
	for i, t := range n.terms {
		output := slices.Index(outputs, signal(i))
		switch {
		case i < firstDigit:
			plane[i] = i
			continue
		case t.op == digit:
			plane[i] = firstDigit + i - int(t.a)
			continue
		case lastUse[i] == 0:
			continue
		case t.op == Count:
			plane[i] = firstDigit
		case output >= 0 && lastUse[output] <= i && t.op < FromNorth && t.down == [3]int{}: // rows cannot move in place
			plane[i] = output
		case len(free) > 0:
			plane[i], free = free[len(free)-1], free[:len(free)-1]
		default:
			plane[i] = program.Planes
			program.Planes++
		}
		program.Gates = append(program.Gates, Gate{t.op, plane[i], plane[t.a], plane[t.b], plane[t.c], t.down})
		for _, in := range []signal{t.a, t.b, t.c} {
			if plane[in] >= firstDigit+countDigits && lastUse[in] == i {
				free, lastUse[in] = append(free, plane[in]), -1
			}
		}
	}
	for i, out := range outputs {
		from := plane[out]
		if from != i {
			program.Gates = append(program.Gates, Gate{Op: Or, Out: i, A: from, B: from, C: from})
		}
	}
	return program
}
