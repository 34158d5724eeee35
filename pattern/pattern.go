// Package pattern holds patterns of cells, and reads and writes their files.
package pattern

import (
	"cmp"
	"math/big"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/marks"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// ErrMemory is the cause of the error when cells need more memory than the options allow.
var ErrMemory = errMemory

var errMemory = quad.ErrMemory

// A Pattern is cells under a rule, with what a file says about them. The zero Pattern is empty, under Life.
type Pattern struct {
	Name, Author string
	// Comments lack their #C. One with a tag that other programs look for, such as #CSYNTH, is its whole line.
	Comments []string
	Rule     rule.Rule
	// Generation is 0 if nil. It may be negative only under a Margolus rule.
	Generation *big.Int
	Cells      Cells
}

func (p *Pattern) def() *ruledef.Def { return ruledef.Of(p.Rule) }

func (p *Pattern) generation() *big.Int { return orZero(p.Generation) }

func orZero(n *big.Int) *big.Int { return cmp.Or(n, new(big.Int)) }

// Validate reports cells that the rule cannot run: those in a state that it lacks, or outside its grid.
func (p *Pattern) Validate() error {
	if p == nil {
		return say.Error("the pattern is nil")
	}
	cells := p.Cells.tree()
	if 1<<cells.Planes() > p.Rule.States() {
		state := int(cells.MaxState())
		if state >= p.Rule.States() {
			return stateError(state, p.Rule)
		}
	}
	if !p.def().Grid.Bounded() {
		return nil
	}
	box, occupied := p.Cells.Bounds()
	if occupied && !fits(box, p.def().Grid) {
		return say.Errorf("the pattern, %s × %s cells with its top-left corner at (%s, %s), reaches outside the grid of %v, which is centred on (0, 0)",
			count.Format(box.Width), count.Format(box.Height), count.Format(box.X), count.Format(box.Y), p.Rule)
	}
	return nil
}

// WithRule returns a copy under another rule, less the cells that are in a state that it lacks or outside its grid.
//
// From a rule with the suffix History, Super or Investigator, a rule of two states takes the live cells, and one with
// another of those suffixes takes each state as the most like it.
func (p *Pattern) WithRule(r rule.Rule) *Pattern {
	changed := *p
	changed.Rule = r
	if changed.generation().Sign() < 0 && !changed.def().InBlocks {
		changed.Generation = nil
	}
	grid := changed.def().Grid
	if grid.Bounded() {
		changed.Cells = p.Cells.Cropped(clipToGrid(p.Cells, grid))
	}
	changed.Cells = cellsOf(marks.Convert(changed.Cells.tree(), p.def(), changed.def()).Limited(r.States()))
	return &changed
}

// clipToGrid returns the grid's box. In a direction in which the grid has no end, it takes that of the cells.
func clipToGrid(cells Cells, grid ruledef.Grid) Box {
	box, _ := cells.Bounds()
	rect := grid.Rect()
	if grid.Width > 0 {
		box.X, box.Width = big.NewInt(rect.Left), big.NewInt(grid.Width)
	}
	if grid.Height > 0 {
		box.Y, box.Height = big.NewInt(rect.Top), big.NewInt(grid.Height)
	}
	return box
}

func stateError(state int, r rule.Rule) error {
	return say.Errorf("a cell is in state %d, but the rule %v has only the states 0 to %d", state, r, r.States()-1)
}

func fits(box Box, grid ruledef.Grid) bool {
	within := func(start, length *big.Int, size, from, to int64) bool {
		return size == 0 || start.Cmp(big.NewInt(from)) >= 0 && new(big.Int).Add(start, length).Cmp(big.NewInt(to)) <= 0
	}
	r := grid.Rect()
	return within(box.X, box.Width, grid.Width, r.Left, r.Right) && within(box.Y, box.Height, grid.Height, r.Top, r.Bottom)
}

// centre puts the cells in the middle of a bounded grid, unless they lie within it already.
func (p *Pattern) centre() {
	if !p.def().Grid.Bounded() {
		return
	}
	box, occupied := p.Cells.Bounds()
	if occupied && !fits(box, p.def().Grid) {
		offset := func(start, length *big.Int) *big.Int { return start.Add(start, length.Rsh(length, 1)).Neg(start) }
		p.moveEvenly(offset(box.X, box.Width), offset(box.Y, box.Height))
	}
}
