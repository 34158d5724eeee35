package ruledef

import "example.com/conway/internal/base/say"

// largerThanLife is the family that counts the live cells in a wide neighbourhood.
type largerThanLife struct {
	rule   *Larger
	states int
}

// LargerThanLife returns a rule of that family.
func LargerThanLife(rule *Larger, states int) Family { return largerThanLife{rule, states} }

func (f largerThanLife) Outline() Traits {
	return Traits{FamilyName: "Larger than Life", States: f.states, Range: f.rule.Range, Macrocell: NoMacrocell}
}

func (f largerThanLife) Next(at Parity, cells Surroundings) uint8 {
	count := 0
	for dy := -f.rule.Range; dy <= f.rule.Range; dy++ {
		for dx := -f.rule.Range; dx <= f.rule.Range; dx++ {
			if cells(dx, dy) == 1 && f.IsNeighbour(at, dx, dy) {
				count++
			}
		}
	}
	limits := f.rule.Birth
	if cells(0, 0) == 1 {
		limits = f.rule.Survival
	}
	return nextAge(cells(0, 0), limits.Has(count), f.states)
}

// IsNeighbour goes by the shapes' definitions and not by [Larger.Reach], so that tests of the kernel check that too.
func (f largerThanLife) IsNeighbour(_ Parity, dx, dy int) bool {
	diameter := 2*f.rule.Range + 1
	switch {
	case dx == 0 && dy == 0:
		return f.rule.CountsCentre
	case f.rule.Shape == 'N':
		return max(dx, -dx)+max(dy, -dy) <= f.rule.Range
	case f.rule.Shape == 'C':
		return 4*(dx*dx+dy*dy) < diameter*diameter
	}
	return true
}

func (largerThanLife) IsAlive(state uint8) bool { return state == 1 }

func (f largerThanLife) stateNames() []say.Message { return ageNames(f.states) }

func (largerThanLife) Respects(Symmetry) bool { return true }

func (f largerThanLife) Form() Form { return CountForm{f.rule} }

func (f largerThanLife) fitGrid(grid Grid) (Grid, error) {
	if !grid.Bounded() {
		return grid, nil
	}
	shifted := grid.ShiftX != 0 || grid.ShiftY != 0
	if shifted || grid.Topology != Torus && grid.Topology != Plane {
		return grid, say.Error("the grid of a Larger than Life rule must be a torus or a plane, without a shift")
	}
	least := 2 * int64(f.rule.Range) // Golly enlarges a smaller side, even one of 0
	grid.Width, grid.Height = max(grid.Width, least), max(grid.Height, least)
	return grid, nil
}

func (f largerThanLife) Sentences() []say.Message {
	span := func(i Interval) any {
		if i.Min == i.Max {
			return i.Min
		}
		return say.Text("{least} to {most}::a range of counts", "least", i.Min, "most", i.Max)
	}
	return []say.Message{
		f.describeNeighbours(),
		say.Text("A dead cell is born with a count of {birth}, and a live cell survives with {survival}.",
			"birth", span(f.rule.Birth), "survival", span(f.rule.Survival)),
		describeDeath(f.states),
	}
}

func (f largerThanLife) describeNeighbours() say.Message {
	cells, itself := f.rule.Size(), f.rule.CountsCentre
	if !itself {
		cells--
	}
	values := []any{"cells", cells, "range", f.rule.Range}
	switch shape := f.rule.Shape; {
	case shape == 'N' && itself:
		return say.Text("A cell counts the live ones among the {cells} cells of a diamond that reaches {range} each way, itself included.", values...)
	case shape == 'N':
		return say.Text("A cell counts the live ones among the {cells} cells of a diamond that reaches {range} each way, itself left out.", values...)
	case shape == 'C' && itself:
		return say.Text("A cell counts the live ones among the {cells} cells of a disc that reaches {range} each way, itself included.", values...)
	case shape == 'C':
		return say.Text("A cell counts the live ones among the {cells} cells of a disc that reaches {range} each way, itself left out.", values...)
	case itself:
		return say.Text("A cell counts the live ones among the {cells} cells of a square that reaches {range} each way, itself included.", values...)
	}
	return say.Text("A cell counts the live ones among the {cells} cells of a square that reaches {range} each way, itself left out.", values...)
}
