package ruletable

import (
	"slices"
	"strings"
	"sync"

	"example.com/conway/internal/base/colour"
	"example.com/conway/internal/base/say"
)

type builtin struct {
	name  string
	table func() *Table
}

var builtins = []builtin{
	lazily("BriansBrain", briansBrain),
	lazily("Hutton32", hutton32),
	lazily("JvN29", jvn29),
	lazily("Langtons-Ant", langtonsAnt),
	lazily("LifeHistory", lifeHistory),
	lazily("Nobili32", nobili32),
	lazily("WireWorld", wireWorld),
}

func lazily(name string, build func() *Table) builtin {
	return builtin{name, sync.OnceValue(func() *Table {
		table := build()
		table.Name = name
		return table
	})}
}

// Builtin returns the rule of that name, in any letter case, if it needs no file.
func Builtin(name string) (*Table, bool) {
	for _, b := range builtins {
		if strings.EqualFold(name, b.name) {
			return b.table(), true
		}
	}
	return nil, false
}

// BuiltinNames lists the names that Builtin knows, in alphabetical order.
func BuiltinNames() []string {
	names := make([]string, len(builtins))
	for i, b := range builtins {
		names[i] = b.name
	}
	return names
}

// definition is a rule written as code. A cell sees only a few differences among the states of a
// neighbour, so the diagram is built from every combination of views, not of states.
type definition[View comparable] struct {
	shape       Shape
	description say.Message
	colours     []uint32      // one for each state
	daylight    []uint32      // the same on paper
	names       []say.Message // likewise
	live        []uint8       // the states that count as neighbours, unless they are all that a cell notices
	// see returns what a cell in the given state notices of the neighbour at a position of its ring.
	see func(cell uint8, position int, neighbour uint8) View
	// next returns the cell's new state.
	next func(cell uint8, ring []View) uint8
}

func (d definition[View]) table() *Table {
	states := len(d.colours)
	b := newBuilder(states, d.shape.columns())
	root := make([]uint32, states)
	for cell := range root {
		root[cell] = d.decide(b, uint8(cell))
	}
	return &Table{
		States: states, Shape: d.shape, summary: d.description, names: d.names, live: d.live,
		Colours: colour.Hexes(d.colours...), Daylight: colour.Hexes(d.daylight...), Diagram: b.diagram(b.intern(root)),
	}
}

// decide returns the node that reads the ring around a cell in the given state.
func (d definition[View]) decide(b *builder, cell uint8) uint32 {
	size := len(d.shape.ring())
	views, viewOf := make([][]View, size), make([][maxStates]uint8, size)
	for position := range size {
		for state := range b.states {
			view := d.see(cell, position, uint8(state))
			if !slices.Contains(views[position], view) {
				views[position] = append(views[position], view)
			}
			viewOf[position][state] = uint8(slices.Index(views[position], view))
		}
	}
	ring, children := make([]View, size), make([][maxStates]uint32, size)
	var read func(position int) uint32
	read = func(position int) uint32 {
		if position == size {
			return uint32(d.next(cell, ring))
		}
		for i, view := range views[position] {
			ring[position] = view
			children[position][i] = read(position + 1)
		}
		draft := b.drafts[position+1]
		for state := range draft {
			draft[state] = children[position][viewOf[position][state]]
		}
		return b.intern(draft)
	}
	return read(0)
}

func count[View comparable](ring []View, wanted View) (n int) {
	for _, view := range ring {
		if view == wanted {
			n++
		}
	}
	return n
}
