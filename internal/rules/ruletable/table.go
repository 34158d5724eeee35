// Package ruletable holds the rules that are given case by case: Golly's rule files, with their
// tables and trees, and the classic many-state automata that are built in.
//
// Whatever its source, a rule becomes a decision diagram, so a cell costs one look-up for each
// neighbour however long the table was.
package ruletable

import (
	"image/color"
	"strings"
	"sync"

	"example.com/conway/internal/base/say"
)

// Neighbours lists states in the order NW, NE, SW, SE, N, W, E, S, centre.
type Neighbours [9]uint8

// Indices of Neighbours.
const (
	northWest = iota
	northEast
	southWest
	southEast
	north
	west
	east
	south
	centre
)

const maxStates = 256

// Table is a rule. It is immutable and safe for concurrent use.
type Table struct {
	Name        string
	States      int
	Shape       Shape
	Description string       // the text under @RULE
	Colours     []color.RGBA // one for each state, or nil if the rule gives none
	Daylight    []color.RGBA // a built-in rule's colours for a light theme
	Diagram     *Diagram     // nil if it would be too large
	File        string       // a .rule file that gives the same table, or "" for a built-in rule

	matcher *matcher    // stands in for a nil Diagram
	summary say.Message // of a built-in rule
	icons   string      // the text under @ICONS

	described sync.Once // completes live and names
	live      []uint8
	names     []say.Message
}

// Summary says in a few sentences what the rule is, or nothing.
func (t *Table) Summary() say.Message {
	// A rule file's description can run to pages of tables and code.
	first, _, _ := strings.Cut(t.Description, "\n\n")
	if first == "" || len(first) > 600 {
		return t.summary
	}
	return say.Verbatim(strings.Join(strings.Fields(first), " "))
}

// Next returns the new state of the centre cell. Every state in n must be below t.States.
func (t *Table) Next(n *Neighbours) uint8 {
	if t.Diagram == nil {
		return t.matcher.next(n)
	}
	return t.Diagram.next(n)
}

// Diagram is a reduced decision diagram in which every path reads every input in Inputs.
// A node is a run of Nodes with one entry for each state, and is named by its offset:
//
//	at := d.Root
//	for _, i := range d.Inputs {
//		at = d.Nodes[at+uint32(n[i])]
//	}
//
// The last value is the new state.
type Diagram struct {
	Inputs []uint8 // indices of Neighbours; their order differs from rule to rule
	Root   uint32
	Nodes  []uint32
}

func (d *Diagram) next(n *Neighbours) uint8 {
	at := d.Root
	for _, i := range d.Inputs {
		at = d.Nodes[at+uint32(n[i])]
	}
	return uint8(at)
}
