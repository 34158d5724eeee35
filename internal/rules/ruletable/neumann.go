package ruletable

import "example.com/conway/internal/base/say"

// organ is a state of von Neumann's automaton or of its 32-state descendants, numbered as in Golly.
type organ uint8

const (
	ground organ = iota
	// A cell under construction is named by the bits that it has received since the first pulse.
	sensitised
	sensitised0
	sensitised1
	sensitised00
	sensitised01
	sensitised10
	sensitised11
	sensitised000
)

// Each kind of arrow, or transmission state, takes four numbers, one for each heading.
const (
	ordinary        organ = 9
	ordinaryExcited organ = 13
	special         organ = 17
	specialExcited  organ = 21
)

// A confluent cell delays a pulse by two generations: it is first charged, then firing.
const (
	confluent organ = 25 + iota
	confluentCharged
	confluentFiring
	confluentChargedAndFiring
	// Only the 32-state rules have crossings.
	crossingHorizontal
	crossingVertical
	crossingBoth
)

// heading counts quarter turns anticlockwise from east.
type heading uint8

const (
	eastward heading = iota
	northward
	westward
	southward
)

// reverse is the half turn.
const reverse heading = 2

// sides gives the heading from a cell to each position of its ring.
var sides = [4]heading{northward, eastward, southward, westward}

func (h heading) horizontal() bool { return h%2 == 0 }

func arrow(kind organ, h heading) organ { return kind + organ(h%4) }

func (o organ) isArrow() bool { return ordinary <= o && o < confluent }

func (o organ) heading() heading { return heading(o-ordinary) % 4 }

// kind returns the eastward arrow of the same sort as o. Any other state is its own kind.
func (o organ) kind() organ {
	if !o.isArrow() {
		return o
	}
	return o - organ(o.heading())
}

// firesAlong reports whether o is a confluent cell that sends a pulse along h's axis.
func (o organ) firesAlong(h heading) bool {
	return o == confluentFiring || o == confluentChargedAndFiring || o == crossingBoth ||
		o == crossingHorizontal && h.horizontal() || o == crossingVertical && !h.horizontal()
}

// contact is what a neighbour means to a cell. It is one bit, so that contacts can be pooled.
type contact uint8

const (
	ordinaryIdle   contact = 1 << iota // an ordinary arrow points at the cell
	ordinaryPulse                      // and is excited
	specialIdle                        // a special arrow points at the cell
	specialPulse                       // and is excited
	confluentPulse                     // a confluent cell fires into this arrow
	outlet                             // an arrow would take a pulse from this confluent cell

	anyPulse = ordinaryPulse | specialPulse
)

func contactWith(cell organ, side heading, neighbour organ) contact {
	switch {
	case neighbour.isArrow() && neighbour.heading() == (side+reverse)%4:
		return ordinaryIdle << ((neighbour - ordinary) / 4)
	case neighbour.isArrow() && cell >= confluent:
		return outlet
	case neighbour.firesAlong(side) && cell.isArrow():
		return confluentPulse
	}
	return 0
}

// surroundings is all that a cell knows of its neighbours.
type surroundings struct {
	sides  [4]contact // by the heading from the cell to the neighbour
	all    contact
	inputs contact // all, less the side to which an arrow points
	ahead  organ   // the neighbour on that side, if the rule looks there
}

func (s *surroundings) count(wanted contact) (n int) {
	for _, c := range s.sides {
		if c&wanted != 0 {
			n++
		}
	}
	return n
}

// neumannRule is one of the family.
type neumannRule struct {
	description say.Message
	states      int
	looksAhead  bool
	next        func(cell organ, s *surroundings) organ
}

func (r neumannRule) table() *Table {
	type view struct {
		contact contact
		ahead   organ
	}
	var s surroundings
	return definition[view]{
		shape: VonNeumann, description: r.description, colours: organColours(background)[:r.states], daylight: organColours(paper)[:r.states],
		names: organNames()[:r.states],
		see: func(cell uint8, position int, neighbour uint8) view {
			v := view{contact: contactWith(organ(cell), sides[position], organ(neighbour))}
			if r.looksAhead && organ(cell).isArrow() && organ(cell).heading() == sides[position] {
				v.ahead = min(organ(neighbour), confluent).kind()
			}
			return v
		},
		next: func(state uint8, ring []view) uint8 {
			cell := organ(state)
			s = surroundings{}
			for position, v := range ring {
				s.sides[sides[position]] = v.contact
				s.all |= v.contact
				if cell.isArrow() && cell.heading() == sides[position] {
					s.ahead = v.ahead
				} else {
					s.inputs |= v.contact
				}
			}
			return uint8(r.next(cell, &s))
		},
	}.table()
}

