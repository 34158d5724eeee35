// Package treestep advances a quadtree by a few generations, straight into a new quadtree.
//
// It steps each distinct square once, with whichever of its neighbours have cells near enough to matter. Unlike
// HashLife it remembers nothing, and unlike the other engines it needs no conversion to load or to take a snapshot.
// That makes it the quickest way to show one generation after another of a large pattern that repeats itself.
package treestep

import (
	"math/big"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/engine"
	"example.com/conway/internal/engine/kernel"
)

// LongestStride is the most generations that one pass over the tree can advance, at range 1.
const LongestStride = quad.LeafSide / 2

// Runs reports whether a kernel steps leaves as large as the tree's.
func Runs(k *kernel.Kernel) bool { return k.NewLeafStepper != nil && !k.CellByCell }

// An Engine holds a tree. It can hold, read and edit the cells of any rule, and advance those whose kernel it Runs.
type Engine struct {
	kernel   *kernel.Kernel
	pass     *pass // nil until the first stride
	maxBytes int64
	cells    quad.Tree
	odd      bool

	// edits, unless nil, holds the cells under root, with the squares that edits have left behind.
	edits *quad.Store
	root  quad.Root
	// tidyAt is the size of that store at which those squares are dropped.
	tidyAt int64
}

var _ engine.Engine = (*Engine)(nil)

// New returns an empty engine whose strides take at most maxBytes.
func New(k *kernel.Kernel, maxBytes int64) *Engine { return &Engine{kernel: k, maxBytes: maxBytes} }

// Load takes the tree as it is, and never fails.
func (e *Engine) Load(cells quad.Tree, odd bool) error {
	e.cells, e.odd, e.edits = cells, odd, nil
	return nil
}

// Stride makes one pass over the tree.
func (e *Engine) Stride(limit *big.Int, stop func() bool) (*big.Int, error) {
	e.cells = e.kernel.Aligned(e.cells)
	_, level := e.cells.Root()
	if level > quad.NearLevel {
		return new(big.Int), engine.ErrTooWide
	}
	generations := LongestStride >> e.kernel.ReachLevel
	if limit.Cmp(big.NewInt(int64(generations))) < 0 {
		generations = int(limit.Int64())
	}
	if e.pass == nil {
		e.pass = newPass(e.kernel, e.maxBytes)
	}
	if e.cells.Planes() < e.kernel.Tile.Planes {
		e.cells = e.cells.Limited(1 << e.kernel.Tile.Planes) // which adds the planes that the kernel reads
	}
	p := e.pass
	p.begin(e.cells, generations, e.odd && e.kernel.Alternates, stop)
	next := p.advanceTree()
	if p.full {
		return new(big.Int), quad.ErrMemory
	}
	if p.stopped {
		return new(big.Int), nil
	}
	return big.NewInt(int64(generations)), e.Load(next, e.odd != (generations%2 == 1))
}

// Population counts the cells that are not in state 0.
func (e *Engine) Population() *big.Int { return e.cells.Population() }

// Snapshot costs nothing, since the tree is immutable.
func (e *Engine) Snapshot() quad.Tree { return e.cells }

// Within copies the cells of a box.
func (e *Engine) Within(box quad.Box) quad.Tree { return e.cells.Within(box) }

// Replace copies the tree once for a whole run of edits, each of which then adds only the squares that it changes.
func (e *Engine) Replace(box quad.Box, cells quad.Tree) error {
	const slack = 1 << 16
	if e.edits == nil || e.edits.Bytes() > e.tidyAt {
		e.edits = quad.NewStore(e.kernel.Tile.Planes)
		e.root = quad.Add(e.edits, e.cells)
		e.tidyAt = 2*e.edits.Bytes() + slack
	}
	e.root = quad.Replace(e.edits, e.root, box, cells)
	e.cells = e.edits.Tree(e.root.ID, e.root.Level, e.root.X, e.root.Y)
	return nil
}

// Bytes is the memory of the tree and of the last pass.
func (e *Engine) Bytes() int64 {
	if e.pass == nil {
		return e.cells.Bytes()
	}
	return e.cells.Bytes() + e.pass.bytes()
}

// Close leaves the tree to the garbage collector.
func (e *Engine) Close() { e.cells, e.edits, e.pass = quad.Tree{}, nil, nil }
