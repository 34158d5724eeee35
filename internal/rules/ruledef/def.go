// Package ruledef says what a rule does. Package rule reads and writes its text.
//
// Each family of rules is one file, family_NAME.go, that implements [Family]. The families' types are not exported,
// so other packages can only ask a rule questions, and cannot tell which family answers.
package ruledef

import (
	"image"
	"math/bits"

	"example.com/conway/internal/base/say"
)

// A Def is an immutable rule on a grid. Make one with [New].
type Def struct {
	Family
	Traits
	// Text is the canonical spelling, without the grid.
	Text string
	Grid Grid
	// File is the text of the rule file, from "@RULE" on, if there is one. Without it, Text alone determines the rule.
	File string
	// Source is the rule file's text, if it came in the same file as a pattern.
	Source string

	fillsSpace bool
}

// New returns a family's rule on the infinite grid.
func New(text string, family Family) *Def {
	d := &Def{Family: family, Traits: family.Outline(), Text: text}
	empty := func(_, _ int) uint8 { return 0 }
	for _, at := range d.Parities() {
		d.fillsSpace = d.fillsSpace || d.Next(at, empty) != 0
	}
	return d
}

var life = New("B3/S23", LifeLike(Totalistic(Moore, 1<<3, 1<<2|1<<3), 2))

// Planes is the number of bits that hold a state.
func (d *Def) Planes() int { return bits.Len(uint(d.States - 1)) }

// FillsSpace reports whether cells appear in empty space. Only a finite grid can hold such a rule.
func (d *Def) FillsSpace() bool { return d.fillsSpace }

// Neighbours lists the offsets of a cell's neighbours, in reading order.
func (d *Def) Neighbours(at Parity) (offsets []image.Point) {
	for dy := -d.Range; dy <= d.Range; dy++ {
		for dx := -d.Range; dx <= d.Range; dx++ {
			if d.IsNeighbour(at, dx, dy) {
				offsets = append(offsets, image.Pt(dx, dy))
			}
		}
	}
	return offsets
}

// Symmetries lists those of the lattice that the rule is known to respect, the identity first.
func (d *Def) Symmetries() (respected []Symmetry) {
	for _, y := range d.Lattice.Symmetries() {
		if y == Identity || d.Respects(y) {
			respected = append(respected, y)
		}
	}
	return respected
}

// OnGrid returns the same rule on another grid, or says why it cannot run there.
func (d *Def) OnGrid(grid Grid) (*Def, error) {
	if fitter, ok := d.Family.(gridFitter); ok {
		var err error
		grid, err = fitter.fitGrid(grid)
		if err != nil {
			return nil, err
		}
	}
	turnsCellsOver := grid.Bounded() && grid.Topology != Torus && grid.Topology != Plane
	mixesParities := grid.Topology == Torus && (grid.Width|grid.Height|grid.ShiftX|grid.ShiftY)&1 != 0
	switch {
	case d.Range > 1 && turnsCellsOver:
		return nil, say.Error("its range is above 1, so its grid must be a torus or a plane")
	case d.ByPosition && (turnsCellsOver || mixesParities):
		return nil, say.Error("it depends on a cell's position, so its grid must be a plane, or a torus whose sides and shift are even")
	case d.fillsSpace && !grid.Finite():
		return nil, say.Error("cells appear in empty space, so it needs a finite grid such as :T100,100")
	}
	moved := *d
	moved.Grid = grid
	moved.Upturned = d.CountsFromGrid && (grid.Width/2+grid.Height/2)%2 == 1
	return &moved, nil
}
