package ruledef

import "image"

// A mover is a family that knows more moves that it allows than its Traits tell.
type mover interface {
	allowsMove(by Parity) bool
}

// AllowsMove reports whether cells evolve in the same way after a move through space and time of the given parity.
func (d *Def) AllowsMove(by Parity) bool {
	if m, ok := d.Family.(mover); ok {
		return m.allowsMove(by)
	}
	switch {
	case d.ByGeneration && by.Generation == 1:
		return false
	case d.Lattice == Triangles:
		return by.X == by.Y
	}
	return !d.ByPosition || by.X == 0 && by.Y == 0
}

// ShiftAfter returns the move that must follow a symmetry about the origin, to put triangles back on triangles
// of their own kind and blocks on blocks. [Family.Respects] speaks of the two together.
func (t *Traits) ShiftAfter(y Symmetry) image.Point {
	var shift image.Point
	if t.ByPosition && y.XX+y.XY < 0 && t.Lattice != Triangles {
		shift.X = 1
	}
	if t.ByPosition && y.YX+y.YY < 0 {
		shift.Y = 1
	}
	return shift
}

// PointsDown reports whether the triangle at a place has a side at its top and a corner at its bottom.
func (at Parity) PointsDown() bool { return at.X == at.Y }

// AllowsShift is AllowsMove for a move through space alone.
func (d *Def) AllowsShift(by image.Point) bool {
	return !d.ByPosition || d.AllowsMove(Parity{X: by.X & 1, Y: by.Y & 1})
}

// Padding returns the empty columns and rows to put before a box whose corner has the given parity, so that the
// corner is like the cell at 0, 0 in generation 0: a triangle that points down, or the first cell of a block.
func (t *Traits) Padding(corner Parity) image.Point {
	switch {
	case !t.ByPosition:
		return image.Point{}
	case t.Lattice == Triangles:
		return image.Pt(t.Upright(corner).X^corner.Y, 0)
	case t.InBlocks:
		return image.Pt(corner.X^corner.Generation, corner.Y^corner.Generation)
	}
	return image.Pt(corner.X, corner.Y)
}

// TurnByThird returns the place of a triangle after a third of a turn, clockwise, about the one at 0, 0.
func TurnByThird(p image.Point) image.Point {
	// A triangle lies in three strips, one in each direction, and the turn passes each strip's number on to the next.
	above, right, left := -p.Y, (p.Y+p.X+1)>>1, (p.Y-p.X+1)>>1
	above, right, left = left, above, right
	return image.Pt(right-left, -above)
}

// Next is the family's, with the triangles turned over where the grid demands it.
func (d *Def) Next(at Parity, cells Surroundings) uint8 { return d.Family.Next(d.Upright(at), cells) }

// IsNeighbour is the family's in the same way.
func (d *Def) IsNeighbour(at Parity, dx, dy int) bool {
	return d.Family.IsNeighbour(d.Upright(at), dx, dy)
}

// Upright returns the parity that a cell counts as having, which is its own unless the triangles are Upturned.
func (t *Traits) Upright(at Parity) Parity {
	if t.Upturned {
		at.X ^= 1
	}
	return at
}
