// Package heapplay is the computer as a player of heap games.
package heapplay

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/conway/games/heap"
	"example.com/conway/internal/base/say"
)

// Some games have vast numbers of moves, so the computer looks at a part of them.
const (
	maxListed     = 20_000 // legal moves to draw from
	maxCandidates = 100    // moves weighed in a lost position
	maxReplies    = 200    // replies counted to each
	maxWinning    = 16     // winning moves to choose among
)

// A Turn is a position in which the computer has a move to make.
type Turn struct {
	Game   heap.Game
	Solver *heap.Solver // of that game
	Heaps  []*big.Int
}

// Choose returns the best move with a chance of skill, from 0 to 1, and otherwise any move.
func (t Turn) Choose(ctx context.Context, skill float64, random *rand.Rand) (heap.Move, error) {
	if random.Float64() >= skill {
		return t.sample(1, random)[0], nil
	}
	solution, err := t.Solver.Solve(ctx, t.Heaps, maxWinning)
	if err != nil {
		return nil, say.Errorf("the computer cannot find its best move: %w", err)
	}
	if solution.Wins {
		return solution.Moves[random.IntN(len(solution.Moves))], nil
	}
	return t.resist(ctx, t.brisk(t.sample(maxCandidates, random)))
}

// sample returns up to n legal moves, in random order.
func (t Turn) sample(n int, random *rand.Rand) []heap.Move {
	moves := t.list(t.Heaps, maxListed)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves[:min(n, len(moves))]
}

func (t Turn) list(heaps []*big.Int, limit int) (moves []heap.Move) {
	for move := range t.Game.Moves(heaps) {
		moves = append(moves, move)
		if len(moves) == limit {
			break
		}
	}
	return moves
}

// brisk keeps the moves that take an eighth of all the stones, or half as many as the largest of them takes.
// The hardest reply is otherwise nearly always to a move of one stone, and a large game would drag on.
func (t Turn) brisk(moves []heap.Move) []heap.Move {
	all := stones(t.Heaps)
	taken := func(move heap.Move) int64 { return all - stones(move.Apply(t.Heaps)) }
	var most int64
	for _, move := range moves {
		most = max(most, taken(move))
	}
	return slices.DeleteFunc(moves, func(move heap.Move) bool { return taken(move) < min(all/8, most/2) })
}

func stones(heaps []*big.Int) (sum int64) {
	for _, size := range heaps {
		sum += size.Int64()
	}
	return sum
}

// resist picks the losing move that leaves the smallest share of winning replies, and among equals the one
// that leaves the most replies.
func (t Turn) resist(ctx context.Context, candidates []heap.Move) (heap.Move, error) {
	best, bestWinning, bestReplies := candidates[0], 1, 0
	for _, move := range candidates {
		after := move.Apply(t.Heaps)
		solution, err := t.Solver.Solve(ctx, after, maxReplies)
		if errors.Is(err, heap.ErrBudget) {
			return move, nil // what is too hard to analyse will do
		} else if err != nil {
			return nil, err
		}
		winning, replies := len(solution.Moves), len(t.list(after, 10*maxReplies))
		if replies == 0 {
			continue // it ends the game
		}
		lead := bestWinning*replies - winning*bestReplies
		if lead > 0 || lead == 0 && replies > bestReplies {
			best, bestWinning, bestReplies = move, winning, replies
		}
	}
	return best, nil
}
