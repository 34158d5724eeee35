package workbench

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/pattern"
)

// MaxFrameSide and MaxFrameDots limit a frame. An 8K screen at two pixels a dot is within them.
const (
	MaxFrameSide = 8192
	MaxFrameDots = 1 << 24
)

// A Window is Width by Height dots of 2^Zoom by 2^Zoom cells, from the dot that holds the cell at X, Y.
type Window struct {
	X, Y                *big.Int
	Width, Height, Zoom int
}

// A Frame is what a window shows.
type Frame struct {
	pattern.Raster
	// Marks and Values, unless nil, say more of each cell. Their meaning depends on the view.
	Marks  []Mark
	Values []uint16
	// Objects names what the Shapes view found. A cell's value is its object's place here, counted from 1.
	Objects []Object
	// Note says why a view has no marks.
	Note say.Message
}

// A Mark is a cell's fate or the kind of its object. It is 0 where there is nothing to say.
type Mark = uint8

// The marks. The page lists them in the same order.
const (
	Born Mark = iota + 1
	Survives
	Dies
	Changes
	StillLife
	Oscillator
	Spaceship
	Gun
	Unsettled
)

// An Object is a labelled group of cells.
type Object struct {
	Name   say.Message `json:"name"`
	Period int64       `json:"period"`
	DX     int64       `json:"dx"`
	DY     int64       `json:"dy"`
}

// Draw returns the cells in a window. Its cost depends on the window, not on the pattern.
func Draw(cells pattern.Cells, w Window) (*Frame, error) {
	if min(w.Width, w.Height) < 1 || max(w.Width, w.Height) > MaxFrameSide || w.Width*w.Height > MaxFrameDots {
		return nil, fmt.Errorf("a frame has 1 to %d dots each way, and at most %d in all", MaxFrameSide, MaxFrameDots)
	}
	if w.Zoom < 0 || w.Zoom > quad.MaxLevel {
		return nil, fmt.Errorf("the zoom must be from 0 to %d", quad.MaxLevel)
	}
	return &Frame{Raster: cells.Raster(w.X, w.Y, w.Width, w.Height, w.Zoom)}, nil
}

// Append appends the states, then any marks, then any values, low byte first.
// Packed states, which must be 0 or 1, take a bit each, lowest first.
func (f *Frame) Append(out []byte, packed bool) []byte {
	if packed {
		out = appendBits(out, f.States)
	} else {
		out = append(out, f.States...)
	}
	out = append(out, f.Marks...)
	for _, value := range f.Values {
		out = binary.LittleEndian.AppendUint16(out, value)
	}
	return out
}

func appendBits(out, states []byte) []byte {
	// The product gathers the low bit of each byte in its top byte.
	gather := func(eight []byte) byte { return byte(binary.LittleEndian.Uint64(eight) * 0x0102040810204080 >> 56) }
	out = slices.Grow(out, len(states)/8+1)
	for ; len(states) >= 8; states = states[8:] {
		out = append(out, gather(states))
	}
	if len(states) > 0 {
		var last [8]byte
		copy(last[:], states)
		out = append(out, gather(last[:]))
	}
	return out
}
