package kernel

import (
	"image"

	"example.com/conway/internal/rules/ruledef"
)

// compileGeneral runs any rule through its family's Next. It is slow, and serves families that have no fast form.
func compileGeneral(def *ruledef.Def, set *ISA) *Kernel {
	var k *Kernel
	if def.Range <= 2 {
		k = windowKernel(set, def.Planes(), func() window { return newGeneralWindow(def) })
		k.Tile.Generations /= def.Range
	} else {
		shape := generalTileShape(def)
		k = &Kernel{Tile: shape, NewTileStepper: func() TileStepper {
			return &generalTiles{shape, newStateGrid(def, shape.Side+2*shape.Margin)}
		}}
	}
	k.Alternates, k.CellByCell = def.ByGeneration, true
	return k
}

// generalTileShape scales tiles with the range, so that the margin is never most of a window.
func generalTileShape(def *ruledef.Def) TileShape {
	margin := def.Range
	if def.ByPosition {
		margin += margin % 2
	}
	words := max((4*margin+63)/64, 2)
	return TileShape{Side: 64 * words, Margin: margin, RowWords: words, Planes: def.Planes(), Generations: 1}
}

// A stateGrid is a square with a byte for each cell, row by row.
type stateGrid struct {
	def         *ruledef.Def
	side        int
	cells, next []uint8
}

func newStateGrid(def *ruledef.Def, side int) *stateGrid {
	return &stateGrid{def, side, make([]uint8, side*side), make([]uint8, side*side)}
}

// step advances the cells whose neighbours are all in the square, and empties the rest.
func (g *stateGrid) step(odd bool) {
	var parity ruledef.Parity
	if odd {
		parity.Generation = 1
	}
	due := image.Rect(0, 0, g.side, g.side).Inset(g.def.Range)
	if !g.def.FillsSpace() {
		due = due.Intersect(g.bounds().Inset(-g.def.Range))
	}
	var at int
	around := func(dx, dy int) uint8 { return g.cells[at+dy*g.side+dx] }
	clear(g.next)
	for y := due.Min.Y; y < due.Max.Y; y++ {
		for x := due.Min.X; x < due.Max.X; x++ {
			at, parity.X, parity.Y = y*g.side+x, x&1, y&1
			g.next[at] = g.def.Next(parity, around)
		}
	}
	g.cells, g.next = g.next, g.cells
}

func (g *stateGrid) bounds() (box image.Rectangle) {
	for i, state := range g.cells {
		if state != 0 {
			x, y := i%g.side, i/g.side
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

func newGeneralWindow(def *ruledef.Def) window {
	g, planes := newStateGrid(def, windowSide), make([]plane, def.Planes())
	return window{planes, func(generations int, odd bool) {
		clear(g.cells)
		for bit := range planes {
			for i := range g.cells {
				g.cells[i] |= uint8(planes[bit][i/windowSide]>>(i%windowSide)&1) << bit
			}
		}
		for range generations {
			g.step(odd)
			odd = !odd
		}
		clear(planes)
		for bit := range planes {
			for i, state := range g.cells {
				planes[bit][i/windowSide] |= uint64(state>>bit&1) << (i % windowSide)
			}
		}
	}}
}

// generalTiles serves the ranges above 2, a generation at a time.
type generalTiles struct {
	TileShape
	grid *stateGrid
}

func (t *generalTiles) Step(tile, nw, ne, sw, se []uint64, visit Visit, clip *Clip) (changes Change) {
	t.load([2][2][]uint64{{nw, ne}, {sw, se}}, t.skip(visit.Backward))
	t.grid.step(visit.Odd)
	inside := image.Rect(0, 0, t.Side, t.Side)
	if clip != nil {
		inside = inside.Intersect(clip.Inside)
	}
	rimFrom := t.skip(!visit.Backward)
	rimTo := rimFrom + 2*t.Margin
	for y := range t.Side {
		for word := range t.RowWords {
			changed := t.store(tile, word, y, inside)
			var changedInRim uint64
			if rimFrom <= y && y < rimTo {
				changedInRim = changed
			}
			changes |= change(changed, changedInRim, RowMask(rimFrom-64*word, rimTo-64*word))
		}
	}
	return changes
}

func (t *generalTiles) load(tiles [2][2][]uint64, skip int) {
	clear(t.grid.cells)
	for i := range t.grid.cells {
		x, y := skip+i%t.grid.side, skip+i/t.grid.side
		tile := tiles[y/t.Side][x/t.Side]
		x, y = x%t.Side, y%t.Side
		for bit := range t.Planes {
			word := tile[(bit*t.Side+y)*t.RowWords+x/64]
			t.grid.cells[i] |= uint8(word>>(x%64)&1) << bit
		}
	}
}

// store writes one word of a row in every plane, and returns the columns that changed.
func (t *generalTiles) store(tile []uint64, word, y int, inside image.Rectangle) (changed uint64) {
	var keep uint64
	if inside.Min.Y <= y && y < inside.Max.Y {
		keep = RowMask(inside.Min.X-64*word, inside.Max.X-64*word)
	}
	states := t.grid.cells[(y+t.Margin)*t.grid.side+t.Margin+64*word:][:64]
	for bit := range t.Planes {
		var next uint64
		for x, state := range states {
			next |= uint64(state>>bit&1) << x
		}
		next &= keep
		old := &tile[(bit*t.Side+y)*t.RowWords+word]
		changed |= *old ^ next
		*old = next
	}
	return changed
}
