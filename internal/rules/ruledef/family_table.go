package ruledef

import (
	"fmt"
	"image"
	"slices"
	"strings"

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

func (f tabled) stateNames() []string { return f.table.StateNames() }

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

func (f tabled) Sentences() []string {
	sentences := []string{fmt.Sprintf("A cell has %d states, and its next one depends on its own and on those of %s.",
		f.table.States, neighbourhoodWords[f.neighbours()])}
	// A rule file's description can run to pages of tables and code.
	first, _, _ := strings.Cut(strings.TrimSpace(f.table.Description), "\n\n")
	if first != "" && len(first) <= 600 {
		sentences = append(sentences, strings.Join(strings.Fields(first), " "))
	}
	return sentences
}
