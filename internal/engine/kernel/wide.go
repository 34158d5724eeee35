package kernel

import (
	"image"
	"math/bits"
	"slices"

	"example.com/conway/internal/engine/circuit"
	"example.com/conway/internal/rules/ruledef"
)

// wideTileShape scales tiles with the range, so that the margin is never most of a window.
func wideTileShape(def *ruledef.Def, margin int) TileShape {
	if def.ByPosition {
		margin += margin % 2
	}
	words := (max(4*margin, 128) + 63) / 64
	return TileShape{Side: 64 * words, Margin: margin, RowWords: words, Planes: def.Planes(), Generations: 1}
}

// wideTiles counts in lanes, a generation at a time. It goes down columns of words where it can,
// since a row has too few of them for a loop to pay.
type wideTiles struct {
	TileShape
	states       int
	pointingDown circuit.Stencil
	// turns has one for even generations and, if they differ, one for odd.
	turns []wideTurn

	// The window's planes, and its cells in state 1, have rows of windowWords.
	windowWords int
	window      [][]uint64
	alive       []uint64
	// born and survive mark the cells of the tile whose counts allow it. Spare is a row.
	born, survive, spare []uint64
}

// A wideTurn is a Tally with the means to work it out.
type wideTurn struct {
	*ruledef.Tally
	counter *counter
	// cells has those of the window that are in each layer.
	cells [][]uint64
}

