package match

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"example.com/conway/games/heap"
	"example.com/conway/games/nim"
	"example.com/conway/games/nimber"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/match/heapplay"
	"example.com/conway/internal/match/heaptext"
)

// A heapPosition puts the heap solver's questions for any board that is made of heaps.
type heapPosition struct {
	table  Table
	game   heap.Game
	misere bool
	// solver is shared by the positions of one match.
	solver *heap.Solver
	heaps  []*big.Int
	// onBoard returns a move in the heaps as the board has it.
	onBoard func(heap.Move) Move
}

func newHeapPosition(table Table, game heap.Game, misere bool, heaps []*big.Int) heapPosition {
	solver := heap.NewSolver(game, heap.Options{Misere: misere})
	return heapPosition{table: table, game: game, misere: misere, solver: solver, heaps: heaps}
}

func (p heapPosition) Result() Result {
	switch {
	case p.game.CanMove(p.heaps):
		return Playing
	case p.misere:
		return Won
	}
	return Lost
}

func (p heapPosition) Prove(ctx context.Context) (Verdict, error) {
	solution, err := p.solver.Solve(ctx, p.heaps, 1)
	verdict := Verdict{Wins: solution.Wins, Proved: err == nil}
	if len(solution.Moves) > 0 {
		verdict.Move = new(p.onBoard(solution.Moves[0]))
	}
	return verdict, err
}

func (p heapPosition) Choose(ctx context.Context, level Level) (Choice, error) {
	turn := heapplay.Turn{Game: p.game, Solver: p.solver, Heaps: p.heaps}
	move, err := turn.Choose(ctx, level.skill(), p.table.Random)
	if err != nil {
		return Choice{}, err
	}
	return Choice{Verdict: Verdict{Move: new(p.onBoard(move))}}, nil
}

type heapDetail struct {
	Reason say.Message `json:"reason"`
	Heaps  []*big.Int  `json:"heaps"`
	// Values is nil where the outcome does not follow from each heap's value.
	Values []*big.Int    `json:"values"`
	Sum    nimber.Nimber `json:"sum"`
	// Lost lists, for a game whose heaps have no values of their own, the pairs from which the mover loses.
	Lost [][2]int64 `json:"lost,omitempty"`
}

func (p heapPosition) Advise(ctx context.Context) (Advice, error) {
	solution, err := p.solver.Solve(ctx, p.heaps, 0)
	if err != nil {
		return Advice{}, err
	}
	detail := heapDetail{Reason: say.About(solution, say.Description{}), Heaps: p.heaps, Values: solution.Values}
	for _, value := range solution.Values {
		detail.Sum = detail.Sum.Add(nimber.Nimber(value.Uint64()))
	}
	if !p.game.HasSequence() {
		detail.Lost = p.lostPairs(ctx)
	}
	var best Choice
	if p.Result() == Playing {
		best, err = p.Choose(ctx, Perfect)
	}
	return Advice{Verdict{Wins: solution.Wins, Proved: true, Move: best.Move}, detail}, err
}

func (p heapPosition) lostPairs(ctx context.Context) (lost [][2]int64) {
	for a := range int64(wythoffCapacity.each + 1) {
		for b := range int64(wythoffCapacity.each + 1) {
			solution, err := p.solver.Solve(ctx, []*big.Int{big.NewInt(a), big.NewInt(b)}, 0)
			if err == nil && !solution.Wins {
				lost = append(lost, [2]int64{a, b})
			}
		}
	}
	return lost
}

// A heapRow is heaps side by side, as in Nim. A move's ID is the heaps that it leaves: "1,4,5".
type heapRow struct {
	heapPosition
	// nim is set in the terminal's Nim, which has a fuller explanation.
	nim *nim.Rules
	// trail holds every position so far.
	trail [][]*big.Int
}

func (r *heapRow) with(heaps []*big.Int) *heapRow {
	next := *r
	next.heaps, next.trail = heaps, append(slices.Clip(r.trail), heaps)
	next.onBoard = next.move
	return &next
}

func (r *heapRow) move(m heap.Move) Move {
	after := m.Apply(r.heaps)
	id := make([]byte, 0, 4*len(after))
	for _, size := range after {
		id = strconv.AppendInt(append(id, ','), size.Int64(), 10)
	}
	return Move{
		ID:    string(id[1:]),
		Text:  say.About(m, r.heaps),
		Typed: func() string { return heaptext.Typed(r.heaps, m) },
		next:  func() Position { return r.with(after) },
	}
}

func (r *heapRow) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for m := range r.game.Moves(r.heaps) {
			if !yield(r.move(m)) {
				return
			}
		}
	}
}

func (r *heapRow) View() any {
	return struct {
		Trail [][]*big.Int `json:"trail"`
		Rules say.Message  `json:"rules"`
	}{r.trail, say.About(r.game, say.Description{})}
}
