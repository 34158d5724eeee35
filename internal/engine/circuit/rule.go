package circuit

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/conway/internal/rules/ruledef"
)

// MaxStates is the most states that Compile takes; its truth tables grow with them.
const MaxStates = 8

// attempts is the number of circuits from which the shortest is kept.
const attempts = 16

// A Rule sees each neighbour as only lit or not, and perhaps whether any of them is a wall.
type Rule struct {
	States     int
	Neighbours ruledef.Block
	Lit        func(state int) bool
	// Wall may be nil. No state is both a wall and lit.
	Wall func(state int) bool
	// Next gives a cell's new state from its old one and its neighbours.
	Next func(state int, lit ruledef.Block, byWall bool) int
}

// Compile returns a short program for the rule.
func Compile(rule Rule) Program {
	cases := tabulateRule(rule)
	return shortest(func(random *rand.Rand) Program {
		n := newNetlist(len(cases.state))
		inputs := make([]signal, n.inputs)
		for i := range inputs {
			inputs[i] = signal(i)
		}
		return n.compile(cases.build(n, inputs, random))
	})
}

// CompileLocal returns a short program for a rule of any number of states in which only state 1 is alive.
func CompileLocal(local *ruledef.Local, states int) Program {
	rule := Rule{
		States: 2, Neighbours: local.Neighbours,
		Lit: func(state int) bool { return state == 1 },
		Next: func(state int, lit ruledef.Block, _ bool) int {
			if local.Lives[lit|ruledef.Block(state)*ruledef.Centre] {
				return 1
			}
			return 0
		},
	}
	if states == 2 {
		return Compile(rule)
	}
	cases := tabulateRule(rule)
	return shortest(func(random *rand.Rand) Program {
		n := newNetlist(bits.Len(uint(states - 1)))
		return n.compile(n.nextStates(states, func(alive signal) signal { return cases.build(n, []signal{alive}, random)[0] }))
	})
}

// nextStates returns the next planes of a rule in which only state 1 is alive. Judge tells which cells its conditions let live.
func (n *netlist) nextStates(states int, judge func(alive signal) signal) []signal {
	if states == 2 {
		return []signal{judge(0)}
	}
	dying := n.zero
	for plane := 1; plane < bits.Len(uint(states-1)); plane++ {
		dying = n.gate(Or, dying, signal(plane))
	}
	lives := n.gate(AndNot, judge(n.gate(AndNot, 0, dying)), dying)
	return n.age(states, lives, n.gate(AndNot, n.gate(Or, 0, dying), lives))
}

// age adds one to the state of each ageing cell, wrapping at states, and puts those that live in state 1.
func (n *netlist) age(states int, lives, ageing signal) []signal {
	oldest, planes := n.one, bits.Len(uint(states-1))
	for plane := range planes {
		if (states-1)>>plane&1 != 0 {
			oldest = n.gate(And, oldest, signal(plane))
		}
	}
	outputs, carry := make([]signal, planes), ageing
	for plane := range outputs {
		outputs[plane] = n.gate(Xor, signal(plane), carry)
		carry = n.gate(And, signal(plane), carry)
		if states>>plane&1 != 0 {
			outputs[plane] = n.gate(AndNot, outputs[plane], oldest)
		}
	}
	outputs[0] = n.gate(Or, outputs[0], lives)
	return outputs
}

func shortest(attempt func(*rand.Rand) Program) Program {
	best, random := attempt(nil), rand.New(rand.NewPCG(1, 1))
	for range attempts - 1 {
		program := attempt(random)
		if len(program.Gates) < len(best.Gates) {
			best = program
		}
	}
	return best
}

// ruleCases holds a rule's truth tables. From its low bits up, a case has a bit for each neighbour,
// the state, and in a rule with walls whether one is near.
type ruleCases struct {
	count        int
	neighbours   ruledef.Block
	valid, lit   truth
	wall, byWall truth
	around       map[ruledef.Block]truth
	state, next  []truth
}

