package kernel

import (
	"image"
	"math"

	"example.com/conway/internal/engine/circuit"
	"example.com/conway/internal/rules/ruledef"
)

// wideTileShape scales tiles with the margin, so that it is never most of a window.
func wideTileShape(def *ruledef.Def, margin, leastSide int) TileShape {
	if def.ByPosition {
		margin += margin % 2
	}
	words := (max(4*margin, leastSide) + 63) / 64
	return TileShape{Side: 64 * words, Margin: margin, RowWords: words, Planes: def.Planes(), Generations: 1}
}

// wideTiles counts in lanes, a generation at a time.
type wideTiles struct {
	TileShape
	window *wideWindow
	// turns has one for even generations and, if they differ, one for odd.
	turns        []wideTurn
	pointingDown circuit.Stencil
	// born and survive mark the cells of the tile whose counts allow it. PointingUp is for a row of either.
	born, survive, pointingUp []uint64
	// column is the work on a column of the tile's words, a row to an entry.
	column []wordUpdate
}

// A wideTurn is a Tally with the means to work it out.
type wideTurn struct {
	*ruledef.Tally
	counter *counter
	// cells has those of the window that are in each layer.
	cells [][]uint64
}

// A wordUpdate says what becomes of a word of cells in the next plane.
type wordUpdate struct{ lives, carry, keep uint64 }

func newWideTiles(shape TileShape, def *ruledef.Def, tallies []*ruledef.Tally, plans []*countPlan) *wideTiles {
	w, size := newWideWindow(shape, def.States), shape.Side*shape.RowWords
	t := &wideTiles{TileShape: shape, window: w, pointingDown: circuit.TriangleStencils(def.Upturned)[0], column: make([]wordUpdate, shape.Side)}
	t.born, t.survive, t.pointingUp = make([]uint64, size), make([]uint64, size), make([]uint64, shape.RowWords)
	for i, tally := range tallies {
		turn := wideTurn{Tally: tally, counter: newCounter(plans[i], w.rowWords)}
		for _, layer := range tally.Layers {
			cells := w.alive
			if !layer.IsLiveCells() {
				cells = make([]uint64, len(w.alive))
			}
			turn.cells = append(turn.cells, cells)
		}
		t.turns = append(t.turns, turn)
	}
	return t
}

func (t *wideTiles) Step(tile, nw, ne, sw, se []uint64, visit Visit, clip *Clip) (changes Change) {
	inside := image.Rect(0, 0, t.Side, t.Side)
	if clip != nil {
		inside = inside.Intersect(clip.Inside)
	}
	t.window.load([2][2][]uint64{{nw, ne}, {sw, se}}, t.skip(visit.Backward))
	turn := &t.turns[0]
	if visit.Odd {
		turn = &t.turns[len(t.turns)-1]
	}
	t.judge(turn, t.fillLayers(turn), inside)
	rimFrom := t.skip(!visit.Backward)
	rimTo := rimFrom + 2*t.Margin
	for word := range t.RowWords {
		keep := RowMask(inside.Min.X-64*word, inside.Max.X-64*word)
		update := func(top, bottom int) uint64 {
			from, to := min(max(top, inside.Min.Y), bottom), max(min(bottom, inside.Max.Y), top)
			if keep == 0 {
				return t.erase(tile, word, top, bottom)
			}
			return t.erase(tile, word, top, from) | t.update(tile, word, from, to, keep) | t.erase(tile, word, to, bottom)
		}
		rim := update(rimFrom, rimTo)
		changes |= change(rim|update(0, rimFrom)|update(rimTo, t.Side), rim, RowMask(rimFrom-64*word, rimTo-64*word))
	}
	return changes
}

// fillLayers returns a box of the window that holds the live cells and those of every layer.
func (t *wideTiles) fillLayers(turn *wideTurn) image.Rectangle {
	box := t.window.boxOf(t.window.alive)
	for i, layer := range turn.Layers {
		if !layer.IsLiveCells() {
			t.window.findStates(turn.cells[i], layer.States)
			box = box.Union(t.window.boxOf(turn.cells[i]))
		}
	}
	return box
}

