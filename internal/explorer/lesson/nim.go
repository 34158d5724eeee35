package lesson

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/conway/games/nim"
	"example.com/conway/internal/base/say"
)

// The largest position that a lesson draws.
const (
	maxHeaps  = 6
	maxStones = 31
)

// A position is a moment in a game of Nim.
type position struct {
	Heaps  []int `json:"heaps"`
	Misere bool  `json:"misere"`
	Most   int   `json:"most"` // stones in one move, or 0 for any number
}

// A Move takes stones from a heap, which is counted from 0.
type Move struct {
	Heap int `json:"heap"`
	Take int `json:"take"`
}

func (p position) check() error {
	if len(p.Heaps) < 1 || len(p.Heaps) > maxHeaps || slices.Min(p.Heaps) < 0 || slices.Max(p.Heaps) > maxStones || p.Most < 0 {
		return say.Errorf("give from 1 to %d heaps of up to %d stones", maxHeaps, maxStones)
	}
	return nil
}

// A solution is what the solver says of a position.
type solution struct {
	wins  bool
	sum   int
	moves []Move
}

func (p position) solve() (solution, error) {
	if err := p.check(); err != nil {
		return solution{}, err
	}
	heaps := make([]*big.Int, len(p.Heaps))
	for i, size := range p.Heaps {
		heaps[i] = big.NewInt(int64(size))
	}
	rules := nim.Rules{Misere: p.Misere}
	if p.Most > 0 {
		rules.MaxTake = big.NewInt(int64(p.Most))
	}
	found, err := nim.Solve(heaps, rules)
	if err != nil {
		return solution{}, err
	}
	s := solution{wins: found.Wins, sum: int(found.Sum.Int64())}
	for _, move := range found.Moves {
		s.moves = append(s.moves, Move{move.Heap, int(move.Take.Int64())})
	}
	return s, nil
}

func (p position) after(m Move) (position, error) {
	if m.Heap < 0 || m.Heap >= len(p.Heaps) || m.Take < 1 || m.Take > p.Heaps[m.Heap] {
		return p, say.Error("a move takes at least one stone from one heap")
	}
	if p.Most > 0 && m.Take > p.Most {
		return p, say.Text("a move takes at most {n, plural, one {# stone} other {# stones}}", "n", p.Most).Err()
	}
	p.Heaps = slices.Clone(p.Heaps)
	p.Heaps[m.Heap] -= m.Take
	return p, nil
}

// describe names some moves, in words that follow "take".
func (p position) describe(moves []Move) say.Message {
	if len(moves) == 0 {
		return say.Message{}
	}
	first := say.Text("{take} from the heap of {size}::stones; a lesson writes the verb “take” before this", "take", moves[0].Take, "size", p.Heaps[moves[0].Heap])
	if len(moves) == 1 {
		return first
	}
	return say.Text("{move}, or {others}::several winning moves", "move", first, "others", p.describe(moves[1:]))
}

func (p position) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(p.Heaps), "[]"), " ", "-")
}

// judge says whether a move wins and, if not, how the other player would reply.
func (p position) judge(m Move) (mark, error) {
	left, err := p.after(m)
	if err != nil {
		return mark{}, err
	}
	reply, err := left.solve()
	leaves := say.Text("That leaves {heaps}.", "heaps", left.String())
	switch {
	case err != nil:
		return mark{}, err
	case !reply.wins:
		return mark{right: true, found: leaves}, nil
	case len(reply.moves) == 0:
		return mark{found: say.Text("That takes the last stone, which loses.")}, nil
	case !p.Misere && p.Most == 0:
		leaves = say.Text("That leaves {heaps}, whose nim-sum is {sum}.", "heaps", left.String(), "sum", reply.sum)
	}
	best := reply.moves[0]
	answer := say.Text("The other player takes {take} from the heap of {size} and goes on to win.", "take", best.Take, "size", left.Heaps[best.Heap])
	return mark{found: say.Join(leaves, answer)}, nil
}

// A heapDiagram is a position or, given the loser's replies, a game from it in which the solver moves first.
type heapDiagram struct {
	Position position `yaml:",inline"`
	Caption  phrase
	Replies  [][2]int // a heap, counted from 1, and the stones taken
	Sums     string   // "binary", "powers" or none
}

type heapStep struct {
	Label say.Message `json:"label"`
	Heaps []int       `json:"heaps"`
	Move  *Move       `json:"move,omitempty"` // that led here
	Sum   int         `json:"sum"`
}

func (d *heapDiagram) build(namedPatterns) (any, error) {
	if !slices.Contains([]string{"", "binary", "powers"}, d.Sums) {
		return nil, fmt.Errorf("sums are in binary or powers, not %q", d.Sums)
	}
	var steps []heapStep
	step := heapStep{}
	for now, turn := d.Position, 0; ; turn++ {
		found, err := now.solve()
		if err != nil {
			return nil, err
		}
		step.Heaps, step.Sum = now.Heaps, found.sum
		steps = append(steps, step)
		var move Move
		switch {
		case turn%2 == 1 && turn/2 < len(d.Replies):
			move = Move{d.Replies[turn/2][0] - 1, d.Replies[turn/2][1]}
		case turn%2 == 0 && len(d.Replies) > 0 && len(found.moves) > 0:
			move = found.moves[0]
		case turn/2 < len(d.Replies):
			return nil, errors.New("the first player has no winning move")
		default:
			return map[string]any{"caption": d.Caption, "sums": d.Sums, "steps": steps}, nil
		}
		if now, err = now.after(move); err != nil {
			return nil, err
		}
		step = heapStep{Label: say.Text("You take {n}::stones", "n", move.Take), Move: &move}
		if turn%2 == 1 {
			step.Label = say.Text("They take {n}::the other player takes stones", "n", move.Take)
		}
	}
}

// claims is where the reader tries Bouton's two claims on any heaps, starting with these.
type claims struct {
	Heaps []int
}

func (c *claims) build(namedPatterns) (any, error) { return SurveyMoves(c.Heaps) }

// A Survey has the nim-sum of a position, and that after each move: After[heap][stones taken - 1].
type Survey struct {
	Heaps []int   `json:"heaps"`
	Sum   int     `json:"sum"`
	After [][]int `json:"after"`
}

// SurveyMoves tries every move of a position in ordinary Nim.
func SurveyMoves(heaps []int) (*Survey, error) {
	start := position{Heaps: heaps}
	found, err := start.solve()
	if err != nil {
		return nil, err
	}
	survey := &Survey{Heaps: heaps, Sum: found.sum, After: make([][]int, len(heaps))}
	for heap, size := range heaps {
		survey.After[heap] = make([]int, size)
		for i := range size {
			next, err := start.after(Move{heap, i + 1})
			if err == nil {
				found, err = next.solve()
			}
			if err != nil {
				return nil, err
			}
			survey.After[heap][i] = found.sum
		}
	}
	return survey, nil
}
