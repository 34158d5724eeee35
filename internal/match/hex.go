package match

import (
	"context"
	"iter"
	"strings"

	"example.com/conway/games/hex"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/match/hextext"
)

var hexGame = Game{
	Name:      "hex",
	Options:   []string{"size", "swap"},
	Start:     startHex,
	Usage:     "hex [SIZE [MOVE...]]",
	Help:      hextext.Help,
	Flags:     []string{"swap", "time"},
	StartText: startHexText,
}

// A hexBoard is Hex. A move's ID is a cell, such as "c3", or "swap".
type hexBoard struct {
	*hex.Position
	table Table
	seed  uint64
}

func startHex(table Table, setup Setup) (Position, error) {
	size, err := WholeNumber(say.Text("the board's size"), setup["size"], 2, hex.MaxSize)
	if err != nil {
		return nil, err
	}
	swap, err := setup.isOn("swap")
	if err != nil {
		return nil, err
	}
	p, err := hex.New(hex.Rules{Size: size, Swap: swap})
	return hexBoard{p, table, table.Random.Uint64()}, err
}

func startHexText(table Table, args []string, flags Setup) (Text, error) {
	args = args[1:]
	if len(args) == 0 {
		args = []string{"7"}
	}
	p, err := hextext.Parse(args, flags["swap"] == "1")
	return hexBoard{p, table, table.Random.Uint64()}, err
}

func (b hexBoard) cells() (cells []hex.Cell) {
	size := b.Rules().Size
	for i := range size * size {
		cells = append(cells, hex.Cell{Column: i % size, Row: i / size})
	}
	return cells
}

// move needs a legal one.
func (b hexBoard) move(m hex.Move) Move {
	text := say.Text("play {cell}::a move", "cell", m)
	if m.Swap {
		text = say.Text("swap::a move in Hex")
	}
	return Move{ID: m.String(), Text: text, next: func() Position {
		after, _ := b.Play(m)
		return hexBoard{after, b.table, b.seed}
	}}
}

func (b hexBoard) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if b.Result() != Playing {
			return
		}
		for _, cell := range b.cells() {
			if b.At(cell) == hex.Nobody && !yield(b.move(hex.Move{Cell: cell})) {
				return
			}
		}
		if b.CanSwap() {
			yield(b.move(hex.Move{Swap: true}))
		}
	}
}

func (b hexBoard) Result() Result {
	winner, _ := b.Winner()
	if winner == hex.Nobody {
		return Playing
	}
	return Lost
}

// solve returns what it has proved when ctx ends. Progress may be nil.
func (b hexBoard) solve(ctx context.Context, progress func(hex.Solution)) (hex.Solution, error) {
	engine, giveBack := b.table.Solvers.engines.borrow(b.Rules().Size)
	defer giveBack()
	engine.Progress = progress
	return engine.Solve(ctx, b.Position)
}

func (b hexBoard) Prove(ctx context.Context) (Verdict, error) {
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	solution, err := b.solve(ctx, func(s hex.Solution) {
		if len(s.Moves) > 0 {
			enough()
		}
	})
	if solution.Winner == hex.Nobody {
		return Verdict{}, err
	}
	verdict := Verdict{Wins: solution.Winner == b.Turn(), Proved: true}
	if len(solution.Moves) > 0 {
		verdict.Move = new(b.move(solution.Moves[0]))
	}
	return verdict, nil
}

func (b hexBoard) Choose(ctx context.Context, level Level) (Choice, error) {
	engine, giveBack := b.table.Solvers.engines.borrow(b.Rules().Size)
	defer giveBack()
	c, err := engine.Choose(ctx, b.Position, hex.Options{Level: hex.Level(level), Time: b.table.Time, Seed: b.seed})
	if err != nil {
		return Choice{}, err
	}
	return Choice{Verdict{c.Winner == b.Turn(), c.Proved, c.Chance, new(b.move(c.Move))}, hextext.Outlook(c)}, nil
}

func (b hexBoard) Advise(ctx context.Context) (Advice, error) {
	if b.Result() != Playing {
		return Advice{Verdict: Verdict{Proved: true}}, nil
	}
	choice, err := b.Choose(ctx, Perfect)
	return Advice{Verdict: choice.Verdict}, err
}

func (b hexBoard) View() any {
	view := struct {
		Size   int               `json:"size"`
		Stones map[string]string `json:"stones"`
		Chain  []string          `json:"chain"`
	}{b.Rules().Size, map[string]string{}, []string{}}
	for _, cell := range b.cells() {
		if b.At(cell) != hex.Nobody {
			view.Stones[cell.String()] = b.At(cell).String()
		}
	}
	_, chain := b.Winner()
	for _, cell := range chain {
		view.Chain = append(view.Chain, cell.String())
	}
	return view
}

func (b hexBoard) Sides() (mover, other string) {
	return b.Turn().String(), b.Turn().Opponent().String()
}

func (b hexBoard) Ending() string { return hextext.Chain(b.Winner()) }

func (b hexBoard) Read(typed string) (Move, error) {
	column, row, spaced := strings.Cut(typed, " ")
	if spaced && len(column) == 1 {
		typed = column + row
	}
	var m hex.Move
	if err := m.UnmarshalText([]byte(typed)); err != nil {
		return Move{}, err
	}
	if _, err := b.Play(m); err != nil {
		return Move{}, err
	}
	return b.move(m), nil
}

func (b hexBoard) Hint(ctx context.Context) (Choice, error) { return b.Choose(ctx, Perfect) }

func (b hexBoard) ShowRules(s Screen) {
	s.Say("Hex on %d×%[1]d. Take turns to put a stone on an empty cell. Black wins by joining %s with a "+
		"chain of stones, and White by joining %s. A cell touches two in its own row, two above and two below.",
		b.Rules().Size, hextext.Goal(hex.Black), hextext.Goal(hex.White))
	if b.Rules().Swap {
		s.Say("White's first move may be to swap: Black's stone then turns white, with its column and row exchanged.")
	}
}

func (b hexBoard) ShowNotation(s Screen) {
	middle := b.Rules().Size / 2
	s.Say("Type a cell's column and row, such as %v.", hex.Cell{Column: middle, Row: middle})
}

func (b hexBoard) Draw(s Screen) {
	b.drawWith(s, hex.Solution{})
	if b.CanSwap() {
		s.Say("White may swap, or play on.")
	}
}

func (b hexBoard) drawWith(s Screen, solution hex.Solution) {
	s.Skip()
	hextext.Draw(s, b.Position, solution, s.Colour)
	s.Skip()
}

// Explain marks every move that can be proved to win in the time for one move.
func (b hexBoard) Explain(ctx context.Context, s Screen) error {
	timed, cancel := context.WithTimeout(ctx, b.table.Time)
	defer cancel()
	solution, _ := b.solve(timed, nil) // when time is up, the rest is shown as undecided
	b.drawWith(s, solution)
	hextext.WriteSolution(s, b.Position, solution)
	return ctx.Err()
}
