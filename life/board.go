package life

import (
	"math/big"
	"time"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/pattern"
)

// farthestEdit leaves room in the deepest tree for a box and the cells around it.
const farthestEdit = quad.MaxLevel - 8

// Snapshot returns the present pattern, which later changes to the universe do not affect.
// It may have to copy every cell, which Cropped, Window and Population do not.
func (u *Universe) Snapshot() *pattern.Pattern {
	defer u.countReading(time.Now())
	p := u.about
	p.Generation, p.Cells = u.Generation(), quad.Wrap[pattern.Cells](u.tree())
	return &p
}

// Population counts the cells that are not in state 0.
func (u *Universe) Population() *big.Int {
	defer u.countReading(time.Now())
	return u.present().Population()
}

func (u *Universe) countReading(start time.Time) { u.race.reading += time.Since(start).Seconds() }

// Cropped returns the cells inside a box, at a cost that depends on the box and not on the rest of the board.
func (u *Universe) Cropped(box pattern.Box) pattern.Cells {
	return quad.Wrap[pattern.Cells](u.present().Within(quad.Box(box).OrZero()))
}

// Window returns the states of the cells from x, y onward, as rows[dy][dx]. Its cost depends on the window alone.
func (u *Universe) Window(x, y *big.Int, width, height int) [][]uint8 {
	box := pattern.Box{X: x, Y: y, Width: big.NewInt(int64(width)), Height: big.NewInt(int64(height))}
	return u.Cropped(box).Window(x, y, width, height)
}

// Set gives one cell a state. It fails as Replace does.
func (u *Universe) Set(x, y *big.Int, state uint8) error {
	one := big.NewInt(1)
	return u.Replace(pattern.Box{X: x, Y: y, Width: one, Height: one}, pattern.CellsFrom(pattern.Cell{X: x, Y: y, State: state}))
}

// Replace empties a box, and puts there those of the given cells that lie within it. Its cost depends on the box alone.
// If any of them is in a state that the rule lacks, or outside its grid, it fails and changes nothing.
//
// With Cropped and the operations of [pattern.Cells], it makes any edit:
//
//	u.Replace(box, u.Cropped(box).Overlaid(stamp))
func (u *Universe) Replace(box pattern.Box, cells pattern.Cells) error {
	if u.kernel == nil {
		return errNoPattern
	}
	patch := pattern.Pattern{Rule: u.about.Rule, Cells: cells.Cropped(box)}
	if err := patch.Validate(); err != nil {
		return err
	}
	place, tree := quad.Box(box).OrZero(), quad.Of(patch.Cells).Limited(u.def.States)
	if !tree.Empty() && max(place.X.BitLen(), place.Y.BitLen(), place.Width.BitLen(), place.Height.BitLen()) > farthestEdit {
		return say.Errorf("the box reaches past the limit of 2^%d cells from the origin", farthestEdit)
	}
	defer u.countMemory()
	u.copied, u.period = nil, 0
	if u.present().Replace(place, tree) == nil {
		return nil
	}
	// The engine has no room for the cells, but a plain tree has.
	failed := u.holder
	u.rest(u.tree())
	failed.close()
	u.copied = nil
	return u.present().Replace(place, tree)
}
