// Package engine says what an algorithm that advances cells must do. The packages below it are those algorithms,
// the kernels that they call and the memory that they use. Package life chooses among them.
package engine

import (
	"math/big"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
)

// ErrTooWide reports cells that lie too far apart for an engine to number them.
var ErrTooWide = say.Error("the pattern is more than 2^61 cells across")

// An Engine holds cells under one rule, and advances them. All engines give the same cells. It serves one goroutine.
//
// A method that fails with quad.ErrMemory or ErrTooWide leaves the cells to another engine, which may have room.
type Engine interface {
	// Load replaces the cells, which may have more or fewer planes than the kernel. Odd is the parity of their
	// generation. After a failure the engine holds no cells.
	Load(cells quad.Tree, odd bool) error
	// Stride advances by as many generations as suit the engine, up to limit, and returns how many.
	// It must not keep or change limit.
	// It asks stop often, and if told to stop it may return 0. After a failure the cells can still be read.
	Stride(limit *big.Int, stop func() bool) (*big.Int, error)

	// Population counts the cells that are not in state 0.
	Population() *big.Int
	// Snapshot copies all the cells.
	Snapshot() quad.Tree
	// Within copies the cells of a box, at a cost that depends on the box alone.
	Within(box quad.Box) quad.Tree
	// Replace empties a box and puts cells there, at a cost that depends on the box alone. The cells must lie within
	// the box, and suit the rule. After a failure the cells outside the box can still be read.
	Replace(box quad.Box, cells quad.Tree) error

	// Bytes is about the memory that the engine takes.
	Bytes() int64
	// Close frees that memory at once. The engine must not be used again.
	Close()
}
