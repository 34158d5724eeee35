package heap

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"example.com/conway/internal/base/prose"
)

// A Move changes one heap or, in Wythoff's game and Moore's Nim, several, in order of index.
type Move []Change

// A Change replaces the heap with this index, counted from 0.
type Change struct {
	Heap   int
	Leaves []*big.Int // one size, which may be 0, or two for a split
}

func leave(heap int, sizes ...*big.Int) Change { return Change{heap, sizes} }

// taken is how many stones the change removes.
func (c Change) taken(heaps []*big.Int) *big.Int {
	taken := new(big.Int).Set(heaps[c.Heap])
	for _, size := range c.Leaves {
		taken.Sub(taken, size)
	}
	return taken
}

// Apply returns the position after a legal move. An emptied heap keeps its place, as 0.
func (m Move) Apply(heaps []*big.Int) []*big.Int {
	after, next := make([]*big.Int, 0, len(heaps)+1), 0
	for _, c := range m {
		after = append(append(after, heaps[next:c.Heap]...), c.Leaves...)
		next = c.Heap + 1
	}
	return append(after, heaps[next:]...)
}

// CheckMove returns nil if the move is legal, and otherwise says why not.
func (g Game) CheckMove(heaps []*big.Int, m Move) error {
	if err := g.CheckPosition(heaps); err != nil {
		return err
	}
	if len(m) == 0 {
		return errors.New("a move must change a heap")
	}
	for i, c := range m {
		switch {
		case c.Heap < 0 || c.Heap >= len(heaps):
			return fmt.Errorf("there is no heap %d", c.Heap+1)
		case i > 0 && c.Heap <= m[i-1].Heap:
			return fmt.Errorf("heap %d is named twice or out of order", c.Heap+1)
		}
		if err := g.checkChange(heaps, c); err != nil {
			return err
		}
	}
	most := g.heapsPerMove()
	if len(m) > most {
		return fmt.Errorf("a move may change at most %s", prose.Plural(most, "heap"))
	}
	if g.family == wythoff && len(m) == 2 && m[0].taken(heaps).Cmp(m[1].taken(heaps)) != 0 {
		return errors.New("a move in both heaps must take the same number from each")
	}
	return nil
}

func (g Game) heapsPerMove() int {
	if g.family == wythoff {
		return 2
	}
	return max(g.maxHeaps, 1)
}

func (g Game) checkChange(heaps []*big.Int, c Change) error {
	if len(c.Leaves) == 0 || len(c.Leaves) > 2 || slices.Contains(c.Leaves, nil) {
		return errors.New("a move must leave one size or two in place of a heap")
	}
	taken, split := c.taken(heaps), len(c.Leaves) == 2
	switch {
	case heaps[c.Heap].Sign() == 0:
		return fmt.Errorf("heap %d is empty", c.Heap+1)
	case split && len(g.rules.Split) == 0:
		return errors.New("this game does not allow splitting a heap")
	case split && (c.Leaves[0].Sign() <= 0 || c.Leaves[1].Sign() <= 0):
		return errors.New("each part of a split needs at least one stone")
	case taken.Sign() < 0 || c.Leaves[0].Sign() < 0:
		return fmt.Errorf("heap %d has only %v", c.Heap+1, heaps[c.Heap])
	case taken.Sign() == 0 && !split:
		return errors.New("a move must take at least one stone")
	case g.family != takeAndBreak:
		return nil
	case split && g.rules.Unequal && c.Leaves[0].Cmp(c.Leaves[1]) == 0:
		return errors.New("the two parts must differ")
	}
	takes, manner := g.rules.Shrink, "leaves one heap"
	if split {
		takes, manner = g.rules.Split, "splits a heap"
	} else if c.Leaves[0].Sign() == 0 {
		takes, manner = g.rules.Whole, "empties a heap"
	}
	switch {
	case len(takes) == 0:
		return fmt.Errorf("no move in this game %s", manner)
	case taken.IsInt64() && slices.Contains(takes, int(taken.Int64())):
		return nil
	case g.rules.IsSubtraction():
		return fmt.Errorf("a move must take %s, not %v", alternatives(takes), taken)
	}
	return fmt.Errorf("a move that %s must take %s, not %v", manner, alternatives(takes), taken)
}

// Moves yields every legal move from a position, those in a single heap first. They can be very many.
// It yields none if [Game.CheckPosition] refuses the heaps.
func (g Game) Moves(heaps []*big.Int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if g.CheckPosition(heaps) != nil {
			return
		}
		if g.family == takeAndBreak {
			for i, heap := range heaps {
				if !g.breaks(i, heap, yield) {
					return
				}
			}
			return
		}
		var filled []int
		for i, heap := range heaps {
			if heap.Sign() > 0 {
				filled = append(filled, i)
			}
		}
		for n := 1; n <= min(max(g.maxHeaps, 1), len(filled)); n++ {
			for chosen := range combinations(filled, n) {
				if !reductions(heaps, chosen, nil, yield) {
					return
				}
			}
		}
		if g.family == wythoff && len(filled) == 2 {
			for a, b := minus(heaps[0], 1), minus(heaps[1], 1); a.Sign() >= 0 && b.Sign() >= 0; a, b = minus(a, 1), minus(b, 1) {
				if !yield(Move{leave(0, a), leave(1, b)}) {
					return
				}
			}
		}
	}
}

// breaks yields the moves in one heap of a take-and-break game, and reports whether more are wanted.
func (g Game) breaks(index int, heap *big.Int, yield func(Move) bool) bool {
	// No caller can exhaust the moves of a heap this large, and a larger one has the same first moves.
	size := math.MaxInt
	if heap.IsInt64() {
		size = int(heap.Int64())
	}
	for small, large := range g.rules.Moves(size) {
		if !yield(breakMove(index, heap, small, size-small-large)) {
			return false
		}
	}
	return true
}

// breakMove takes stones from a heap and splits off small, unless that is 0.
func breakMove(index int, heap *big.Int, small, take int) Move {
	if small == 0 {
		return Move{leave(index, minus(heap, take))}
	}
	return Move{leave(index, big.NewInt(int64(small)), minus(heap, take+small))}
}

// reductions yields each way to extend a move by making all the chosen heaps smaller.
func reductions(heaps []*big.Int, chosen []int, start Move, yield func(Move) bool) bool {
	if len(chosen) == 0 {
		return yield(slices.Clone(start))
	}
	for size := minus(heaps[chosen[0]], 1); size.Sign() >= 0; size = minus(size, 1) {
		if !reductions(heaps, chosen[1:], append(start, leave(chosen[0], size)), yield) {
			return false
		}
	}
	return true
}

// combinations yields each choice of n items, in a slice that it reuses.
func combinations(items []int, n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		at, chosen := make([]int, n), make([]int, n)
		for i := range at {
			at[i], chosen[i] = i, items[i]
		}
		for yield(chosen) {
			i := n - 1
			for i >= 0 && at[i] == len(items)-n+i {
				i--
			}
			if i < 0 {
				return
			}
			for next := at[i] + 1; i < n; i, next = i+1, next+1 {
				at[i], chosen[i] = next, items[next]
			}
		}
	}
}

// CanMove reports whether the game goes on from a position.
func (g Game) CanMove(heaps []*big.Int) bool {
	for range g.Moves(heaps) {
		return true
	}
	return false
}

func minus(n *big.Int, k int) *big.Int {
	difference := big.NewInt(int64(k))
	return difference.Sub(n, difference)
}
