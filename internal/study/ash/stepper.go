package ash

import (
	"image"
	"slices"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/engine/kernel"
)

// A Stepper advances shapes on the infinite grid, one generation at a time. It serves one goroutine,
// and allocates only to grow.
//
// It lays the cells out in tiles, a strip at a time. A new tile lies a margin further on than the first of the four
// that it is made from, so each strip of new tiles comes from two strips of old ones.
type Stepper struct {
	rule   *Rule
	kernel kernel.TileStepper
	// above and below run from left to right.
	above, below []laidTile
	made         []shape.Tile
	empty        laidTile
	// spare tiles are empty.
	spare [][]uint64
	next  shape.Shape
}

// A laidTile has its cells within box.
type laidTile struct {
	left  int
	words []uint64
	box   image.Rectangle
}

// NewStepper returns a stepper for the rule.
func (r *Rule) NewStepper() *Stepper {
	return &Stepper{rule: r, kernel: r.Kernel.NewTileStepper(), empty: laidTile{words: make([]uint64, r.Kernel.Tile.Words())}}
}

// Step returns the generation after s, which is generation t. It overwrites buffer, which may be nil or s itself.
func (p *Stepper) Step(buffer, s shape.Shape, t int) shape.Shape {
	side, margin := p.rule.Layout.Side, p.rule.Kernel.Tile.Margin
	// From this origin a small shape needs only one new tile.
	origin := p.rule.Anchor(s.Bounds().Inset(-p.rule.Range - margin).Min)
	visit := kernel.Visit{Generations: 1, Odd: t&1 == 1 && p.rule.Kernel.Alternates}
	p.next = p.next[:0]
	for top := origin.Y; len(s) > 0 || len(p.above) > 0; top += side {
		if len(p.above) == 0 {
			top += (s[0].Y - top) / side * side
		}
		s = p.lay(s, origin.X, top)
		p.stepStrip(top-side+margin, visit)
		for _, tile := range p.above {
			p.release(tile.words)
		}
		p.above, p.below = p.below, p.above[:0]
	}
	return append(buffer[:0], p.next...)
}

func (p *Stepper) take() (words []uint64) {
	if len(p.spare) == 0 {
		return make([]uint64, len(p.empty.words))
	}
	words, p.spare = p.spare[len(p.spare)-1], p.spare[:len(p.spare)-1]
	return words
}

func (p *Stepper) release(words []uint64) {
	clear(words)
	p.spare = append(p.spare, words)
}

// lay puts the cells of the strip from top into below, and returns the rest.
func (p *Stepper) lay(s shape.Shape, left, top int) shape.Shape {
	layout, i := p.rule.Layout, 0
	for n, c := range s {
		if c.Y >= top+layout.Side {
			return s[n:]
		}
		if n > 0 && c.Y != s[n-1].Y {
			i = 0
		}
		if i < len(p.below) && c.X >= p.below[i].left+layout.Side {
			skip, _ := slices.BinarySearchFunc(p.below[i:], c.X-layout.Side+1, func(t laidTile, x int) int { return t.left - x })
			i += skip
		}
		if i == len(p.below) || c.X < p.below[i].left {
			p.below = slices.Insert(p.below, i, laidTile{c.X - (c.X-left)%layout.Side, p.take(), image.Rectangle{c.Point, c.Point}})
		}
		tile := &p.below[i]
		tile.box.Min.X, tile.box.Max.X, tile.box.Max.Y = min(tile.box.Min.X, c.X), max(tile.box.Max.X, c.X+1), c.Y+1
		word, bit := layout.Bit(image.Pt(c.X-tile.left, c.Y-top))
		layout.Toggle(tile.words, word, bit, c.State)
	}
	return nil
}

// stepStrip appends to next the new cells of the strip from top.
func (p *Stepper) stepStrip(top int, visit kernel.Visit) {
	side, margin := p.rule.Layout.Side, p.rule.Kernel.Tile.Margin
	above, below := p.above, p.below
	// pop takes a strip's first tile if it stands at left.
	pop := func(strip *[]laidTile, left int) *laidTile {
		if len(*strip) == 0 || (*strip)[0].left != left {
			return &p.empty
		}
		first := &(*strip)[0]
		*strip = (*strip)[1:]
		return first
	}
	p.made = p.made[:0]
	nw, sw := &p.empty, &p.empty
	for left := 0; ; left += side {
		if nw == &p.empty && sw == &p.empty {
			if len(above)+len(below) == 0 {
				break
			}
			if len(below) == 0 || len(above) > 0 && above[0].left < below[0].left {
				left = above[0].left - side
			} else {
				left = below[0].left - side
			}
		}
		ne, se := pop(&above, left+side), pop(&below, left+side)
		corner := image.Pt(left+margin, top)
		seen := image.Rectangle{corner, corner.Add(image.Pt(side, side))}.Inset(-p.rule.Range)
		if nw.box.Overlaps(seen) || ne.box.Overlaps(seen) || sw.box.Overlaps(seen) || se.box.Overlaps(seen) {
			tile := shape.Tile{Corner: corner, Words: p.take()}
			p.kernel.Step(tile.Words, nw.words, ne.words, sw.words, se.words, visit, nil)
			p.made = append(p.made, tile)
		}
		nw, sw = ne, se
	}
	p.next = p.rule.Layout.AppendCells(p.next, p.made)
	for _, tile := range p.made {
		p.release(tile.Words)
	}
}
