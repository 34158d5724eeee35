package ruledef

import (
	"image"
	"iter"
)

// A Shape is a kind of wide neighbourhood. Its value is its letter in a rule string.
type Shape byte

// The shapes. The last two list their cells' weights.
const (
	Square              Shape = 'M'
	Diamond             Shape = 'N'
	Disc                Shape = 'C'
	Euclidean           Shape = '2'
	Checkerboard        Shape = 'B'
	AlignedCheckerboard Shape = 'D'
	Cross               Shape = '+'
	Saltire             Shape = 'X'
	Star                Shape = '*'
	Hash                Shape = '#'
	Hexagon             Shape = 'H'
	Asterisk            Shape = 'A'
	Tripod              Shape = '3'
	TriangleRings       Shape = 'L'
	Gaussian            Shape = 'G'
	Custom              Shape = '@'
	Weighted            Shape = 'W'
)

// A Neighbourhood gives a weight to each of the cells around a cell.
type Neighbourhood struct {
	Shape Shape
	// Radius is the R of the rule string.
	Radius  int
	Lattice Lattice
	// Listed has the weights of a Custom or Weighted shape, row by row, centre included.
	Listed []int8
}

// NamedNeighbourhood returns one that its shape and radius determine.
func NamedNeighbourhood(shape Shape, radius int) *Neighbourhood {
	n := &Neighbourhood{Shape: shape, Radius: radius}
	switch shape {
	case Hexagon, Asterisk, Tripod:
		n.Lattice = Hexagons
	case TriangleRings:
		n.Lattice = Triangles
	default:
	}
	return n
}

// Reach is how far the neighbourhood can extend along a row or a column.
func (n *Neighbourhood) Reach() int {
	if n.Shape == TriangleRings {
		return 2 * n.Radius
	}
	return n.Radius
}

// Weight is that of the cell at any offset. On triangles it is for a cell that points down, and one that points up
// has the same weights upside down. The centre has whatever weight completes the shape.
func (n *Neighbourhood) Weight(dx, dy int) int {
	r, x, y := n.Radius, max(dx, -dx), max(dy, -dy)
	switch {
	case x > n.Reach() || y > r:
		return 0
	case n.Listed != nil:
		return int(n.Listed[(dy+r)*(2*r+1)+dx+r])
	case n.Shape == Gaussian:
		return (r + 1 - x) * (r + 1 - y)
	case n.holds(dx, dy):
		return 1
	}
	return 0
}

// holds reports whether a named shape has the cell at an offset within its reach.
func (n *Neighbourhood) holds(dx, dy int) bool {
	r, x, y := n.Radius, max(dx, -dx), max(dy, -dy)
	switch n.Shape {
	case Diamond:
		return x+y <= r
	case Disc: // the cells nearer than r + ½
		return x*x+y*y <= r*r+r
	case Euclidean:
		return x*x+y*y <= r*r
	case Checkerboard:
		return (x+y)%2 == 1
	case AlignedCheckerboard:
		return (x+y)%2 == 0
	case Cross:
		return x == 0 || y == 0
	case Saltire:
		return x == y
	case Star:
		return x == 0 || y == 0 || x == y
	case Hash:
		return x == 1 || y == 1
	case Hexagon:
		return max(dx-dy, dy-dx) <= r
	case Asterisk:
		return dx == 0 || dy == 0 || dx == dy
	case Tripod:
		return dx == 0 && dy <= 0 || dy == 0 && dx <= 0 || dx == dy && dx > 0
	case TriangleRings: // widest along the middle row and the one above
		return x+max(dy, -dy-1) <= 2*r
	default:
		return true
	}
}

// cells yields the offsets and weights of the cells that have any.
func (n *Neighbourhood) cells() iter.Seq2[image.Point, int] {
	return func(yield func(image.Point, int) bool) {
		for dy := -n.Radius; dy <= n.Radius; dy++ {
			for dx := -n.Reach(); dx <= n.Reach(); dx++ {
				weight := n.Weight(dx, dy)
				if weight != 0 && !yield(image.Pt(dx, dy), weight) {
					return
				}
			}
		}
	}
}

// Sums returns the totals of the negative weights and of the positive ones.
func (n *Neighbourhood) Sums() (negative, positive int) {
	for _, weight := range n.cells() {
		negative, positive = negative+min(weight, 0), positive+max(weight, 0)
	}
	return negative, positive
}

// weighsCentre reports whether a cell always counts itself, by its weight.
func (n *Neighbourhood) weighsCentre() bool { return n.Shape == Gaussian || n.Shape == Weighted }

// farthest is the greatest distance of a neighbour. On hexagons the corners of a listed shape are beyond its reach.
func (n *Neighbourhood) farthest() int {
	distance := n.Reach()
	if n.Listed != nil {
		for at := range n.cells() {
			distance = max(distance, n.Lattice.Distance(at))
		}
	}
	return distance
}

// respects reports whether a symmetry of the lattice leaves the weights as they are.
func (n *Neighbourhood) respects(y Symmetry) bool {
	if n.Lattice == Triangles {
		y.YY = 1 // a triangle that is turned over takes its neighbourhood with it
	}
	return n.isUnchangedBy(y.Apply)
}

func (n *Neighbourhood) isUnchangedBy(move func(image.Point) image.Point) bool {
	const telling = 3 // a named shape has the same symmetries at every greater radius
	if n.Listed == nil && n.Radius > telling {
		n = NamedNeighbourhood(n.Shape, telling)
	}
	for at, weight := range n.cells() {
		to := move(at)
		if n.Weight(to.X, to.Y) != weight {
			return false
		}
	}
	return true
}