// organColours gives each sort of state a hue, and is brighter where there is a pulse.
func organColours(ground uint32) []uint32 {
	colours := []uint32{ground, 0xf7e08a, 0xf2d06b, 0xf2d06b, 0xe8b84a, 0xe8b84a, 0xe8b84a, 0xe8b84a, 0xd99e2b}
	for _, arrows := range []uint32{0x35599c, 0x9fd8ff, 0x9c3542, 0xffa3b1} {
		colours = append(colours, arrows, arrows, arrows, arrows)
	}
	return append(colours, 0x2f7d55, 0x55c183, 0x86e3a5, 0xb4f5c8, 0xb596f2, 0x9a7be0, 0xd6c2fc)
}

func organNames() []say.Message {
	names := []say.Message{say.Text("Ground::von Neumann's empty state"), say.Text("Sensitised::a state of von Neumann's automaton")}
	for _, bits := range []string{"0", "1", "00", "01", "10", "11", "000"} {
		names = append(names, say.Text("Sensitised {bits}", "bits", bits))
	}
	var arrows [16]say.Message
	for i, arrow := range []string{"→", "↑", "←", "↓"} {
		arrows[i] = say.Text("Ordinary {arrow}", "arrow", arrow)
		arrows[4+i] = say.Text("Excited ordinary {arrow}", "arrow", arrow)
		arrows[8+i] = say.Text("Special {arrow}", "arrow", arrow)
		arrows[12+i] = say.Text("Excited special {arrow}", "arrow", arrow)
	}
	return append(append(names, arrows[:]...),
		say.Text("Confluent"), say.Text("Confluent, charged"), say.Text("Confluent, firing"), say.Text("Confluent, charged and firing"),
		say.Text("Crossing, firing ↔"), say.Text("Crossing, firing ↕"), say.Text("Crossing, firing both ways"))
}

func jvn29() *Table {
	return neumannRule{
		description: say.Text("John von Neumann's 29-state automaton, designed to hold a machine that builds a copy of itself."),
		states:      29,
		next:        neumannNext,
	}.table()
}

// construction gives the next state of a cell that receives no pulse, and of one that receives a pulse.
var construction = [...][2]organ{
	ground:        {ground, sensitised},
	sensitised:    {sensitised0, sensitised1},
	sensitised0:   {sensitised00, sensitised01},
	sensitised1:   {sensitised10, sensitised11},
	sensitised00:  {sensitised000, arrow(ordinary, westward)},
	sensitised01:  {arrow(ordinary, southward), arrow(special, eastward)},
	sensitised10:  {arrow(special, northward), arrow(special, westward)},
	sensitised11:  {arrow(special, southward), confluent},
	sensitised000: {arrow(ordinary, eastward), arrow(ordinary, northward)},
}

func neumannNext(cell organ, s *surroundings) organ {
	switch kind := cell.kind(); {
	case cell < ordinary:
		return construction[cell][bit(s.all&anyPulse != 0)]
	case kind == ordinary || kind == ordinaryExcited:
		return transmit(arrow(ordinary, cell.heading()), s, ordinaryPulse, specialPulse)
	case kind == special || kind == specialExcited:
		return transmit(arrow(special, cell.heading()), s, specialPulse, ordinaryPulse)
	case s.all&specialPulse != 0:
		return ground
	}
	wasCharged := cell == confluentCharged || cell == confluentChargedAndFiring
	return confluent + bit(s.charges()) + 2*bit(wasCharged)
}

// transmit steps an arrow, which passes on pulses of its own kind and is destroyed by the other kind.
func transmit(idle organ, s *surroundings, own, fatal contact) organ {
	if s.all&fatal != 0 {
		return ground
	}
	return idle + (ordinaryExcited-ordinary)*bit(s.inputs&(own|confluentPulse) != 0)
}

// charges reports whether a confluent cell, which is an AND gate, has inputs and a pulse on each.
func (s *surroundings) charges() bool { return s.all&(ordinaryIdle|ordinaryPulse) == ordinaryPulse }

func bit(set bool) organ {
	if set {
		return 1
	}
	return 0
}