func tabulateRule(rule Rule) *ruleCases {
	planes := bits.Len(uint(rule.States - 1))
	r := &ruleCases{count: 256 << planes, neighbours: rule.Neighbours, around: map[ruledef.Block]truth{}}
	block := func(c int) ruledef.Block { return ruledef.Block(c&0xf | c&0xf0<<1) }
	state := func(c int) int { return c >> 8 & (1<<planes - 1) }
	byWall := func(c int) bool { return c>>8>>planes != 0 }
	ifValid := func(holds func(c int) bool) truth {
		return tabulate(r.count, func(c int) bool {
			return state(c) < rule.States && (!byWall(c) || rule.Neighbours&^block(c)&^ruledef.Centre != 0) && holds(c)
		})
	}
	if rule.Wall != nil {
		r.count *= 2
		r.wall, r.byWall = ifValid(func(c int) bool { return rule.Wall(state(c)) }), tabulate(r.count, byWall)
	}
	r.valid = ifValid(func(int) bool { return true })
	r.lit = ifValid(func(c int) bool { return rule.Lit(state(c)) })
	for cell := ruledef.SE; cell <= ruledef.NW; cell <<= 1 {
		r.around[cell] = tabulate(r.count, func(c int) bool { return block(c)&cell != 0 })
	}
	for plane := range planes {
		r.state = append(r.state, tabulate(r.count, func(c int) bool { return state(c)>>plane&1 != 0 }))
		r.next = append(r.next, ifValid(func(c int) bool { return rule.Next(state(c), block(c), byWall(c))>>plane&1 != 0 }))
	}
	return r
}

// build returns the planes of the next state, given those of the present one.
func (r *ruleCases) build(n *netlist, state []signal, random *rand.Rand) (next []signal) {
	s := newSynthesiser(n, r.count, random)
	for i, plane := range state {
		s.ask(wire{plane, r.state[i]})
	}
	lit := s.build(r.lit, r.valid)
	if r.wall != nil {
		byWall := n.zero
		for _, neighbour := range r.neighboursOf(n, s.build(r.wall, r.valid).signal) {
			byWall = n.gate(Or, byWall, neighbour.signal)
		}
		s.ask(wire{byWall, r.byWall})
	}
	neighbours := r.neighboursOf(n, lit.signal)
	if r.neighbours == ruledef.Moore {
		s.ask(r.blockCount(n, lit)...)
	} else {
		s.ask(s.sum(neighbours)...)
	}
	s.ask(neighbours...)
	for _, plane := range r.next {
		next = append(next, s.build(plane, r.valid).signal)
	}
	return next
}

// neighboursOf moves a plane from each neighbour's place. The wires' truth tables are those of the lit plane.
func (r *ruleCases) neighboursOf(n *netlist, plane signal) (neighbours []wire) {
	west, east := n.gate(FromWest, plane), n.gate(FromEast, plane)
	cell := ruledef.NW
	for row := range 3 {
		for _, column := range []signal{west, plane, east} {
			if row != 1 {
				column = n.gate(FromNorth+Op(row/2), column)
			}
			if cell&r.neighbours != 0 {
				neighbours = append(neighbours, wire{column, r.around[cell]})
			}
			cell >>= 1
		}
	}
	return neighbours
}

// blockCount returns the binary digits of the number of lit cells in the 3×3 block, centre included.
func (r *ruleCases) blockCount(n *netlist, lit wire) (digits []wire) {
	for place, digit := range n.count(lit.signal) {
		digits = append(digits, wire{digit, tabulate(r.count, func(c int) bool {
			return (bits.OnesCount8(uint8(c))+int(lit.truth[c/64]>>(c%64)&1))>>place&1 != 0
		})})
	}
	return digits
}

// sum returns the binary digits of the number of wires that are set.
func (s *synthesiser) sum(column []wire) (digits []wire) {
	for len(column) > 0 {
		var carries []wire
		for len(column) > 1 {
			total, carry, taken := Xor3, Majority, min(len(column), 3)
			if taken == 2 {
				total, carry = Xor, And
			}
			carries = append(carries, s.wire(carry, column[:taken]...))
			column = append(slices.Clone(column[taken:]), s.wire(total, column[:taken]...))
		}
		digits, column = append(digits, column[0]), carries
	}
	return digits
}
