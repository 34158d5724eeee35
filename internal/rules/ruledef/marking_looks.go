package ruledef

import (
	"image/color"

	"example.com/conway/internal/base/colour"
	"example.com/conway/internal/base/say"
)

// colours returns those for a dark theme, which follow Golly's, and for a light one.
func (m Marking) colours() (night, daylight []color.RGBA) {
	const background, paper = 0x10141c, 0xfbf9f4
	switch m {
	case Super:
		night = colour.Hexes(background, 0x00ff00, 0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080,
			0x00bfff, 0x004080, 0x40e0d0, 0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500,
			0xf5deb3, 0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f, 0x010101, 0xff007f)
		// On paper the live states are the dark ones, and the dead ones pale.
		daylight = colour.Hexes(paper, 0x1f8a45, 0xc5d6f5, 0x5a1f5c, 0xe8706b, 0xc98f00, 0x8b919c, 0xd6217e, 0xdcb0e0,
			0x0a6fc2, 0xa5d3ee, 0x0b8a86, 0xb4e3c4, 0x1b2233, 0xffb29e, 0xb8432f, 0xeaa3bb, 0xd46a00,
			0xdfc48a, 0x0aa0c0, 0xbfc3ca, 0x6b8e12, 0xf8c4cc, 0x00a86b, 0xefece4, 0xa8004f)
	case Investigator:
		night = colour.Hexes(background, 0x00ec5b, 0x00c0fe, 0xfe0000, 0xfefefe, 0x4b4b4b, 0xef29fe,
			0x400080, 0xfee600, 0x968000, 0x82c800, 0x007828, 0xfe8c00, 0x8c4600,
			0x0000fe, 0xc0c0c0, 0x808080, 0xfe708c, 0xae00a8, 0x00987f, 0x00493b)
		daylight = colour.Hexes(paper, 0x1f8a45, 0x0a8fd0, 0xe03c36, 0x1b2233, 0xc3c7ce, 0xb81fc4,
			0xcdb0ee, 0xc9a000, 0xeadc94, 0x6b8e12, 0xb4e3c4, 0xd46a00, 0xf2c39a,
			0x2438d8, 0x8b919c, 0x565c68, 0xe0557a, 0x7d1a7a, 0x00806b, 0x9ad6cc)
	default:
		night = colour.Hexes(background, 0x6fe08a, 0x22386b, 0xf4f7fb, 0xd9534f, 0xf2cf4a, 0x6b7280)
		daylight = colour.Hexes(paper, 0x1f8a45, 0xc5d6f5, 0x1b2233, 0xe8706b, 0xc98f00, 0x8b919c)
	}
	return night, daylight
}

func (m Marking) stateNames() []say.Message {
	if m == Investigator {
		return []say.Message{
			say.Text("Dead"), say.Text("Alive"), say.Text("Killer, counted"), say.Text("Killer, not counted"), say.Text("Fixed, counted"), say.Text("Fixed, not counted"),
			say.Text("Blinking killer, counted"), say.Text("Blinking killer, not counted"), say.Text("Egg, counted"), say.Text("Egg, not counted"),
			say.Text("Blinking, counted"), say.Text("Blinking, not counted"), say.Text("Blinking egg, counted"), say.Text("Blinking egg, not counted"),
			say.Text("Inverter"), say.Text("Catalyst"), say.Text("Catalyst and killer"), say.Text("Counted for births"), say.Text("Counted for survival"),
			say.Text("Blinking, counted for births"), say.Text("Blinking, counted for survival"),
		}
	}
	return []say.Message{
		say.Text("Dead"), say.Text("Alive"), say.Text("Once alive"), say.Text("Marked and alive"), say.Text("Marked and dead"), say.Text("Alive from the start"), say.Text("Boundary"),
		say.Text("Fence and alive"), say.Text("Fence and dead"), say.Text("Alive, second trail"), say.Text("Second trail"), say.Text("Alive, third trail"), say.Text("Third trail"),
		say.Text("Alive, no trail 1"), say.Text("Fading label"), say.Text("Alive, no trail 2"), say.Text("Erasable label"), say.Text("Alive, no trail 3"), say.Text("Cycling label 1"),
		say.Text("Alive, no trail 4"), say.Text("Cycling label 2"), say.Text("Alive, no trail 5"), say.Text("Cycling label 3"), say.Text("Alive, no trail 6"), say.Text("Hidden label"),
		say.Text("Alive, no trail 7"),
	}[:m.states()]
}

// sentences follow those of the plain rule.
func (m Marking) sentences() []say.Message {
	firstSeven := say.Text("State 2 was alive once, 3 and 4 are marked, 5 has been alive from the start, and 6 is a boundary that kills its live neighbours.")
	switch m {
	case Super:
		return []say.Message{
			say.Text("The suffix Super adds marks, in 26 states of which the odd ones are alive."),
			firstSeven,
			say.Text("States 9 and 11 leave trails in 10 and 12, and the odd states from 13 leave none; a new cell inherits the state on which its parents agree."),
			say.Text("States 7 and 8 are a fence beyond which a ship leaves no trail, and the even states from 14 are labels."),
		}
	case Investigator:
		return []say.Message{
			say.Text("The suffix Investigator adds 19 states that stay in place and act on the cells beside them."),
			say.Text("States 2, 3, 6, 7, 14 and 16 kill their live neighbours, and 8, 9, 12, 13 and 14 bring their dead neighbours to life."),
			say.Text("States 2, 4, 6, 8, 10, 12, 15 and 16 count as live neighbours; 17 and 19 do so only for births, and 18 and 20 only for survival."),
			say.Text("Beside 15 or 16, a birth needs a neighbour in state 1."),
			say.Text("In each generation 6 and 7 change into each other, as do 10 and 11, 12 and 13, and 19 and 20."),
		}
	default:
		return []say.Message{say.Text("The suffix History adds a memory, after MCell's HistoricalLife, in 7 states of which 1, 3 and 5 are alive."), firstSeven}
	}
}
