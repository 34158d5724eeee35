package render

import (
	"context"
	"image"
	"image/color"
	"math/big"
	"slices"

	"example.com/conway/internal/base/colour"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	maxInks   = 256
	maxShades = 5
	// faintest is the strength, in per cent, of a pixel with one occupied sample.
	faintest = 45
	// A pixel with at most lonely occupied neighbours has its full colour, or a glider far out would be lost.
	lonely = 3
	// bandRows is the number of rows of a reduced view that are sampled at once.
	bandRows = 64
)

// A Painter turns cells into frames that share their inks.
//
// The first inks are the states' own. Those that follow, as far as there is room for them,
// are for the grid, the trail, and the fainter shades of each state.
type Painter struct {
	inks []color.RGBA
	def  *ruledef.Def
	// blockLine is the ink of the grid's lines between blocks, which in most rules is the grid's own.
	grid, blockLine               uint8
	trail, firstShade, shadeCount int
}

// NewPainter returns a painter for a rule, whose trails fade over so many frames.
func NewPainter(r rule.Rule, theme Theme, trail int) *Painter {
	states := theme.Palette(r)
	p, background := &Painter{inks: slices.Clone(states), def: ruledef.Of(r)}, states[0]
	room := func() int { return max(maxInks-1-len(p.inks), 0) } // a GIF wants one more, for transparency
	if room() > 0 {
		p.grid = uint8(len(p.inks))
		p.inks = append(p.inks, Contrast(background, 8))
	}
	p.blockLine = p.grid
	if p.def.InBlocks && room() > 0 {
		p.blockLine = uint8(len(p.inks))
		p.inks = append(p.inks, Contrast(background, 28))
	}
	p.trail = min(trail, room())
	for left := p.trail; left > 0; left-- {
		p.inks = append(p.inks, colour.Mix(background, theme.scheme().trail, left*(left+p.trail), 2*p.trail*p.trail))
	}
	p.firstShade, p.shadeCount = len(p.inks), min(maxShades, room()/(len(states)-1))
	for _, ink := range states[1:] {
		for shade := range p.shadeCount {
			p.inks = append(p.inks, colour.Mix(background, ink, faintest+(100-faintest)*shade/p.shadeCount, 100))
		}
	}
	return p
}

// A Frame is one picture, ready to be written in any format.
type Frame struct {
	View
	*Painter
	// dots holds inks in place of states. The first dot lacks cutX columns and cutY rows of its pixels.
	dots       pattern.Raster
	cutX, cutY int
}

// Paint draws the cells in a view, over a trail of their earlier selves, the latest of those first.
func (p *Painter) Paint(ctx context.Context, v View, cells pattern.Cells, earlier ...pattern.Cells) (*Frame, error) {
	if v.lattice != ruledef.Squares && !v.tiled() {
		f, err := p.Paint(ctx, v.unwarped(), cells, earlier...)
		f.View, f.dots = v, v.warp(f.dots)
		return f, err
	}
	x, cutX, columns := v.span(v.left, v.Width)
	y, cutY, rows := v.span(v.top, v.Height)
	if v.tiled() {
		var size, corner image.Point
		x, y, size, corner = v.tiledSpan(p.def.Upturned)
		columns, rows, cutX, cutY = size.X, size.Y, corner.X, corner.Y
	}
	sample := func(cells pattern.Cells) pattern.Raster {
		if v.Reduced() {
			return p.reduce(ctx, v, cells)
		}
		return cells.Raster(x, y, columns, rows, 0)
	}
	f := &Frame{v, p, sample(cells), cutX, cutY}
	for age, past := range earlier[:min(len(earlier), p.trail)] {
		for i, ink := range sample(past).States {
			if ink != 0 && f.dots.States[i] == 0 {
				f.dots.States[i] = uint8(p.firstShade - p.trail + age)
			}
		}
	}
	if v.tiled() && p.def.Grid.Bounded() {
		f.shadeOutside()
	}
	return f, context.Cause(ctx)
}

// shadeOutside marks the cells beyond a bounded grid, whose edges a tiled picture's own cannot follow.
func (f *Frame) shadeOutside() {
	outside := func(first *big.Int, offset int, size int64) bool {
		at := first.Int64() + int64(offset) + size/2
		return size > 0 && (!first.IsInt64() || at < 0 || at >= size)
	}
	for i := range f.dots.States {
		if outside(f.dots.X, i%f.dots.Width, f.def.Grid.Width) || outside(f.dots.Y, i/f.dots.Width, f.def.Grid.Height) {
			f.dots.States[i] = f.grid
		}
	}
}

// lineBefore returns the ink of the grid's line before a column or row of dots, given the first one's cell.
func (f *Frame) lineBefore(first *big.Int, dot int) uint8 {
	if (int(first.Bit(0))+dot)%2 == 1 == f.odd {
		return f.blockLine
	}
	return f.grid
}

// reduce gives each pixel the commonest state of its samples, shaded by how many of them are occupied.
// It stops early if ctx ends.
func (p *Painter) reduce(ctx context.Context, v View, cells pattern.Cells) pattern.Raster {
	dots := pattern.Raster{Width: v.Width, Height: v.Height, States: make([]uint8, v.Width*v.Height)}
	for first := 0; first < v.Height && ctx.Err() == nil; first += bandRows {
		rows, top := min(bandRows, v.Height-first), v.CellsPerPixel()
		top.Mul(top, big.NewInt(int64(first))).Add(top, v.top)
		band := cells.Raster(v.left, top, v.Width*v.group, rows*v.group, v.zoom)
		for y := range rows {
			p.reduceRow(dots.States[(first+y)*v.Width:][:v.Width], band.States[y*v.group*band.Width:], v.group)
		}
	}
	p.brightenLonely(dots)
	return dots
}

func (p *Painter) brightenLonely(dots pattern.Raster) {
	for i, ink := range dots.States {
		if ink == 0 || int(ink) < p.firstShade {
			continue
		}
		neighbours := -1
		for n := 0; n < 9 && neighbours <= lonely; n++ {
			neighbours += int(min(dots.At(i%dots.Width+n%3-1, i/dots.Width+n/3-1), 1))
		}
		if neighbours <= lonely {
			dots.States[i] = uint8(1 + (int(ink)-p.firstShade)/p.shadeCount)
		}
	}
}

func (p *Painter) reduceRow(dots, samples []uint8, group int) {
	var votes [maxInks]uint8
	live := make([]uint8, 0, maxGroup*maxGroup)
	for x := range dots {
		live = live[:0]
		for y := range group {
			for _, state := range samples[(y*len(dots)+x)*group:][:group] {
				if state != 0 {
					live = append(live, state)
				}
			}
		}
		if len(live) == 0 {
			continue
		}
		winner := live[0]
		for _, state := range live {
			votes[state]++
			if votes[state] > votes[winner] {
				winner = state
			}
		}
		for _, state := range live {
			votes[state] = 0
		}
		dots[x] = p.shade(winner, len(live), group*group)
	}
}

// shade reaches a state's full colour at three quarters occupied, since few patterns are denser.
func (p *Painter) shade(state uint8, occupied, samples int) uint8 {
	shade := (occupied - 1) * p.shadeCount / (samples*3/4 - 1)
	if shade < p.shadeCount {
		return uint8(p.firstShade + int(state-1)*p.shadeCount + shade)
	}
	return state
}
