package kernel

import (
	"image"
	"math/bits"
	"slices"
)

// A wideWindow is the cells that a step of a wide tile reads, in rows of so many words.
// It goes down columns of words, since a row has too few of them for a loop to pay.
type wideWindow struct {
	shape    TileShape
	rowWords int
	planes   [][]uint64
	// alive has the cells in state 1. With more than two states, dying has those above it and oldest those in the last.
	alive, dying, oldest []uint64
	lastState            int
}

func newWideWindow(shape TileShape, states int) *wideWindow {
	side := shape.Side + 2*shape.Margin
	w := &wideWindow{shape: shape, rowWords: (side + 63) / 64, lastState: states - 1}
	size := side * w.rowWords
	w.planes = slices.Collect(slices.Chunk(make([]uint64, shape.Planes*size), size))
	w.alive = w.planes[0]
	if shape.Planes > 1 {
		w.alive, w.dying, w.oldest = make([]uint64, size), make([]uint64, size), make([]uint64, size)
	}
	return w
}

func (w *wideWindow) load(tiles [2][2][]uint64, skip int) {
	tileSide, tileWords := w.shape.Side, w.shape.RowWords
	side, upperWords := tileSide+2*w.shape.Margin, (tileSide-skip)*w.rowWords
	for n, plane := range w.planes {
		// column is a word of two tiles side by side, from a row down.
		column := func(pair [2][]uint64, word, y int) []uint64 {
			word = min(word, 2*tileWords-1)
			return pair[word/tileWords][(n*tileSide+y)*tileWords+word%tileWords:]
		}
		for i := range w.rowWords {
			word, shift, mask := skip/64+i, uint(skip%64), RowMask(0, side-64*i)
			w.loadColumn(plane[i:upperWords], column(tiles[0], word, skip), column(tiles[0], word+1, skip), shift, mask)
			w.loadColumn(plane[upperWords+i:], column(tiles[1], word, 0), column(tiles[1], word+1, 0), shift, mask)
		}
	}
	if len(w.planes) > 1 {
		w.sortByAge()
	}
}

//go:noinline
func (w *wideWindow) loadColumn(column, low, high []uint64, shift uint, mask uint64) {
	toStep, fromStep := uint(w.rowWords), uint(w.shape.RowWords)
	for to, from := uint(0), uint(0); to < uint(len(column)); to, from = to+toStep, from+fromStep {
		column[to] = straddle(low[from], high[from], shift) & mask
	}
}

// straddle returns the 64 cells that start so far into the first of two words.
func straddle(low, high uint64, shift uint) uint64 {
	firsts := uint64(1)<<(shift%64) - 1
	return bits.RotateLeft64(low&^firsts|high&firsts, -int(shift))
}

func (w *wideWindow) sortByAge() {
	top := w.planes[len(w.planes)-1]
	alive, dying, oldest := w.alive[:len(top)], w.dying[:len(top)], w.oldest[:len(top)]
	copy(dying, top)
	copy(oldest, top)
	for n, plane := range w.planes[1 : len(w.planes)-1] {
		ignored := uint64(w.lastState>>(n+1)&1) - 1
		for i, word := range plane[:len(top)] {
			dying[i] |= word
			oldest[i] &= word | ignored
		}
	}
	ignored := uint64(w.lastState&1) - 1
	for i, word := range w.planes[0][:len(top)] {
		alive[i] = word &^ dying[i]
		oldest[i] &= word | ignored
	}
}

func (w *wideWindow) findStates(cells []uint64, states []int) {
	clear(cells)
	for _, state := range states {
		for i := range cells {
			var differs uint64
			for n, plane := range w.planes {
				differs |= plane[i] ^ -uint64(state>>n&1)
			}
			cells[i] |= ^differs
		}
	}
}

// boxOf is counted from the window's corner.
func (w *wideWindow) boxOf(cells []uint64) (box image.Rectangle) {
	first := slices.IndexFunc(cells, func(word uint64) bool { return word != 0 })
	if first < 0 {
		return box
	}
	last := len(cells) - 1
	for cells[last] == 0 {
		last--
	}
	box.Min.Y, box.Max.Y = first/w.rowWords, last/w.rowWords+1
	rows := cells[box.Min.Y*w.rowWords : box.Max.Y*w.rowWords]
	column := func(i int) (found uint64) {
		for ; i < len(rows); i += w.rowWords {
			found |= rows[i]
		}
		return found
	}
	left, right := 0, w.rowWords-1
	for column(left) == 0 {
		left++
	}
	for column(right) == 0 {
		right--
	}
	box.Min.X, box.Max.X = 64*left+bits.TrailingZeros64(column(left)), 64*right+bits.Len64(column(right))
	return box
}

// middle returns a plane from where a column of the tile's words begins, and how many cells into its first word that is.
func (w *wideWindow) middle(plane []uint64, word int) (from []uint64, shift uint) {
	margin := w.shape.Margin
	return plane[margin*w.rowWords+margin/64+word:], uint(margin % 64)
}
