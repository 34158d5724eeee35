package apgcode

import (
	"math/bits"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
)

// A layering says in which of a code's layers each state lies. It is the number of states of a Generations rule,
// or plainBits for any other.
//
// Catagolue gives a Generations rule one layer for the live cells and one for all that are dying. The later layers
// hold, in binary, the dying states that each of those has still to go through.
type layering int

// plainBits has a layer for each bit of the state.
const plainBits layering = 0

const (
	liveLayer, dyingLayer = 1, 2
	// agesShift is the first layer of a dying cell's count.
	agesShift = 2
)

// HasTwoSpellings reports whether Catagolue's layers for a rule are other than the bits of its states.
func HasTwoSpellings(def *ruledef.Def) bool { return layeringOf(def) > 3 }

func layeringOf(def *ruledef.Def) layering {
	if def.States == 2 {
		return plainBits
	}
	if _, isTable := def.Form().(ruledef.TableForm); isTable || !ages(def, 2) || !ages(def, def.States-1) {
		return plainBits
	}
	return layering(def.States)
}

// ages reports whether a lone cell in a state is dead and passes to the next.
func ages(def *ruledef.Def, state int) bool {
	alone := func(dx, dy int) uint8 {
		if dx == 0 && dy == 0 {
			return uint8(state)
		}
		return 0
	}
	return !def.IsAlive(uint8(state)) && int(def.Next(ruledef.Parity{}, alone)) == (state+1)%def.States
}

// most is the number of layers that any code may have.
func (l layering) most() int {
	if l == plainBits {
		return 8
	}
	return agesShift + 8
}

// of returns a bit for each layer that a state lies in.
func (l layering) of(state uint8) uint16 {
	if l == plainBits || state < 2 {
		return uint16(state)
	}
	return uint16(int(l)-1-int(state))<<agesShift | dyingLayer
}

// state undoes of, and reports false if no state lies in just those layers.
func (l layering) state(layers uint16) (uint8, bool) {
	if l == plainBits || layers == liveLayer {
		return uint8(layers), true
	}
	state := int(l) - 1 - int(layers>>agesShift)
	return uint8(state), layers&(liveLayer|dyingLayer) == dyingLayer && state >= 2
}

// count is the number of layers up to the last that has any of some cells, and at least 1.
func (l layering) count(cells shape.Shape) int {
	var used uint16 = liveLayer
	for _, c := range cells {
		used |= l.of(c.State)
	}
	return bits.Len16(used)
}
