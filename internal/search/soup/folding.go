package soup

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strings"
)

// A square is the 256 bits of a hash, which fill the south-east quarter of a soup.
type square [quarter]uint16

func (q *square) transposed() (t square) {
	for y, row := range q {
		for ; row != 0; row &= row - 1 {
			t[bits.TrailingZeros16(row)] |= 1 << y
		}
	}
	return t
}

// folded mirrors the triangle on and above the diagonal onto the one below.
func (q *square) folded() square {
	f := q.transposed()
	for y := range f {
		below := uint16(1)<<y - 1
		f[y] = f[y]&below | q[y]&^below
	}
	return f
}

// A mirror is how a square is reflected across one axis.
type mirror int

const (
	none mirror = iota
	// odd runs through the square's first cells, and even beside them.
	odd
	even
)

func (r *Rows) add(q *square, leftward, upward mirror) {
	for y, row := range q {
		cells, at := uint32(row)<<quarter, quarter+y
		if leftward != none {
			cells = uint32(bits.Reverse16(row)) << (even - leftward)
		}
		if upward != none {
			at = quarter - y - int(upward-odd)
		}
		r[at] |= cells
	}
}

// A folding makes a soup from one square and its images under the symmetries of the square grid.
type folding struct {
	name             string
	leftward, upward mirror
	// diagonal folds the square. With sides, the quarters beside it are filled too; with turned, from its transpose.
	diagonal, sides, turned bool
	// squaresOnly is set if it has a quarter turn or a mirror along the rows, which hexagons lack.
	squaresOnly bool
}

var foldings = []folding{
	{name: "C1"},
	{name: "C2_1", leftward: odd, upward: odd},
	{name: "C2_2", leftward: even, upward: odd},
	{name: "C2_4", leftward: even, upward: even},
	{name: "C4_1", leftward: odd, upward: odd, sides: true, turned: true, squaresOnly: true},
	{name: "C4_4", leftward: even, upward: even, sides: true, turned: true, squaresOnly: true},
	{name: "D2_+1", upward: odd, squaresOnly: true},
	{name: "D2_+2", upward: even, squaresOnly: true},
	{name: "D2_x", diagonal: true},
	{name: "D4_+1", leftward: odd, upward: odd, sides: true, squaresOnly: true},
	{name: "D4_+2", leftward: even, upward: odd, sides: true, squaresOnly: true},
	{name: "D4_+4", leftward: even, upward: even, sides: true, squaresOnly: true},
	{name: "D4_x1", leftward: odd, upward: odd, sides: true, turned: true, diagonal: true},
	{name: "D4_x4", leftward: even, upward: even, sides: true, turned: true, diagonal: true},
	{name: "D8_1", leftward: odd, upward: odd, sides: true, diagonal: true, squaresOnly: true},
	{name: "D8_4", leftward: even, upward: even, sides: true, diagonal: true, squaresOnly: true},
}

func (f *folding) rows(id []byte) (s Rows) {
	var main square
	hash := sha256.Sum256(id)
	for i := range main {
		main[i] = bits.Reverse16(binary.BigEndian.Uint16(hash[2*i:]))
	}
	// Catagolue keeps this exception for the seeds of one release of apgsearch.
	if f.name == "C2_2" && !strings.HasPrefix(string(id), "l_") {
		main = main.transposed()
	}
	side := main
	if f.turned {
		side = main.transposed()
	}
	if f.diagonal {
		main, side = main.folded(), side.folded()
	}
	s.add(&main, none, none)
	s.add(&main, f.leftward, f.upward)
	if f.sides {
		s.add(&side, f.leftward, none)
		s.add(&side, none, f.upward)
	}
	return s
}

// mirror swaps left and right.
func (r *Rows) mirror() {
	for y, row := range r {
		r[y] = bits.Reverse32(row)
	}
}
