package workbench

import (
	"math/big"
	"slices"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/lopsided"
	"example.com/conway/pattern"
)

func TestAFamilyExplainsItsOwnCells(t *testing.T) {
	r := testkit.Must(lopsided.Family{Leap: 2, ByPosition: true, ByGeneration: true}.Rule(ruledef.Grid{}))
	// The frame is 5×2, with a runner in the middle of its top row.
	for _, c := range []struct {
		top, generation int64
		counts          []uint16
		marks           []Mark
	}{
		{0, 0, []uint16{4: 1, 7: 1, 9: 0}, []Mark{2: Dies, 4: Born, 9: 0}},
		{-3, 0, []uint16{0: 1, 7: 1, 9: 0}, []Mark{0: Born, 2: Dies, 9: 0}},
		{0, 1, []uint16{7: 1, 9: 0}, []Mark{2: Dies, 7: Born, 9: 0}},
	} {
		cells := pattern.NewCells([][]uint8{{lopsided.Runner}}).Moved(big.NewInt(2), big.NewInt(c.top))
		m := measure(pattern.Pattern{Rule: r, Cells: cells, Generation: big.NewInt(c.generation)})
		f := frameOf(m, 0, c.top, 5, 2)
		m.AddNeighbours(f)
		if !slices.Equal(f.Values, c.counts) || !slices.Equal(f.Marks, c.marks) {
			t.Errorf("row %d in generation %d has the counts %v and marks %v", c.top, c.generation, f.Values, f.Marks)
		}
	}
}

func TestCountsAreWeighted(t *testing.T) {
	// The weights are 1, 2 and 3 above, 4 to the left, and -7 to the right.
	m := measure(*read("#CXRLE Pos=1,1\nx = 1, y = 1, rule = R1,C2,S1,B4,NW12340F000\no!"))
	f := frameOf(m, 0, 1, 3, 2)
	m.AddNeighbours(f)
	if !slices.Equal(f.Values, []uint16{1<<16 - 7, 0, 4, 3, 2, 1}) || f.Marks[2] != Born {
		t.Errorf("the counts are %v, and the marks %v", f.Values, f.Marks)
	}
}
