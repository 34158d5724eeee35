package match

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/conway/games/heap"
	"example.com/conway/internal/base/say"
)

var kaylesGame = Game{Name: "kayles", Options: []string{"heaps", "misere"}, Start: startKayles}

const standing, fallen = "|", "."

// An alley is Kayles. Its pins keep their places, and each unbroken run of them is a heap.
// A move's ID is a row and the first and last pins that fall, all counted from 1: "1:4-5".
type alley struct {
	heapPosition
	rows []string
	runs []pins // one for each heap
}

// pins are neighbours in a row, counted from 0.
type pins struct{ row, first, count int }

func (p pins) id() string { return fmt.Sprintf("%d:%d-%d", p.row+1, p.first+1, p.first+p.count) }

func startKayles(table Table, setup Setup) (Position, error) {
	p, err := openHeaps(table, "kayles", setup, kaylesCapacity)
	if err != nil {
		return nil, err
	}
	var rows []string
	for _, size := range p.heaps {
		rows = append(rows, strings.Repeat(standing, int(size.Int64())))
	}
	return alley{heapPosition: p}.with(rows), nil
}

func (a alley) with(rows []string) alley {
	a.rows, a.runs, a.heaps = rows, nil, []*big.Int{}
	for row, text := range rows {
		first := 0
		for run := range strings.SplitSeq(text, fallen) {
			if run != "" {
				a.runs, a.heaps = append(a.runs, pins{row, first, len(run)}), append(a.heaps, big.NewInt(int64(len(run))))
			}
			first += len(run) + 1
		}
	}
	a.onBoard = func(m heap.Move) Move { return a.move(a.hits(m)[0]) }
	return a
}

// hits returns the pins that a move in a heap can fell: one choice, or two that mirror each other.
func (a alley) hits(m heap.Move) []pins {
	run, taken := a.runs[m[0].Heap], a.runs[m[0].Heap].count
	for _, size := range m[0].Leaves {
		taken -= int(size.Int64())
	}
	before := int(m[0].Leaves[0].Int64())
	return slices.Compact([]pins{{run.row, run.first + before, taken}, {run.row, run.first + run.count - taken - before, taken}})
}

func (a alley) move(hit pins) Move {
	return Move{ID: hit.id(), Text: a.describe(hit), next: func() Position { return a.without(hit) }}
}

func (a alley) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for m := range a.game.Moves(a.heaps) {
			for _, hit := range a.hits(m) {
				if !yield(a.move(hit)) {
					return
				}
			}
		}
	}
}

func (a alley) describe(hit pins) say.Message {
	place := []any{"pin", hit.first + 1, "next", hit.first + 2, "row", hit.row + 1}
	switch several := len(a.rows) > 1; {
	case hit.count > 1 && several:
		return say.Text("knock down pins {pin} and {next} of row {row}::a move", place...)
	case hit.count > 1:
		return say.Text("knock down pins {pin} and {next}::a move", place...)
	case several:
		return say.Text("knock down pin {pin} of row {row}::a move", place...)
	}
	return say.Text("knock down pin {pin}::a move", place...)
}

func (a alley) without(hit pins) alley {
	rows, row := slices.Clone(a.rows), a.rows[hit.row]
	rows[hit.row] = row[:hit.first] + strings.Repeat(fallen, hit.count) + row[hit.first+hit.count:]
	return a.with(rows)
}

func (a alley) View() any { return a.rows }
