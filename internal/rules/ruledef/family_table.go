package ruledef

import (
	"image"
	"slices"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruletable"
)

// tabled is the family of rules that are given case by case, in a rule file or built in.
type tabled struct {
	table *ruletable.Table
	// isLifeHistory is set for a file that merely spells that rule out.
	isLifeHistory bool
}

// Tabled returns a rule of that family.
func Tabled(table *ruletable.Table) Family { return tabled{table, table.IsLifeHistory()} }

func (f tabled) marks() (*Def, Marking) {
	if f.isLifeHistory {
		return life, History
	}
	return nil, Unmarked
}

// tableInputs gives the offset of each of [ruletable.Neighbours].
var tableInputs = []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}}

var tableNeighbours = [...]Block{
	ruletable.Moore:          Moore,
	ruletable.VonNeumann:     VonNeumann,
	ruletable.Hexagonal:      Hexagonal,
	ruletable.OneDimensional: W | E,
}

func (f tabled) neighbours() Block { return tableNeighbours[f.table.Shape] }

func (f tabled) Outline() Traits {
	return Traits{
		FamilyName: "table", States: f.table.States, Range: 1, Lattice: f.neighbours().lattice(),
		Name: f.table.Name, Colours: f.table.Colours, Daylight: f.table.Daylight,
	}
}

func (f tabled) Next(_ Parity, cells Surroundings) uint8 {
	var inputs ruletable.Neighbours
	for i, offset := range tableInputs {
		inputs[i] = cells(offset.X, offset.Y)
	}
	return f.table.Next(&inputs)
}

func (f tabled) IsNeighbour(_ Parity, dx, dy int) bool { return f.neighbours()&blockCell(dx, dy) != 0 }

func (f tabled) IsAlive(state uint8) bool {
	return state != 0 && slices.Contains(f.table.LiveStates(), state)
}

func (f tabled) stateNames() []say.Message { return f.table.StateNames() }

// maxCheckedStates is the most for which every neighbourhood of a table is tried.
const maxCheckedStates = 4

func (f tabled) Respects(y Symmetry) bool {
	if f.table.States > maxCheckedStates {
		return f.isLifeHistory
	}
	var from, to []int // the inputs that matter, and their images
	for _, offset := range f.neighbours().lattice().nearest() {
		from = append(from, slices.Index(tableInputs, offset))
		to = append(to, slices.Index(tableInputs, y.Apply(offset)))
	}
	// The inputs are the digits of a counter.
	var cells, turned ruletable.Neighbours
	for f.table.Next(&cells) == f.table.Next(&turned) {
		digit := 0
		for int(cells[from[digit]]) == f.table.States-1 {
			cells[from[digit]], turned[to[digit]] = 0, 0
			digit++
			if digit == len(from) {
				return true
			}
		}
		cells[from[digit]]++
		turned[to[digit]]++
	}
	return false
}

func (f tabled) Form() Form {
	if f.isLifeHistory {
		return marked{life, History}.Form()
	}
	return TableForm{f.table}
}

func (f tabled) Sentences() []say.Message {
	return []say.Message{f.describeInputs(), f.table.Summary()}
}

func (f tabled) describeInputs() say.Message {
	n := f.table.States
	switch f.neighbours() {
	case Hexagonal:
		return say.Text("A cell has {n} states, and its next one depends on its own and on those of the 6 cells around it on a hexagonal grid, "+
			"which files store as squares without north-east and south-west.", "n", n)
	case VonNeumann:
		return say.Text("A cell has {n} states, and its next one depends on its own and on those of the 4 cells that share a side with it.", "n", n)
	case W | E:
		return say.Text("A cell has {n} states, and its next one depends on its own and on those of the 2 cells beside it.", "n", n)
	}
	return say.Text("A cell has {n} states, and its next one depends on its own and on those of the 8 cells around it.", "n", n)
}
