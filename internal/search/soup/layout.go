package soup

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"slices"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
)

// A layout lists the cells of an id's soup, just as apgluxe does. It begins a row at the right, where a folding
// follows Catagolue's pages and begins at the left.
type layout struct {
	name  string
	cells func(id []byte) shape.Shape
	// symmetric is set if its soups are their own images on the lattice.
	symmetric bool
	lattice   ruledef.Lattice
	// skew is how far the halves of a soup with a gutter are out of line.
	hasGutter bool
	skew      int
}

func layouts() []layout {
	leftRight, halfTurn := ruledef.Symmetry{XX: -1, YY: 1}, ruledef.Symmetry{XX: -1, YY: -1}
	third, sixth := ruledef.Symmetry{XY: -1, YX: 1, YY: -1}, ruledef.Symmetry{XX: 1, XY: -1, YX: 1}
	return []layout{
		strip(8), strip(4), strip(2), strip(1),
		gutter(0), gutter(1), gutter(2),
		rosette("D2_xo", "D2_x", halfTurn, ruledef.Identity),
		rosette("C3_1", "C1", leftRight, third),
		rosette("C6", "C1", leftRight, sixth),
		rosette("D6_1", "D2_x", leftRight, third),
		rosette("D6_1o", "D2_x", halfTurn, third),
		rosette("D12", "D2_x", leftRight, sixth),
		field("32x32", 32), field("64x64", 64), field("128x128", 128), field("256x256", 256), field("512x512", 512), field("1k", 1024),
	}
}

func foldingNamed(name string) *folding {
	return &foldings[slices.IndexFunc(foldings, func(f folding) bool { return f.name == name })]
}

// strip lays the hash out in so many rows.
func strip(height int) layout {
	width := 8 * sha256.Size / height
	return layout{name: fmt.Sprintf("%dx%d", height, width), cells: func(id []byte) shape.Shape {
		hash, cells := sha256.Sum256(id), make(shape.Shape, 0, height*width)
		for y := range height {
			for x := range width {
				bit := y*width + width - 1 - x
				if hash[bit/8]<<(bit%8)&0x80 != 0 {
					cells = append(cells, live(x, y))
				}
			}
		}
		return cells
	}}
}

// gutter puts a square's mirror image above it, beyond an empty row.
func gutter(skew int) layout {
	square := foldingNamed("C1")
	return layout{name: fmt.Sprint("D2_+1_gO1s", skew), symmetric: true, hasGutter: true, skew: skew, cells: func(id []byte) shape.Shape {
		rows := square.rows(id)
		var cells []shape.Cell
		for _, c := range rows.cells() {
			cells = append(cells, live(-c.X, c.Y), live(skew-c.X, -2-c.Y))
		}
		return shape.Sorted(cells)
	}}
}

// rosette places a square with its corner on a hexagon, and adds its images under a turn about that.
func rosette(name, folded string, placing, turn ruledef.Symmetry) layout {
	square := foldingNamed(folded)
	return layout{name: name, symmetric: true, lattice: ruledef.Hexagons, cells: func(id []byte) shape.Shape {
		rows := square.rows(id)
		var cells []shape.Cell
		for _, c := range rows.cells() {
			first := placing.Apply(c.Point)
			cells = append(cells, live(first.X, first.Y))
			for at := turn.Apply(first); at != first; at = turn.Apply(at) {
				cells = append(cells, live(at.X, at.Y))
			}
		}
		return shape.Sorted(cells)
	}}
}

// field fills a large square with a hash for every four blocks of 8×8 cells. Each row of a block is one byte.
func field(size string, side int) layout {
	const width, height = 32, 8
	return layout{name: "Mateon1_" + size + "_Test", cells: func(id []byte) shape.Shape {
		var cells []shape.Cell
		for n := range side / width * side / height {
			hash, corner := sha256.Sum256(id), image.Pt(n*width%side, n*width/side*height)
			if n > 0 {
				hash = sha256.Sum256(fmt.Appendf(nil, "%s:%03d", id, n))
			}
			for bit := range width * height {
				if hash[bit/8]>>(bit%8)&1 != 0 {
					cells = append(cells, live(corner.X+bit/64*8+bit%8, corner.Y+bit/8%8))
				}
			}
		}
		return shape.Sorted(cells)
	}}
}

// asLayout returns a folding as apgluxe lays it out.
func (f *folding) asLayout() layout {
	return layout{name: f.name, symmetric: f.name != "C1", cells: func(id []byte) shape.Shape {
		rows := f.rows(id)
		rows.mirror()
		return rows.cells()
	}}
}

// inflated makes each cell a square of so many a side.
func inflated(cells shape.Shape, side int) shape.Shape {
	large := make(shape.Shape, 0, len(cells)*side*side)
	for len(cells) > 0 {
		length, _ := cells.Find(image.Pt(math.MinInt32, cells[0].Y+1))
		for dy := range side {
			for _, c := range cells[:length] {
				for dx := range side {
					large = append(large, live(c.X*side+dx, c.Y*side+dy))
				}
			}
		}
		cells = cells[length:]
	}
	return large
}
