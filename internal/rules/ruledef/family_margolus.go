package ruledef

import (
	"image"
	"math/bits"
	"slices"

	"example.com/conway/internal/base/say"
)

// A Quartet is the live cells of a 2×2 block: 1 is the north-west one, 2 the north-east, 4 the south-west and 8 the south-east.
type Quartet uint8

const fullQuartet Quartet = 15

// QuartetCell returns the cell in a column and row of the block.
func QuartetCell(x, y int) Quartet { return 1 << (2*y + x) }

// A Replacement says what each block becomes.
type Replacement [fullQuartet + 1]Quartet

// A MargolusStep replaces the blocks whose first cells have x and y of the parity Offset.
type MargolusStep struct {
	Replacement
	Offset int
}

// A MargolusForm has the steps from even generations and from odd.
type MargolusForm struct{ Even, Odd MargolusStep }

func (MargolusForm) isForm() {}

// margolus is the family that cuts the grid into blocks, in two ways by turns, and replaces each block.
type margolus struct {
	table Replacement
	// backward is set if it undoes the table, so that time runs the other way.
	backward bool
}

// Margolus returns a rule of that family.
func Margolus(table Replacement) Family { return margolus{table: table} }

func (f margolus) Outline() Traits {
	return Traits{
		FamilyName: "Margolus", States: 2, Range: 1, ByPosition: true, ByGeneration: true, InBlocks: true,
		Background: f.background(), Macrocell: LeafOfBits,
	}
}

func (f margolus) background() Background {
	if f.table[0] == fullQuartet && f.table[fullQuartet] == 0 {
		return FlashingBackground
	}
	return DeadBackground
}

// step returns what happens to the stored cells of a generation.
func (f margolus) step(generation int) MargolusStep {
	if f.backward {
		generation ^= 1
	}
	stored := func(actual Quartet, generation int) Quartet {
		if f.background().AliveIn(generation) {
			return actual ^ fullQuartet
		}
		return actual
	}
	step := MargolusStep{Offset: generation}
	for block, next := range f.table {
		before, after := stored(Quartet(block), generation), stored(next, generation+1)
		if f.backward {
			before, after = after, before
		}
		step.Replacement[before] = after
	}
	return step
}

// placeInBlock returns a cell's column and row within its block.
func (s MargolusStep) placeInBlock(at Parity) (x, y int) { return at.X ^ s.Offset, at.Y ^ s.Offset }

func (f margolus) Next(at Parity, cells Surroundings) uint8 {
	step := f.step(at.Generation)
	ownX, ownY := step.placeInBlock(at)
	var block Quartet
	for y := range 2 {
		for x := range 2 {
			if cells(x-ownX, y-ownY) == 1 {
				block |= QuartetCell(x, y)
			}
		}
	}
	if step.Replacement[block]&QuartetCell(ownX, ownY) != 0 {
		return 1
	}
	return 0
}

func (f margolus) IsNeighbour(at Parity, dx, dy int) bool {
	x, y := f.step(at.Generation).placeInBlock(at)
	return (dx != 0 || dy != 0) && image.Pt(x+dx, y+dy).In(image.Rect(0, 0, 2, 2))
}

func (margolus) IsAlive(state uint8) bool { return state == 1 }

func (margolus) stateNames() []say.Message { return ageNames(2) }

func (f margolus) Respects(y Symmetry) bool {
	traits := f.Outline()
	turn := func(block Quartet) (turned Quartet) {
		for i := range 4 {
			if block>>i&1 == 1 {
				to := y.Apply(image.Pt(i%2, i/2)).Add(traits.ShiftAfter(y))
				turned |= QuartetCell(to.X, to.Y)
			}
		}
		return turned
	}
	for block, next := range f.table {
		if f.table[turn(Quartet(block))] != turn(next) {
			return false
		}
	}
	return true
}

func (f margolus) Form() Form { return MargolusForm{f.step(0), f.step(1)} }

// allowsMove knows that the next generation's blocks lie one cell down and to the right.
func (f margolus) allowsMove(by Parity) bool {
	return by == Parity{} || by == Parity{1, 1, 1} && f.step(0).Replacement == f.step(1).Replacement
}

func (f margolus) isReversible() bool {
	results := f.table
	slices.Sort(results[:])
	return len(slices.Compact(results[:])) == len(f.table)
}

func (f margolus) reversed() Family {
	if !f.isReversible() {
		return nil
	}
	return margolus{f.table, !f.backward}
}

func (f margolus) keepsPopulation() bool {
	for block, next := range f.step(0).Replacement {
		if bits.OnesCount(uint(block)) != bits.OnesCount(uint(next)) {
			return false
		}
	}
	return true
}

func (f margolus) Sentences() []say.Message {
	sentences := []say.Message{
		say.Text("The grid is cut into blocks of 2 × 2 cells, which lie one cell further down and to the right in every odd generation."),
		say.Text("A block's number adds 1 for a live north-west cell, 2 for north-east, 4 for south-west and 8 for south-east, and the rule lists what the blocks 0 to 15 become."),
	}
	sentences = append(sentences, f.background().sentences()...)
	if f.keepsPopulation() {
		sentences = append(sentences, say.Text("Every block keeps its number of cells."))
	}
	if f.isReversible() {
		return append(sentences, say.Text("No two blocks become the same one, so the rule can run backwards."))
	}
	return append(sentences, say.Text("Some blocks become the same one, so the rule cannot run backwards."))
}
