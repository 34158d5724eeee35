package pattern

import (
	"image"
	"math/big"

	"example.com/conway/internal/rules/ruledef"
)

// Under a rule that depends on position, LifeViewer takes the corner of a file's box to be a triangle that points
// down, or the first cell of a block, whatever position the file gives. So boxes are written with such a corner,
// and read as having one unless the file places them.

// pastCorner says in which directions a place is one cell past such a corner.
func (p *Pattern) pastCorner(x, y *big.Int) image.Point {
	if !p.def().ByPosition {
		return image.Point{}
	}
	var corner uint
	if p.def().InBlocks {
		corner = p.generation().Bit(0)
	}
	at := p.def().Upright(ruledef.Parity{X: int(x.Bit(0) ^ corner), Y: int(y.Bit(0) ^ corner)})
	return image.Pt(at.X, at.Y)
}

// padded returns a box with the empty column and row, if any, that give it such a corner.
func (p *Pattern) padded(box Box) Box {
	past := p.pastCorner(box.X, box.Y)
	dx, dy := big.NewInt(int64(past.X)), big.NewInt(int64(past.Y))
	wider := Box{new(big.Int).Sub(box.X, dx), new(big.Int).Sub(box.Y, dy), dx.Add(dx, box.Width), dy.Add(dy, box.Height)}
	if p.def().CountsFromGrid && !fits(wider, p.def().Grid) {
		return box // Golly would ignore the position of a box that is larger than the grid
	}
	return wider
}

// alignOrigin moves the first cell of a text that does not place it to the next such corner.
func (d *decoder) alignOrigin() {
	if d.isCentredByGolly() {
		return
	}
	past := d.pastCorner(&d.originX, &d.originY)
	d.originX.Add(&d.originX, big.NewInt(int64(past.X)))
	d.originY.Add(&d.originY, big.NewInt(int64(past.Y)))
}

// isCentredByGolly reports RLE on a bounded grid under one of Golly's own rules, which it centres whatever the parity.
func (d *decoder) isCentredByGolly() bool {
	return d.rleSize != nil && d.def().CountsFromGrid && d.def().Grid.Bounded()
}

// moveEvenly moves the cells by dx, dy, or under a rule that depends on position by the nearest even distances.
func (p *Pattern) moveEvenly(dx, dy *big.Int) {
	if p.def().ByPosition {
		dx, dy = new(big.Int).Add(dx, big.NewInt(int64(dx.Bit(0)))), new(big.Int).Add(dy, big.NewInt(int64(dy.Bit(0))))
	}
	p.Cells = p.Cells.Moved(dx, dy)
	p.wrapOverhang()
}

// wrapOverhang brings back round a torus the column and row that keeping parity may have pushed past its far edges.
func (p *Pattern) wrapOverhang() {
	grid := p.def().Grid
	if !p.def().ByPosition || grid.Topology != ruledef.Torus {
		return
	}
	overhangs := func(start, length *big.Int, size, end int64) bool {
		return length.Cmp(big.NewInt(size)) <= 0 && new(big.Int).Add(start, length).Cmp(big.NewInt(end+1)) == 0
	}
	wrap := func(strip Box, dx, dy int64) {
		p.Cells = p.Cells.Cleared(strip).Overlaid(p.Cells.Cropped(strip).Moved(big.NewInt(dx), big.NewInt(dy)))
	}
	r, one := grid.Rect(), big.NewInt(1)
	if box, _ := p.Cells.Bounds(); grid.ShiftY == 0 && overhangs(box.X, box.Width, grid.Width, r.Right) {
		wrap(Box{big.NewInt(r.Right), box.Y, one, box.Height}, -grid.Width, 0)
	}
	if box, _ := p.Cells.Bounds(); grid.ShiftX == 0 && overhangs(box.Y, box.Height, grid.Height, r.Bottom) {
		wrap(Box{box.X, big.NewInt(r.Bottom), box.Width, one}, 0, -grid.Height)
	}
}
