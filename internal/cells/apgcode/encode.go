// Package apgcode reads and writes the codes by which Catagolue names periodic objects, and knows their common names.
package apgcode

import (
	"bytes"
	"image"
	"slices"
	"strconv"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
)

const (
	digits      = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
	// longestGap is the most empty columns that one y and its digit stand for.
	longestGap = 39
	// MaxSide is the widest or tallest phase that an object with a full code may have.
	MaxSide = 1000
)

// An Encoder finds the code of an object from its phases.
type Encoder struct {
	symmetries     []ruledef.Symmetry
	layers         layering
	boxes          []image.Rectangle // the present phase's, for each symmetry
	best, text     []byte
	columns        []uint8
	oversized      bool
	lastPopulation int
}

// NewEncoder returns an encoder for a rule with the given symmetries. It writes a layer for each bit of the state.
func NewEncoder(symmetries []ruledef.Symmetry) *Encoder {
	return &Encoder{symmetries: symmetries, layers: plainBits}
}

// NewCatagolueEncoder returns one that writes the layers which Catagolue gives a rule.
func NewCatagolueEncoder(def *ruledef.Def, symmetries []ruledef.Symmetry) *Encoder {
	return &Encoder{symmetries: symmetries, layers: layeringOf(def)}
}

// Add considers one phase in each orientation.
func (e *Encoder) Add(phase shape.Shape) {
	e.lastPopulation = len(phase)
	e.boxes = e.boxes[:0]
	for _, symmetry := range e.symmetries {
		box := phase.TurnedBounds(symmetry)
		e.boxes = append(e.boxes, box)
		e.oversized = e.oversized || max(box.Dx(), box.Dy()) > MaxSide
	}
	if e.oversized {
		return
	}
	if e.best != nil && len(phase) > stripHeight*len(e.best) { // too many cells for so few characters
		return
	}
	planes := e.layers.count(phase)
	for i, symmetry := range e.symmetries {
		e.spell(phase, planes, symmetry, e.boxes[i])
	}
}

// AddPlaced is Add for a phase of generation t under a rule that depends on position. A code starts with any empty
// column and row that it needs for its cells to run from the origin in generation 0.
func (e *Encoder) AddPlaced(def *ruledef.Def, phase shape.Shape, t int) {
	e.lastPopulation = len(phase)
	turns := []shape.Shape{phase}
	if def.TurnsByThirds && !def.Upturned {
		turns = append(turns, phase.TurnedByThird(), phase.TurnedByThird().TurnedByThird())
	}
	for _, cells := range turns {
		for _, symmetry := range e.symmetries {
			box := cells.TurnedBounds(symmetry)
			e.oversized = e.oversized || max(box.Dx(), box.Dy()) > MaxSide
			if e.oversized {
				return
			}
			corner := box.Min.Add(def.ShiftAfter(symmetry))
			box.Min = box.Min.Sub(def.Padding(ruledef.ParityOf(int64(corner.X), int64(corner.Y), t)))
			e.spell(cells, e.layers.count(cells), symmetry, box)
		}
	}
}

// spell writes a phase's image from the corner of a box, and keeps the text if it is the best so far.
func (e *Encoder) spell(phase shape.Shape, planes int, symmetry ruledef.Symmetry, box image.Rectangle) {
	width, strips := max(box.Dx(), 1), (box.Dy()-1)/stripHeight+1
	e.text, e.columns = e.text[:0], slices.Grow(e.columns[:0], width*strips)[:width*strips]
	for plane := range planes {
		clear(e.columns)
		for _, c := range phase {
			at := symmetry.Apply(c.Point).Sub(box.Min)
			e.columns[at.Y/stripHeight*width+at.X] |= uint8(e.layers.of(c.State)>>plane&1) << (at.Y % stripHeight)
		}
		e.text = appendStrips(append(e.text, '_'), e.columns, width)
		if e.layers != plainBits && e.text[len(e.text)-1] == '_' {
			e.text = append(e.text, '0')
		}
	}
	if e.best == nil || len(e.text) < len(e.best) || len(e.text) == len(e.best) && bytes.Compare(e.text, e.best) < 0 {
		e.best = append(e.best[:0], e.text...)
	}
}

func appendStrips(text []byte, columns []uint8, width int) []byte {
	breaks := 0 // written only before a cell, so that a plane drops its trailing strips
	for strip := range slices.Chunk(columns, width) {
		gap := 0
		for _, column := range strip {
			if column == 0 {
				gap++
				continue
			}
			for ; breaks > 0; breaks-- {
				text = append(text, 'z')
			}
			for ; gap > longestGap; gap -= longestGap {
				text = append(text, "yz"...)
			}
			if gap > 3 {
				text = append(text, 'y', digits[gap-4])
			} else if gap > 0 {
				text = append(text, "0wx"[gap-1])
			}
			text, gap = append(text, digits[column]), 0
		}
		breaks++
	}
	return text
}

// Code returns the code once every phase has been added.
func (e *Encoder) Code(period int, moves bool) string {
	if e.oversized {
		return Oversized(period, moves, e.lastPopulation)
	}
	return "x" + class(period, moves, e.lastPopulation) + string(e.best)
}

// Oversized returns the stand-in for the code of an object that is too large to spell out, such as ov_p177.
func Oversized(period int, moves bool, population int) string {
	return "ov_" + class(period, moves, population)
}

func class(period int, moves bool, population int) string {
	switch {
	case moves:
		return "q" + strconv.Itoa(period)
	case period > 1:
		return "p" + strconv.Itoa(period)
	}
	return "s" + strconv.Itoa(population)
}
