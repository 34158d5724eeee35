// Package match is a game in play, for the terminal and the browser alike: its positions, the computer as an
// opponent, and the review afterwards.
//
// A game is a [Position], and a [Game] that says how to start one.
package match

import (
	"context"
	"fmt"
	"io"
	"iter"

	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/base/say"
)

// A Position is a state of some game. It never changes.
type Position interface {
	// Moves yields the legal moves, which can be too many to list.
	Moves() iter.Seq[Move]
	// Result says whether the game is over.
	Result() Result
	// Prove works until it has a proof, which names a move if the player to move can win.
	// Without one the verdict is empty, and the error says why.
	Prove(ctx context.Context) (Verdict, error)
	// Choose picks the computer's move, in a game that is not over.
	Choose(ctx context.Context, level Level) (Choice, error)
	// Advise gives the best move and verdict that can be had in the time for a move.
	Advise(ctx context.Context) (Advice, error)
	// View is what the page needs to draw the board.
	View() any
}

// A Text is a position that can be played in a terminal. The positions that follow from it are too.
type Text interface {
	Position
	// Sides names the player to move and the other. They are empty where both have the same moves.
	Sides() (mover, other string)
	// Read returns the move that a player has typed, or says why it is none.
	Read(typed string) (Move, error)
	// Hint is a verdict with a move to try, if there is one worth naming.
	Hint(ctx context.Context) (Choice, error)
	// Ending says why the game is over.
	Ending() string

	ShowRules(Screen)
	// ShowNotation says how to type a move.
	ShowNotation(Screen)
	Draw(Screen)
	// Explain shows who wins, and why.
	Explain(context.Context, Screen) error
}

// A Brief is a position that is short enough to stand in a sentence.
type Brief interface {
	Briefly() string
}

// A Result is how a game stands for the player to move.
type Result int

// There are no draws.
const (
	Playing Result = iota
	Lost
	Won
)

// A Move is a legal move in some position.
type Move struct {
	// ID names the move in saved games, so its form must never change.
	ID string `json:"id"`
	// Text completes "You chose to".
	Text say.Message `json:"text"`
	// Typed returns what to type for the move. It is nil if that is the ID.
	Typed func() string `json:"-"`

	next func() Position
}

// A Verdict is about the player to move.
type Verdict struct {
	Wins   bool
	Proved bool
	// Chance, for an estimate, is the share of simulated games that bore it out. With neither, nothing is known.
	Chance float64
	// Move is the best move found, or nil.
	Move *Move
}

// A Choice is a move, with whatever was learnt in choosing it.
type Choice struct {
	Verdict
	// Outlook is a sentence on who should win, or is empty if the computer does not say.
	Outlook string
}

// Advice is a verdict with the game's own account of it, for the page.
type Advice struct {
	Verdict
	Detail any
}

// A Screen is a terminal to write on.
type Screen struct {
	io.Writer
	Columns int
	Colour  bool
}

// Say writes a paragraph.
func (s Screen) Say(format string, args ...any) {
	fmt.Fprintln(s, prose.Wrap(fmt.Sprintf(format, args...)))
}

// Skip leaves a blank line.
func (s Screen) Skip() { fmt.Fprintln(s) }

// paint gives a text the look of an ANSI code, if there is colour.
func (s Screen) paint(code, text string) string {
	if !s.Colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
