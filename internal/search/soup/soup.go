// Package soup makes the random soups of Catagolue from their ids.
package soup

import (
	"image"
	"math/bits"

	"example.com/conway/internal/cells/shape"
)

const (
	quarter = 16
	// Side is the width and height of the soups that fit in Rows.
	Side = 2 * quarter
	// MaxCells is the largest population of a soup.
	MaxCells = 1 << 20
)

// Rows are cells centred on the origin. Bit 0 of a row is its leftmost cell.
type Rows [Side]uint32

// A Soup is cells near the origin. The commonest are Rows, which take no allocation.
type Soup struct {
	Rows Rows
	// Listed, unless nil, has all the cells instead.
	Listed shape.Shape
}

// Of returns cells as a soup. It moves them by even distances, which no rule can notice.
func Of(cells shape.Shape) Soup {
	box := cells.Bounds()
	middle := box.Min.Add(box.Size().Div(2))
	return Soup{Listed: cells.Moved(image.Pt(-middle.X&^1, -middle.Y&^1))}
}

// Shape lists the cells.
func (s *Soup) Shape() shape.Shape {
	if s.Listed != nil {
		return s.Listed
	}
	return s.Rows.cells()
}

func (r *Rows) cells() (cells shape.Shape) {
	for y, row := range r {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, live(bits.TrailingZeros32(row)-quarter, y-quarter))
		}
	}
	return cells
}

func live(x, y int) shape.Cell { return shape.Cell{Point: image.Pt(x, y), State: 1} }
