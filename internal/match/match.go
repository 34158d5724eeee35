package match

import (
	"slices"

	"example.com/conway/internal/base/say"
)

// A Match is a game so far. The players are 0, who moves first, and 1.
type Match struct {
	positions []Position // one more than the moves
	played    []Move
}

// New returns a match in which nobody has moved.
func New(start Position) *Match { return &Match{positions: []Position{start}} }

// Replay returns the match in which the moves with these IDs have been made.
func Replay(start Position, ids []string) (*Match, error) {
	m := New(start)
	for i, id := range ids {
		move, legal := find(m.Now(), id)
		if !legal {
			return nil, say.Errorf("move %d, %.40q, is not legal", i+1, id)
		}
		m.Play(move)
	}
	return m, nil
}

func find(p Position, id string) (Move, bool) {
	for move := range p.Moves() {
		if move.ID == id {
			return move, true
		}
	}
	return Move{}, false
}

// Played lists the moves that have been made and not undone.
func (m *Match) Played() []Move { return slices.Clone(m.played) }

// After returns the position after so many moves.
func (m *Match) After(moves int) Position { return m.positions[moves] }

// Now returns the latest position.
func (m *Match) Now() Position { return m.After(len(m.played)) }

// Turn is the player to move.
func (m *Match) Turn() int { return len(m.played) % 2 }

// Winner returns the player who has won, or false while the game goes on.
func (m *Match) Winner() (player int, over bool) {
	switch m.Now().Result() {
	case Won:
		return m.Turn(), true
	case Lost:
		return 1 - m.Turn(), true
	}
	return 0, false
}

// Play makes a move that the latest position gave.
func (m *Match) Play(move Move) {
	m.positions = append(m.positions, move.next())
	m.played = append(m.played, move)
}

// Undo takes back so many moves, and reports whether there were as many.
func (m *Match) Undo(moves int) bool {
	left := len(m.played) - moves
	if left < 0 {
		return false
	}
	m.positions, m.played = m.positions[:left+1], m.played[:left]
	return true
}
