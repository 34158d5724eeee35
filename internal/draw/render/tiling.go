package render

import (
	"image"
	"math"
	"math/big"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
)

// A tiling lays hexagons or triangles out on whole pixels, so that it repeats exactly after a cell's width and two rows.
// The cell at 0, 0 is centred on the column 0. A hexagon is centred on the row 0 too, and a triangle lies below it.
type tiling struct {
	lattice ruledef.Lattice
	// half is half a cell's width, and row the distance from one row to the next.
	half, row int
}

func newTiling(lattice ruledef.Lattice, scale int) tiling {
	return tiling{lattice, scale / 2, int(math.Round(float64(scale) * math.Sqrt(3) / 2))}
}

// steps returns how far the next cell in a row lies to the right, and how far the cell below does.
func (t tiling) steps() (across, shear int) {
	if t.lattice == ruledef.Hexagons {
		return 2 * t.half, -t.half
	}
	return t.half, 0
}

// place returns the pixels that a move by some cells comes to.
func (t tiling) place(dx, dy *big.Int) (right, down *big.Int) {
	across, shear := t.steps()
	right = new(big.Int).Mul(dx, big.NewInt(int64(across)))
	right.Add(right, new(big.Int).Mul(dy, big.NewInt(int64(shear))))
	return right, new(big.Int).Mul(dy, big.NewInt(int64(t.row)))
}

// bounds returns the pixels of so many columns and rows of cells from 0, 0, with room for the last grid line.
func (t tiling) bounds(columns, rows int) image.Rectangle {
	if t.lattice == ruledef.Hexagons {
		tip := divideUp(2*t.row, 3)
		return image.Rect(-rows*t.half, -tip, (2*columns-1)*t.half+1, (rows-1)*t.row+tip+1)
	}
	return image.Rect(-t.half, 0, columns*t.half+1, rows*t.row+1)
}

// cellAt returns the cell that holds the middle of a pixel.
func (t tiling) cellAt(pixel image.Point) image.Point {
	// These count in half cells and in rows.
	u, v := (float64(pixel.X)+0.5)/float64(t.half), (float64(pixel.Y)+0.5)/float64(t.row)
	y := int(math.Floor(v))
	if t.lattice == ruledef.Triangles {
		x := int(math.Floor(u))
		reach := v - float64(y) // of the triangle x, to the right of its middle
		if (x+y)&1 == 0 {
			reach = 1 - reach
		}
		if u-float64(x) >= reach {
			x++
		}
		return image.Pt(x, y)
	}
	nearest := func(y int) (image.Point, float64) {
		x := math.Floor((u + float64(y) + 1) / 2)
		du, dv := u+float64(y)-2*x, v-float64(y)
		return image.Pt(int(x), y), du*du + 3*dv*dv
	}
	above, toAbove := nearest(y)
	below, toBelow := nearest(y + 1)
	if toAbove <= toBelow {
		return above
	}
	return below
}

// corners returns those of a cell, in pixels.
func (t tiling) corners(cell image.Point) (corners [][2]float64) {
	outline := [][2]float64{{-1, 0}, {1, 0}, {0, 1}}
	if t.lattice == ruledef.Hexagons {
		outline = [][2]float64{{0, -2. / 3}, {1, -1. / 3}, {1, 1. / 3}, {0, 2. / 3}, {-1, 1. / 3}, {-1, -1. / 3}}
	} else if (cell.X+cell.Y)&1 == 1 {
		outline = [][2]float64{{0, 0}, {1, 1}, {-1, 1}}
	}
	across, shear := t.steps()
	x, y := float64(cell.X*across+cell.Y*shear), float64(cell.Y*t.row)
	for _, corner := range outline {
		corners = append(corners, [2]float64{x + corner[0]*float64(t.half), y + corner[1]*float64(t.row)})
	}
	return corners
}

// FitLattice is [Fit] for cells of any shape. A hexagon's or a triangle's Scale is its width, and is even.
func FitLattice(lattice ruledef.Lattice, box pattern.Box, width, height, maxScale int) View {
	if lattice == ruledef.Squares {
		return Fit(box, width, height, maxScale)
	}
	small := max(box.Width.BitLen(), box.Height.BitLen()) < 16
	for scale := maxScale &^ 1; small && scale >= 2; scale -= 2 {
		t := newTiling(lattice, scale)
		area := t.bounds(int(box.Width.Int64()), int(box.Height.Int64()))
		if area.Dx() <= width && area.Dy() <= height {
			v := View{Width: area.Dx(), Height: area.Dy(), Scale: scale, group: 1, lattice: lattice}
			v.left, v.top = t.place(box.X, box.Y)
			v.left.Add(v.left, big.NewInt(int64(area.Min.X)))
			v.top.Add(v.top, big.NewInt(int64(area.Min.Y)))
			return v
		}
	}
	return fitWarped(lattice, box, width, height)
}

// tiled reports whether the cells are hexagons or triangles, and large enough to be drawn so.
func (v View) tiled() bool { return v.lattice != ruledef.Squares && v.Scale > 1 }

func (v View) tiling() tiling { return newTiling(v.lattice, v.Scale) }

// tiledSpan finds the cells that a tiled view needs, and where its corner is among them.
// They start at an even row, and at an even column unless the triangle there is upturned.
func (v View) tiledSpan(upturned bool) (x, y *big.Int, size, corner image.Point) {
	t := v.tiling()
	across, shear := t.steps()
	evenBefore := func(pixels *big.Int, step int) *big.Int {
		cells := new(big.Int).Div(pixels, big.NewInt(int64(step)))
		return cells.SetBit(cells, 0, 0).Sub(cells, big.NewInt(2))
	}
	y = evenBefore(v.top, t.row)
	rowStart, _ := t.place(new(big.Int), y)
	x = evenBefore(rowStart.Sub(v.left, rowStart), across)
	if upturned {
		x.Sub(x, big.NewInt(1))
	}
	left, top := t.place(x, y)
	corner = image.Pt(int(left.Sub(v.left, left).Int64()), int(top.Sub(v.top, top).Int64()))
	rows := (corner.Y+v.Height)/t.row + 2
	return x, y, image.Pt((corner.X+v.Width-rows*shear)/across+2, rows), corner
}

// drawTiles fills an image with a tiled frame.
func (f *Frame) drawTiles(img *image.Paletted) {
	t := f.tiling()
	across, shear := t.steps()
	// The cell of each pixel in one period of the tiling, and whether a line runs through the pixel.
	period := image.Pt(2*t.half, 2*t.row)
	cells, onLine := make([]int, period.X*period.Y), make([]bool, period.X*period.Y)
	for i := range cells {
		pixel := image.Pt(i%period.X, i/period.X)
		cell := t.cellAt(pixel)
		cells[i] = cell.Y*f.dots.Width + cell.X
		onLine[i] = f.ruled() && (t.cellAt(pixel.Sub(image.Pt(1, 0))) != cell || t.cellAt(pixel.Sub(image.Pt(0, 1))) != cell)
	}
	for y := range f.Height {
		laps, within := (y+f.cutY)/period.Y, (y+f.cutY)%period.Y*period.X
		rowStart := 2*laps*f.dots.Width - 2*laps*shear/across
		for x := range f.Width {
			i, ink := within+(x+f.cutX)%period.X, f.grid
			if !onLine[i] {
				ink = f.dots.States[rowStart+(x+f.cutX)/period.X*period.X/across+cells[i]]
			}
			img.Pix[y*f.Width+x] = ink
		}
	}
}