func newWideTiles(shape TileShape, states int, tallies []*ruledef.Tally, plans []*countPlan) *wideTiles {
	side := shape.Side + 2*shape.Margin
	t := &wideTiles{TileShape: shape, states: states, pointingDown: circuit.TriangleStencils()[0], windowWords: (side + 63) / 64, spare: make([]uint64, shape.RowWords)}
	t.alive = make([]uint64, side*t.windowWords)
	t.born, t.survive = make([]uint64, shape.Side*shape.RowWords), make([]uint64, shape.Side*shape.RowWords)
	t.window = [][]uint64{t.alive}
	if shape.Planes > 1 {
		t.window = slices.Collect(slices.Chunk(make([]uint64, shape.Planes*len(t.alive)), len(t.alive)))
	}
	for i, tally := range tallies {
		turn := wideTurn{Tally: tally, counter: newCounter(plans[i], side)}
		for _, layer := range tally.Layers {
			cells := t.alive
			if !layer.IsLiveCells() {
				cells = make([]uint64, len(t.alive))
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
	t.load([2][2][]uint64{{nw, ne}, {sw, se}}, t.skip(visit.Backward))
	turn := &t.turns[0]
	if visit.Odd {
		turn = &t.turns[len(t.turns)-1]
	}
	t.judge(turn, t.fillLayers(turn), inside)
	rimFrom := t.skip(!visit.Backward)
	rimTo := rimFrom + 2*t.Margin
	for i := range t.RowWords {
		rim := t.update(tile, i, rimFrom, rimTo, inside)
		all := rim | t.update(tile, i, 0, rimFrom, inside) | t.update(tile, i, rimTo, t.Side, inside)
		changes |= change(all, rim, RowMask(rimFrom-64*i, rimTo-64*i))
	}
	return changes
}

func (t *wideTiles) load(tiles [2][2][]uint64, skip int) {
	side, upperRows := t.Side+2*t.Margin, t.Side-skip
	for plane, window := range t.window {
		for i := range t.windowWords {
			// column is a word of two tiles side by side, from a row down.
			column := func(pair [2][]uint64, word, y int) []uint64 {
				word = min(word, 2*t.RowWords-1)
				return pair[word/t.RowWords][(plane*t.Side+y)*t.RowWords+word%t.RowWords:]
			}
			word, shift, mask := skip/64+i, uint(skip%64), RowMask(0, side-64*i)
			t.loadColumn(window[i:upperRows*t.windowWords], column(tiles[0], word, skip), column(tiles[0], word+1, skip), shift, mask)
			t.loadColumn(window[upperRows*t.windowWords+i:side*t.windowWords], column(tiles[1], word, 0), column(tiles[1], word+1, 0), shift, mask)
		}
	}
	if t.Planes > 1 {
		copy(t.alive, t.window[0])
		for _, window := range t.window[1:] {
			for i, word := range window {
				t.alive[i] &^= word
			}
		}
	}
}

func (t *wideTiles) loadColumn(window, low, high []uint64, shift uint, mask uint64) {
	for to, from, toStep, fromStep := 0, 0, t.windowWords, t.RowWords; to < len(window); to, from = to+toStep, from+fromStep {
		window[to] = straddle(low[from], high[from], shift) & mask
	}
}

// straddle returns the 64 cells that start so far into the first of two words.
func straddle(low, high uint64, shift uint) uint64 { return low>>(shift%64) | high<<1<<(63-shift%64) }

// fillLayers returns a box, counted from the window's corner, that holds the live cells and those of every layer.
func (t *wideTiles) fillLayers(turn *wideTurn) image.Rectangle {
	box := t.boxOf(t.alive)
	for i, layer := range turn.Layers {
		if !layer.IsLiveCells() {
			t.findStates(turn.cells[i], layer.States)
			box = box.Union(t.boxOf(turn.cells[i]))
		}
	}
	return box
}

func (t *wideTiles) findStates(cells []uint64, states []int) {
	clear(cells)
	for _, state := range states {
		for i := range cells {
			var differs uint64
			for plane, window := range t.window {
				differs |= window[i] ^ -uint64(state>>plane&1)
			}
			cells[i] |= ^differs
		}
	}
}

func (t *wideTiles) boxOf(cells []uint64) (box image.Rectangle) {
	first := slices.IndexFunc(cells, func(word uint64) bool { return word != 0 })
	if first < 0 {
		return box
	}
	last := len(cells) - 1
	for cells[last] == 0 {
		last--
	}
	box.Min.Y, box.Max.Y = first/t.windowWords, last/t.windowWords+1
	rows := cells[box.Min.Y*t.windowWords : box.Max.Y*t.windowWords]
	for i := range t.windowWords {
		var column uint64
		for at := i; at < len(rows); at += t.windowWords {
			column |= rows[at]
		}
		if column != 0 && box.Max.X == 0 {
			box.Min.X = 64*i + bits.TrailingZeros64(column)
		}
		if column != 0 {
			box.Max.X = 64*i + bits.Len64(column)
		}
	}
	return box
}

// judge sets born and survive within a part of the tile. It counts only around a box of the window.
func (t *wideTiles) judge(turn *wideTurn, occupied, inside image.Rectangle) {
	c := turn.counter
	clear(t.born)
	if c.bornInEmptySpace {
		for i := range t.born {
			t.born[i] = ^uint64(0)
		}
	}
	counted := occupied.Inset(-t.Margin).Sub(image.Pt(t.Margin, t.Margin)).Intersect(inside)
	if occupied.Empty() || counted.Empty() {
		return
	}
	left, right := counted.Min.X&^(laneGroup-1), (counted.Max.X+laneGroup-1)&^(laneGroup-1)
	c.start(turn.cells, t.windowWords, occupied.Min.Y, left, right)
	for y := counted.Min.Y; y < counted.Max.Y; y++ {
		from, to := y*t.RowWords+left/64, y*t.RowWords+right/64
		c.descendTo(y + t.Margin)
		t.markRow(t.born[from:to], y, c, c.birth)
		t.markRow(t.survive[from:to], y, c, c.survival)
	}
}

func (t *wideTiles) markRow(cells []uint64, y int, c *counter, thresholds []uint64) {
	c.mark(cells, c.counts[0].latest, thresholds)
	if len(c.counts) > 1 {
		c.mark(t.spare[:len(cells)], c.counts[1].latest, thresholds)
		down := t.pointingDown[y%2]
		for i := range cells {
			cells[i] = cells[i]&down | t.spare[i]&^down
		}
	}
}

// update writes word i of some rows in every plane, and returns the columns that changed.
func (t *wideTiles) update(tile []uint64, i, top, bottom int, inside image.Rectangle) (changed uint64) {
	from, to := min(max(top, inside.Min.Y), bottom), max(min(bottom, inside.Max.Y), top)
	for _, rows := range [2][2]int{{top, from}, {to, bottom}} {
		for y := rows[0]; y < rows[1]; y++ {
			for at := y*t.RowWords + i; at < len(tile); at += t.Side * t.RowWords {
				changed, tile[at] = changed|tile[at], 0
			}
		}
	}
	keep, shift := RowMask(inside.Min.X-64*i, inside.Max.X-64*i), uint(t.Margin)
	alive, born, survive := t.alive, t.born, t.survive
	at, end, step := from*t.RowWords+i, to*t.RowWords, t.RowWords
	in, inStep := (from+t.Margin)*t.windowWords+t.Margin/64+i, t.windowWords
	if t.Planes > 1 {
		for ; at < end; at, in = at+step, in+inStep {
			changed |= t.updateStates(tile, at, in, keep)
		}
		return changed
	}
	for ; at < end; at, in = at+step, in+inStep {
		cells := straddle(alive[in], alive[in+1], shift)
		next := (born[at]&^cells | survive[at]&cells) & keep
		changed, tile[at] = changed|(tile[at]^next), next
	}
	return changed
}

// updateStates writes a word of the tile in every plane, from the window's word in and the next.
func (t *wideTiles) updateStates(tile []uint64, at, in int, keep uint64) (changed uint64) {
	var state [8]uint64
	occupied, oldest, shift := uint64(0), ^uint64(0), uint(t.Margin)
	for plane, window := range t.window {
		state[plane] = straddle(window[in], window[in+1], shift)
		occupied |= state[plane]
		if (t.states-1)>>plane&1 != 0 {
			oldest &= state[plane]
		}
	}
	lives := t.born[at]&^occupied | t.survive[at]&straddle(t.alive[in], t.alive[in+1], shift)
	carry := occupied &^ lives
	for plane := range t.Planes {
		next := ((state[plane]^carry)&^oldest | lives) & keep
		carry, lives = carry&state[plane], 0
		word := &tile[plane*t.Side*t.RowWords+at]
		changed, *word = changed|(*word^next), next
	}
	return changed
}
