package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/conway/games/partizan"
)

// The largest board on which the computer is sure to play perfectly at once.
const (
	maxDominoSide    = 8
	maxDominoSquares = 20
)

// dominoes is a game of Domineering against the computer.
type dominoes struct {
	Board  string `json:"board"`
	Side   string `json:"side"`   // the reader's
	Second bool   `json:"second"` // whether the computer starts
}

func (d *dominoes) check() error {
	board, err := partizan.ParseDomineering(d.Board)
	if err != nil {
		return err
	}
	d.Board, d.Side = board.Drawing(), cmp.Or(d.Side, "left")
	switch {
	case d.Side != "left" && d.Side != "right":
		return fmt.Errorf("the side is left or right, not %q", d.Side)
	case len(board.Dominoes(partizan.Left))+len(board.Dominoes(partizan.Right)) == 0:
		return errors.New("the board has no room for a domino")
	}
	if rows, columns := board.Size(); max(rows, columns) > maxDominoSide || strings.Count(d.Board, ".") > maxDominoSquares {
		return fmt.Errorf("a board is at most %d squares each way, with %d of them free", maxDominoSide, maxDominoSquares)
	}
	return nil
}

func domineeringFrames(drawing string) ([]frame, error) {
	board, err := partizan.ParseDomineering(drawing)
	if err != nil {
		return nil, err
	}
	rows := strings.NewReplacer(".", "0", "#", " ").Replace(board.Drawing())
	return []frame{{Rows: strings.Split(rows, "/"), Tiles: true}}, nil
}
