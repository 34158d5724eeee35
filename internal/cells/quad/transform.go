package quad

import (
	"math/bits"
	"slices"
)

// Mirrored returns the cells with left and right exchanged about the Centre.
func (t Tree) Mirrored() Tree {
	return rebuild(&t, t.top(), t.Planes(), change{
		node: func(n Node) Node { return Node{n[1], n[0], n[3], n[2]} },
		leaf: func(leaf Leaf) {
			for i, row := range leaf {
				leaf[i] = bits.Reverse32(row)
			}
		},
	})
}

// Transposed returns the cells with x and y exchanged about the Centre.
func (t Tree) Transposed() Tree {
	return rebuild(&t, t.top(), t.Planes(), change{
		node: func(n Node) Node { return Node{n[0], n[2], n[1], n[3]} },
		leaf: transposeLeaf,
	})
}

func transposeLeaf(leaf Leaf) {
	for plane := range slices.Chunk(leaf, LeafSide) {
		rows := [LeafSide]uint32(plane)
		clear(plane)
		for y, row := range rows {
			for ; row != 0; row &= row - 1 {
				plane[bits.TrailingZeros32(row)] |= 1 << y
			}
		}
	}
}

// Limited returns the cells that a rule of so many states has, in as many planes as that rule takes.
func (t Tree) Limited(states int) Tree {
	planes := bits.Len(uint(states - 1))
	if 1<<t.Planes() > states && int(t.MaxState()) >= states {
		t = rebuild(&t, t.top(), t.Planes(), change{leaf: func(leaf Leaf) { dropStatesFrom(leaf, states) }})
	}
	if t.Planes() == planes {
		return t
	}
	return rebuild(&t, t.top(), planes, change{})
}

func dropStatesFrom(leaf Leaf, first int) {
	for y := range LeafSide {
		for row := leaf.Row(y); row != 0; row &= row - 1 {
			x := bits.TrailingZeros32(row)
			if int(leaf.State(x, y)) >= first {
				leaf.SetState(x, y, 0)
			}
		}
	}
}

// Flattened returns the cells whose states are wanted, all in state 1.
func (t Tree) Flattened(wanted func(state uint8) bool) Tree {
	return t.Restated(2, func(state uint8) uint8 {
		if wanted(state) {
			return 1
		}
		return 0
	})
}

// Restated returns the cells in other states, which are those of a rule of so many. State 0 stays as it is.
func (t Tree) Restated(states int, restate func(state uint8) uint8) Tree {
	planes := max(t.Planes(), bits.Len(uint(states-1)))
	return rebuild(&t, t.top(), planes, change{leaf: func(leaf Leaf) {
		for y := range LeafSide {
			restateRow(leaf, y, restate)
		}
	}}).Limited(states)
}

// restateRow takes all the cells of one state at a time.
func restateRow(leaf Leaf, y int, restate func(state uint8) uint8) {
	for left := leaf.Row(y); left != 0; {
		state, alike := leaf.State(bits.TrailingZeros32(left), y), left
		for plane := range len(leaf) / LeafSide {
			alike &^= leaf[plane*LeafSide+y] ^ -uint32(state>>plane&1)
		}
		difference := state ^ restate(state)
		for plane := range len(leaf) / LeafSide {
			leaf[plane*LeafSide+y] ^= alike & -uint32(difference>>plane&1)
		}
		left &^= alike
	}
}
