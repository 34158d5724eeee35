// Package quad stores cells as an immutable quadtree in which equal squares are stored once.
// It is the form in which patterns pass between files, engines and pictures.
package quad

import (
	"math/big"
	"math/bits"
	"slices"

	"example.com/conway/internal/base/say"
)

const (
	// LeafLevel is the level of a leaf. A square of level k is 2^k cells wide.
	LeafLevel = 5
	// LeafSide is the width of a leaf in cells.
	LeafSide = 1 << LeafLevel
	// MaxLevel limits the depth of a tree, and so the size of its coordinates and population.
	MaxLevel = 8192
	// NearLevel is the deepest tree whose coordinates, taken from its centre, fit an int64 with room to spare.
	NearLevel = 62
)

// ErrMemory reports that cells do not fit the memory allowed for them.
var ErrMemory = say.Error("not enough memory")

// An ID names a square within its tree. Zero is the empty square of any level.
type ID uint32

const leafTag ID = 1 << 31

// IsLeaf reports whether id names a leaf that is not empty.
func (id ID) IsLeaf() bool { return id&leafTag != 0 }

// A Node lists the quarters of a square: north-west, north-east, south-west, south-east.
type Node [4]ID

// A Leaf holds LeafSide rows for each bit plane, lowest plane first. Bit 0 of a row is its leftmost cell.
type Leaf []uint32

// Row returns the cells of row y that are in any state but 0.
func (l Leaf) Row(y int) uint32 {
	var row uint32
	for i := y; i < len(l); i += LeafSide {
		row |= l[i]
	}
	return row
}

// Population counts the cells that are not in state 0.
func (l Leaf) Population() (cells int) {
	for y := range LeafSide {
		cells += bits.OnesCount32(l.Row(y))
	}
	return cells
}

// State returns the state of one cell.
func (l Leaf) State(x, y int) uint8 {
	var state uint8
	for plane := range len(l) / LeafSide {
		state |= uint8(l[plane*LeafSide+y]>>x&1) << plane
	}
	return state
}

// SetState changes one cell.
func (l Leaf) SetState(x, y int, state uint8) {
	for plane := range len(l) / LeafSide {
		row := &l[plane*LeafSide+y]
		*row = *row&^(1<<x) | uint32(state>>plane&1)<<x
	}
}

// squares holds leaves and nodes, each after its quarters. The first of each is empty.
type squares struct {
	planes int
	leaves []uint32
	nodes  []Node
}

// Leaf returns the cells of a leaf. The caller must not change them.
func (s *squares) Leaf(id ID) Leaf {
	words := s.planes * LeafSide
	return s.leaves[int(id&^leafTag)*words:][:words]
}

// Node returns the quarters of a square above the leaves.
func (s *squares) Node(id ID) Node {
	if id == 0 {
		return Node{}
	}
	return s.nodes[id]
}

// Planes is the number of bits that hold a cell's state.
func (s *squares) Planes() int { return max(s.planes, 1) }

// Bytes is the memory that the squares take.
func (s *squares) Bytes() int64 { return int64(4*len(s.leaves) + 16*len(s.nodes)) }

// Distinct counts the leaves and nodes that are stored.
func (s *squares) Distinct() (leaves, nodes int) { return s.leafCount(), len(s.nodes) }

// Straddle fills a leaf with the cells of a block of four, from dx, dy onward. Both are below LeafSide.
func (s *squares) Straddle(leaf Leaf, block Node, dx, dy int) {
	four := [4]Leaf{s.Leaf(block[0]), s.Leaf(block[1]), s.Leaf(block[2]), s.Leaf(block[3])}
	for i := range leaf {
		y := i%LeafSide + dy
		pair, row := four[y/LeafSide*2:], i&^(LeafSide-1)+y%LeafSide
		leaf[i] = uint32((uint64(pair[0][row]) | uint64(pair[1][row])<<LeafSide) >> dx)
	}
}

func (s *squares) leafCount() int { return len(s.leaves) / (s.Planes() * LeafSide) }

// A Tree is a finite set of cells on the infinite board. The zero Tree is empty.
type Tree struct {
	squares
	root  ID
	level int
	x, y  *big.Int
}

// Root returns the square that holds every cell, and its level, which is above LeafLevel.
func (t Tree) Root() (ID, int) { return t.root, max(t.level, LeafLevel+1) }

// Empty reports whether every cell is in state 0.
func (t Tree) Empty() bool { return t.root == 0 }

// Centre returns the place on the board of the top-left cell of the root's south-east quarter.
// Coordinates of type int64 in this package count from there.
func (t Tree) Centre() (x, y *big.Int) {
	if t.x == nil {
		return new(big.Int), new(big.Int)
	}
	return new(big.Int).Set(t.x), new(big.Int).Set(t.y)
}

// Moved returns the same cells, moved across the board.
func (t Tree) Moved(dx, dy *big.Int) Tree {
	x, y := t.Centre()
	t.x, t.y = x.Add(x, dx), y.Add(y, dy)
	return t
}

// Equal reports whether two trees hold the same cells in the same places.
func Equal(a, b Tree) bool {
	if a.Empty() || b.Empty() {
		return a.Empty() == b.Empty()
	}
	b = b.Recentred(a.Centre())
	twins := map[ID]ID{0: 0}
	var same func(p, q ID) bool
	same = func(p, q ID) bool {
		twin, seen := twins[p]
		if seen || q == 0 {
			return seen && twin == q
		}
		twins[p] = q
		if p.IsLeaf() {
			m, n := a.Leaf(p), b.Leaf(q)
			both, set := min(len(m), len(n)), func(row uint32) bool { return row != 0 }
			return slices.Equal(m[:both], n[:both]) && !slices.ContainsFunc(m[both:], set) && !slices.ContainsFunc(n[both:], set)
		}
		m, n := a.Node(p), b.Node(q)
		return same(m[0], n[0]) && same(m[1], n[1]) && same(m[2], n[2]) && same(m[3], n[3])
	}
	return a.level == b.level && same(a.root, b.root)
}