// judge sets born and survive within a part of the tile. It counts only around a box of the window.
func (t *wideTiles) judge(turn *wideTurn, occupied, inside image.Rectangle) {
	c := turn.counter
	clear(t.born)
	clear(t.survive)
	for i := 0; c.bornInEmptySpace && i < len(t.born); i++ {
		t.born[i] = math.MaxUint64
	}
	counted := occupied.Inset(-t.Margin).Sub(image.Pt(t.Margin, t.Margin)).Intersect(inside)
	if occupied.Empty() || counted.Empty() {
		return
	}
	left, right := counted.Min.X/64, (counted.Max.X+63)/64
	c.start(turn.cells, occupied.Min.Y, left, right-left)
	for y := counted.Min.Y; y < counted.Max.Y; y++ {
		from, to := y*t.RowWords+left, y*t.RowWords+right
		if c.bornInEmptySpace {
			clear(t.born[from:to])
		}
		c.descendTo(y + t.Margin)
		t.markRow(t.born[from:to], y, c, c.birth)
		t.markRow(t.survive[from:to], y, c, c.survival)
	}
}

func (t *wideTiles) markRow(cells []uint64, y int, c *counter, thresholds []uint64) {
	if len(thresholds) == 0 {
		return
	}
	c.mark(cells, c.counts[0].latest, thresholds)
	if len(c.counts) > 1 {
		up, down := t.pointingUp[:len(cells)], t.pointingDown[y%2]
		clear(up)
		c.mark(up, c.counts[1].latest, thresholds)
		for i := range cells {
			cells[i] = cells[i]&down | up[i]&^down
		}
	}
}

// erase empties a word of some rows in every plane, and returns the columns that changed.
func (t *wideTiles) erase(tile []uint64, word, top, bottom int) (changed uint64) {
	for plane := 0; plane < len(tile); plane += t.Side * t.RowWords {
		for at := plane + top*t.RowWords + word; at < plane+bottom*t.RowWords; at += t.RowWords {
			changed, tile[at] = changed|tile[at], 0
		}
	}
	return changed
}

// update is like erase, but writes the next generation in the columns to keep.
func (t *wideTiles) update(tile []uint64, word, top, bottom int, keep uint64) (changed uint64) {
	if top >= bottom {
		return 0
	}
	if t.Planes > 1 {
		return t.updateStates(tile, word, top, bottom, keep)
	}
	alive, shift := t.window.middle(t.window.alive, word)
	end := bottom * t.RowWords
	tile, born, survive := tile[:end], t.born[:end], t.survive[:end]
	step, inStep := t.RowWords, t.window.rowWords
	for at, in := top*step+word, top*inStep; at < len(tile); at, in = at+step, in+inStep {
		cells := straddle(alive[in], alive[in+1], shift)
		next := (born[at]&^cells | survive[at]&cells) & keep
		changed, tile[at] = changed|(tile[at]^next), next
	}
	return changed
}

// updateStates adds 1 to the state of each cell that is dying or fails to survive, a plane at a time.
func (t *wideTiles) updateStates(tile []uint64, word, top, bottom int, keep uint64) (changed uint64) {
	w, column := t.window, t.column[top:bottom]
	for i := range column {
		read := func(plane []uint64) uint64 {
			from, shift := w.middle(plane, word)
			return straddle(from[(top+i)*w.rowWords], from[(top+i)*w.rowWords+1], shift)
		}
		at, alive, dying := (top+i)*t.RowWords+word, read(w.alive), read(w.dying)
		lives := t.born[at]&^(alive|dying) | t.survive[at]&alive
		column[i] = wordUpdate{lives: lives & keep, carry: dying | alive&^lives, keep: keep &^ read(w.oldest)}
	}
	for n, plane := range w.planes {
		from, shift := w.middle(plane, word)
		changed |= t.agePlane(tile[(n*t.Side+top)*t.RowWords+word:], from[top*w.rowWords:], shift, column)
	}
	return changed
}

//go:noinline
func (t *wideTiles) agePlane(to, from []uint64, shift uint, column []wordUpdate) (changed uint64) {
	step, inStep := t.RowWords, t.window.rowWords
	for i, at, in := 0, 0, 0; i < len(column); i, at, in = i+1, at+step, in+inStep {
		u, cells := &column[i], straddle(from[in], from[in+1], shift)
		next := (cells^u.carry)&u.keep | u.lives
		u.carry, u.lives = u.carry&cells, 0
		changed, to[at] = changed|(to[at]^next), next
	}
	return changed
}
