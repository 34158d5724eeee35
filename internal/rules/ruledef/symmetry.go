package ruledef

import "image"

// A Lattice is the true shape of a rule's cells, which are always stored as squares.
type Lattice uint8

// The lattices. A hexagon touches all the squares around its own but the north-east and the south-west.
// A triangle points down if its x + y is even, and otherwise up, so a rule on them is ByPosition.
const (
	Squares Lattice = iota
	Hexagons
	Triangles
)

// Distance is the number of steps, from cell to touching cell, that make up an offset. Triangles count as squares.
func (l Lattice) Distance(offset image.Point) int {
	steps := max(offset.X, -offset.X, offset.Y, -offset.Y)
	if l == Hexagons {
		return max(steps, offset.X-offset.Y, offset.Y-offset.X)
	}
	return steps
}

// A Symmetry turns or reflects a lattice about the origin. It takes x, y to XX·x + XY·y, YX·x + YY·y.
type Symmetry struct{ XX, XY, YX, YY int }

// Identity is the symmetry that changes nothing.
var Identity = Symmetry{XX: 1, YY: 1}

// Apply returns the image of a point.
func (y Symmetry) Apply(p image.Point) image.Point {
	return image.Pt(y.XX*p.X+y.XY*p.Y, y.YX*p.X+y.YY*p.Y)
}

// then returns the symmetry that applies y and then next.
func (y Symmetry) then(next Symmetry) Symmetry {
	east, south := next.Apply(image.Pt(y.XX, y.YX)), next.Apply(image.Pt(y.XY, y.YY))
	return Symmetry{east.X, south.X, east.Y, south.Y}
}

// Symmetries returns the eight of squares or the twelve of hexagons, the identity first.
// Of the twelve of triangles, it has the four that keep their rows level, since the others are not linear as stored.
func (l Lattice) Symmetries() (all []Symmetry) {
	if l == Triangles {
		return []Symmetry{Identity, {XX: -1, YY: 1}, {XX: 1, YY: -1}, {XX: -1, YY: -1}}
	}
	turn, turns := Symmetry{XY: -1, YX: 1}, 4
	if l == Hexagons {
		turn, turns = Symmetry{XX: 1, XY: -1, YX: 1}, 6
	}
	swapAxes := Symmetry{XY: 1, YX: 1}
	y := Identity
	for range turns {
		all = append(all, y, y.then(swapAxes))
		y = y.then(turn)
	}
	return all
}

// nearest lists the offsets of a cell and of those that touch it. Every symmetry of the lattice rearranges them.
func (l Lattice) nearest() []image.Point {
	if l == Hexagons {
		return []image.Point{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}
	}
	return []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
}
