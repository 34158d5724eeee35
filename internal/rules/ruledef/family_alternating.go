package ruledef

import (
	"slices"

	"example.com/conway/internal/base/say"
)

// alternating is the family in which two rules take turns. The first steps from even generations.
type alternating [2]*Def

// Alternating returns a rule of that family, or says why the two cannot take turns.
func Alternating(even, odd *Def) (Family, error) {
	family := alternating{even, odd}
	_, evenAlternates := even.Family.(alternating)
	_, oddAlternates := odd.Family.(alternating)
	switch {
	case evenAlternates || oddAlternates:
		return nil, say.Error("only two rules can take turns")
	case even.States != odd.States:
		return nil, say.Errorf("rules that take turns need as many states as each other, and these have %d and %d", even.States, odd.States)
	case even.Lattice != odd.Lattice:
		return nil, say.Error("rules that take turns need cells of one shape")
	case slices.ContainsFunc(family[:], wakesEmptySpace):
		return nil, say.Error("rules that take turns must leave empty space empty, so neither can have B0")
	}
	return family, nil
}

func wakesEmptySpace(d *Def) bool { return d.FillsSpace() || d.Background != DeadBackground }

func (f alternating) Outline() Traits {
	even, odd := f[0], f[1]
	return Traits{
		FamilyName: "alternating", States: even.States, Range: max(even.Range, odd.Range), Lattice: even.Lattice,
		ByPosition: even.ByPosition || odd.ByPosition, ByGeneration: true,
		InBlocks: even.InBlocks && odd.InBlocks, TurnsByThirds: even.TurnsByThirds && odd.TurnsByThirds,
		CountsFromGrid: even.CountsFromGrid && odd.CountsFromGrid,
		Macrocell:      max(even.Macrocell, odd.Macrocell),
	}
}

func (f alternating) Next(at Parity, cells Surroundings) uint8 {
	return f[at.Generation].Next(at, cells)
}

func (f alternating) IsNeighbour(at Parity, dx, dy int) bool {
	inTurn := f[at.Generation]
	inRange := max(dx, -dx, dy, -dy) <= inTurn.Range
	return inRange && inTurn.IsNeighbour(at, dx, dy)
}

func (f alternating) IsAlive(state uint8) bool { return f[0].IsAlive(state) }

func (f alternating) stateNames() []say.Message { return f[0].StateNames() }

func (f alternating) Respects(y Symmetry) bool { return f[0].Respects(y) && f[1].Respects(y) }

func (f alternating) Form() Form {
	even, odd := f[0].Form(), f[1].Form()
	evenBlocks, evenIsBlocks := even.(BlockForm)
	oddBlocks, oddIsBlocks := odd.(BlockForm)
	if evenIsBlocks && oddIsBlocks {
		return BlockForm{evenBlocks.Even, oddBlocks.Odd}
	}
	evenMargolus, evenIsMargolus := even.(MargolusForm)
	oddMargolus, oddIsMargolus := odd.(MargolusForm)
	if evenIsMargolus && oddIsMargolus {
		return MargolusForm{evenMargolus.Even, oddMargolus.Odd}
	}
	evenTriangles, evenIsTriangles := even.(TriangleForm)
	oddTriangles, oddIsTriangles := odd.(TriangleForm)
	if evenIsTriangles && oddIsTriangles {
		return TriangleForm{evenTriangles.Even, oddTriangles.Odd}
	}
	if counts := (CountForm{tallyOf(f[0]), tallyOf(f[1])}); counts.Even != nil && counts.Odd != nil {
		return counts
	}
	return TurnsForm{even, odd}
}

// reversed swaps the rules, since the step back from an even generation undoes the one from an odd generation.
func (f alternating) reversed() Family {
	even, evenErr := f[0].Reversed()
	odd, oddErr := f[1].Reversed()
	if evenErr != nil || oddErr != nil {
		return nil
	}
	return alternating{odd, even}
}

func (f alternating) fitGrid(grid Grid) (Grid, error) {
	for _, rule := range f {
		placed, err := rule.OnGrid(grid)
		if err != nil {
			return grid, err
		}
		grid = placed.Grid
	}
	return grid, nil
}

func (f alternating) Sentences() []say.Message {
	return slices.Concat(
		[]say.Message{say.Text("Two rules take turns. From even generations, the rule is {rule}.", "rule", f[0].Text)}, f[0].Sentences(),
		[]say.Message{say.Text("From odd generations, the rule is {rule}.", "rule", f[1].Text)}, f[1].Sentences())
}
