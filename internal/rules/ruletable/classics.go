package ruletable

import (
	"slices"

	"example.com/conway/internal/base/say"
)

// The colour of state 0 in every built-in rule, on dark and on light.
const background, paper = 0x10141c, 0xfbf9f4

func briansBrain() *Table {
	const (
		ready = iota
		firing
		resting
	)
	return definition[bool]{
		shape: Moore,
		description: say.Text("Brian Silverman's Brian's Brain. A ready cell (0) fires (1) if exactly two of its neighbours " +
			"are firing, then rests (2) for one generation."),
		colours:  []uint32{background, 0xf4f7fb, 0x3f7fe0},
		daylight: []uint32{paper, 0x1b2233, 0x7fb0f5},
		names: []say.Message{
			say.Text("Ready::a state of a cell"),
			say.Text("Firing::a state of a cell"),
			say.Text("Resting::a state of a cell"),
		},
		see: func(cell uint8, _ int, neighbour uint8) bool { return cell == ready && neighbour == firing },
		next: func(cell uint8, fires []bool) uint8 {
			switch {
			case cell == firing:
				return resting
			case cell == ready && count(fires, true) == 2:
				return firing
			}
			return ready
		},
	}.table()
}

func wireWorld() *Table {
	const (
		empty = iota
		head
		tail
		wire
	)
	return definition[bool]{
		shape: Moore,
		description: say.Text("Brian Silverman's WireWorld. An electron's head (1) becomes a tail (2), a tail becomes wire (3), " +
			"and wire becomes a head if one or two of its neighbours are heads."),
		colours:  []uint32{background, 0xeaf6ff, 0x3f9bf0, 0xb8732e},
		daylight: []uint32{paper, 0x1b2233, 0x2f7fe0, 0xe6b070},
		names: []say.Message{
			say.Text("Empty::a state of a cell"),
			say.Text("Electron head"),
			say.Text("Electron tail"),
			say.Text("Wire::a state of a cell"),
		},
		see: func(cell uint8, _ int, neighbour uint8) bool { return cell == wire && neighbour == head },
		next: func(cell uint8, isHead []bool) uint8 {
			switch heads := count(isHead, true); {
			case cell == empty:
				return empty
			case cell == head:
				return tail
			case cell == wire && (heads == 1 || heads == 2):
				return head
			}
			return wire
		},
	}.table()
}

func lifeHistory() *Table {
	const (
		off = iota
		on
		wasOn
		markedOn
		markedOff
		startOn
		boundary
	)
	isOn := func(state uint8) bool { return state == on || state == markedOn || state == startOn }
	return definition[uint8]{
		shape: Moore,
		description: say.Text("Life with a memory, after MCell's HistoricalLife. States 1, 3 and 5 are alive. State 2 was alive once, " +
			"3 and 4 are marked, 5 has been alive from the start, and 6 is a boundary that kills its live neighbours."),
		colours:  []uint32{background, 0x6fe08a, 0x22386b, 0xf4f7fb, 0xd9534f, 0xf2cf4a, 0x6b7280},
		daylight: []uint32{paper, 0x1f8a45, 0xc5d6f5, 0x1b2233, 0xe8706b, 0xc98f00, 0x8b919c},
		names: []say.Message{
			say.Text("Dead"),
			say.Text("Alive"),
			say.Text("Once alive::a state of a cell"),
			say.Text("Marked and alive::a state of a cell"),
			say.Text("Marked and dead::a state of a cell"),
			say.Text("Alive from the start::a state of a cell"),
			say.Text("Boundary::a state of a cell"),
		},
		live: []uint8{on, markedOn, startOn},
		see: func(_ uint8, _ int, neighbour uint8) uint8 {
			switch {
			case isOn(neighbour):
				return on
			case neighbour == boundary:
				return boundary
			}
			return off
		},
		next: func(cell uint8, ring []uint8) uint8 {
			live := count(ring, on)
			lives := live == 3
			if isOn(cell) {
				lives = (live == 2 || live == 3) && count(ring, boundary) == 0
			}
			switch {
			case cell == boundary || lives == isOn(cell):
				return cell
			case cell == markedOff:
				return markedOn
			case lives:
				return on
			case cell == on:
				return wasOn
			}
			return markedOff
		},
	}.table()
}

func langtonsAnt() *Table {
	// States 0 and 1 are empty squares. An ant on them is in states 2-5 and 6-9, facing N, E, S or W.
	const firstAnt = 2
	return definition[bool]{
		shape: VonNeumann,
		description: say.Text("Christopher Langton's ant turns right on a square of colour 0 and left on one of colour 1, " +
			"flips the colour and steps forward. Ants that meet on a square vanish."),
		colours:  []uint32{background, 0xd5dbe5, 0xf0544f, 0xf0544f, 0xf0544f, 0xf0544f, 0xf59e42, 0xf59e42, 0xf59e42, 0xf59e42},
		daylight: []uint32{paper, 0x3a4358, 0xe03c36, 0xe03c36, 0xe03c36, 0xe03c36, 0xf08c1f, 0xf08c1f, 0xf08c1f, 0xf08c1f},
		names: []say.Message{
			say.Text("Blank square::a state of a cell"), say.Text("Marked square::a state of a cell"),
			say.Text("Ant facing north"), say.Text("Ant facing east"), say.Text("Ant facing south"), say.Text("Ant facing west"),
			say.Text("Ant on a mark, facing north"), say.Text("Ant on a mark, facing east"), say.Text("Ant on a mark, facing south"), say.Text("Ant on a mark, facing west"),
		},
		see: func(_ uint8, position int, neighbour uint8) (arrives bool) {
			if neighbour < firstAnt {
				return false
			}
			colour, facing := int(neighbour-firstAnt)/4, int(neighbour-firstAnt)%4
			rightTurns := 1 + 2*colour
			return (facing+rightTurns)%4 == (position+2)%4
		},
		next: func(cell uint8, arrives []bool) uint8 {
			colour := cell
			if cell >= firstAnt {
				colour = 1 - (cell-firstAnt)/4
			}
			if count(arrives, true) != 1 {
				return colour
			}
			facing := (slices.Index(arrives, true) + 2) % 4
			return firstAnt + 4*colour + uint8(facing)
		},
	}.table()
}
