package heap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/conway/games/internal/misere"
	"example.com/conway/games/internal/octal"
	"example.com/conway/games/nim"
	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/base/say"
)

// DefaultBudget is some seconds of work, and a few hundred megabytes at most.
const DefaultBudget = 3_000_000_000

// ErrBudget is wrapped by the error for a position that a larger budget might solve.
var ErrBudget = say.Error("out of budget")

// publicError turns the engines' own error for a spent budget into ErrBudget.
func publicError(err error) error {
	if errors.Is(err, octal.ErrBudget) {
		return ErrBudget
	}
	return err
}

// Options adjusts a [Solver] or [Game.Quotient]. The zero value is normal play with the default budget.
type Options struct {
	Misere   bool                // the player who makes the last move loses
	Budget   int64               // the steps that a call may spend on each of values, a quotient and a search
	Progress func(spent float64) // if set, is often told what share of the budget has gone
}

// A Solver answers positions of one game and remembers its work between calls.
// The zero Solver is for Nim. It is not safe for concurrent use.
type Solver struct {
	game    Game
	options Options
	values  *octal.Generator
	prover  *misere.Prover
	stuck   setback
	search  *search
}

// A Solution says who wins a position and how.
type Solution struct {
	Wins      bool       // whether the player to move wins
	Moves     []Move     // the winning moves
	Truncated bool       // whether there are winning moves beyond those
	Values    []*big.Int // each heap's Sprague–Grundy value, where the outcome follows from those alone
	Reason    string     // a sentence on how the answer was found

	reason say.Message
}

// NewSolver returns a solver for a game.
func NewSolver(game Game, options Options) *Solver {
	return &Solver{game: game, options: options}
}

// A task is one call of Solve.
type task struct {
	Solution
	ctx      context.Context
	heaps    []*big.Int
	maxMoves int
}

// found records a winning move and reports whether to look for more.
func (t *task) found(move Move) bool {
	t.Wins = true
	t.Truncated = len(t.Moves) >= t.maxMoves
	if !t.Truncated {
		t.Moves = append(t.Moves, move)
	}
	return !t.Truncated && t.ctx.Err() == nil
}

// largestHeap returns MaxHeap+1 for any heap beyond MaxHeap.
func (t *task) largestHeap() (largest int) {
	for _, heap := range t.heaps {
		if !heap.IsInt64() {
			return MaxHeap + 1
		}
		largest = max(largest, int(min(heap.Int64(), MaxHeap+1)))
	}
	return largest
}

// Solve finds the outcome of a position and its winning moves, up to maxMoves of them. With 0 it lists none.
func (s *Solver) Solve(ctx context.Context, heaps []*big.Int, maxMoves int) (Solution, error) {
	if err := s.game.CheckPosition(heaps); err != nil {
		return Solution{}, err
	}
	t := &task{ctx: ctx, heaps: heaps, maxMoves: maxMoves}
	var err error
	switch s.game.family {
	case plainNim:
		err = solveNim(t, s.options.Misere)
	case wythoff:
		solveWythoff(t, s.options.Misere)
	case moore:
		err = solveMoore(t, s.game.maxHeaps, s.options.Misere)
	case takeAndBreak:
		err = s.solveTakeAndBreak(t)
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Solution{}, err
	}
	if !t.Wins && !s.game.CanMove(heaps) {
		t.Wins = s.options.Misere
	}
	return t.Solution, nil
}

// valueRule is the Reason of a game whose heaps play like those of Nim.
func valueRule(misere bool) say.Message {
	meaning := say.Text("Each heap plays like a Nim heap whose size is its value.")
	if misere {
		return say.Join(meaning, say.Text("While some value is above 1, a position is lost exactly when the nim-sum of the values "+
			"is 0. Once none is, it is lost exactly when the nim-sum is 1."))
	}
	return say.Join(meaning, say.Text("A position is lost exactly when the nim-sum of the values is 0."))
}

func solveNim(t *task, misere bool) error {
	solution, err := nim.Solve(t.heaps, nim.Rules{Misere: misere})
	if err != nil {
		return err
	}
	t.explain(valueRule(misere))
	t.Values = slices.Clone(t.heaps)
	for _, move := range solution.Moves {
		if !t.found(Move{leave(move.Heap, new(big.Int).Sub(t.heaps[move.Heap], move.Take))}) {
			break
		}
	}
	return nil
}

func (s *Solver) solveTakeAndBreak(t *task) error {
	rules, misere := s.game.rules, s.options.Misere
	if misere && !rules.IsSubtraction() {
		return s.solveWild(t)
	}
	if err := s.reach(t); err != nil {
		return err
	}
	normal := newSum(t, rules, normalPlay{s.values})
	t.explain(valueRule(misere))
	for _, value := range normal.elements {
		t.Values = append(t.Values, big.NewInt(int64(value)))
	}
	if misere {
		newSum(t, rules, tamePlay{s.values}).solve()
	} else {
		normal.solve()
	}
	return nil
}

// reach computes values until they cover every heap of the task.
func (s *Solver) reach(t *task) error {
	if s.values == nil {
		s.values = octal.NewGenerator(s.game.rules)
	}
	last := t.largestHeap()
	tooLarge := last > MaxHeap
	if s.game.rules.Unequal && tooLarge {
		return fmt.Errorf("%v has no known period, so its heaps are limited to %s", s.game, humanize.Comma(MaxHeap))
	}
	err := s.values.Extend(t.ctx, min(last, MaxHeap), s.options.budget(), func(_ int, steps int64) { s.options.report(steps) })
	reached := prose.Count(len(s.values.Values) - 1)
	switch {
	case errors.Is(err, octal.ErrBudget):
		return fmt.Errorf("%w: the values of %v reach heap %s with no period proved, and heap %s is beyond them",
			ErrBudget, s.game, reached, count.Format(slices.MaxFunc(t.heaps, (*big.Int).Cmp)))
	case err == nil && tooLarge && s.values.Period == 0:
		return fmt.Errorf("%v has no period proved by heap %s, which is the limit", s.game, reached)
	}
	return err
}

func (o Options) report(steps int64) {
	if o.Progress != nil {
		o.Progress(float64(steps) / float64(o.budget()))
	}
}

func (o Options) budget() int64 { return cmp.Or(o.Budget, DefaultBudget) }
