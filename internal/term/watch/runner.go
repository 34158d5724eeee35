package watch

import (
	"context"
	"math/big"
	"sync/atomic"

	"example.com/conway/life"
	"example.com/conway/pattern"
)

// A frame is a generation with all that the screen needs, so that drawing never waits for the engine.
type frame struct {
	cells                  pattern.Cells
	generation, population *big.Int
	box                    pattern.Box
	occupied               bool
	// err is why the engine stopped short, if it did.
	err error
}

// A runner takes a universe to any generation from the pattern's own. It goes back by starting again,
// unless the rule is reversible, and then it has no first generation.
type runner struct {
	start      *pattern.Pattern
	options    life.Options
	reversible bool
	universe   atomic.Pointer[life.Universe]
}

func (r *runner) restart() error {
	universe, err := life.New(r.start, r.options)
	if err != nil {
		return err
	}
	if old := r.universe.Swap(universe); old != nil {
		old.Close()
	}
	return nil
}

// generation may be called while reach runs.
func (r *runner) generation() *big.Int { return r.universe.Load().Generation() }

// reach returns the frame of a generation, or the one it had come to when ctx ended or the engine failed.
func (r *runner) reach(ctx context.Context, generation *big.Int) frame {
	var f frame
	if generation.Cmp(r.generation()) < 0 && !r.reversible {
		f.err = r.restart()
	}
	universe := r.universe.Load()
	if f.err == nil {
		err := universe.Advance(ctx, new(big.Int).Sub(generation, r.generation()))
		if ctx.Err() == nil {
			f.err = err
		}
	}
	now := universe.Snapshot()
	f.cells, f.generation, f.population = now.Cells, now.Generation, now.Cells.Population()
	f.box, f.occupied = f.cells.Bounds()
	return f
}
