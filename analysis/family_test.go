package analysis_test

import (
	"slices"
	"testing"

	"example.com/conway/analysis"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/lopsided"
	"example.com/conway/pattern"
)

func lopsidedPattern(family lopsided.Family, rows ...[]uint8) *pattern.Pattern {
	return &pattern.Pattern{Rule: testkit.Must(family.Rule(ruledef.Grid{})), Cells: pattern.NewCells(rows)}
}

func TestShipsOfANewFamily(t *testing.T) {
	for family, want := range map[lopsided.Family]analysis.Motion{
		{Leap: 1}:                     {Period: 1, DX: 1},
		{Leap: 4}:                     {Period: 1, DX: 4},
		{Leap: 3, ByGeneration: true}: {Period: 2, DX: 3, DY: 1},
	} {
		id := identify(t, lopsidedPattern(family, []uint8{lopsided.Runner}), 1000)
		if id.Kind != analysis.Spaceship || id.Motion != want || id.Name != "" || id.MinRule != "" {
			t.Errorf("%+v: got %+v, want %+v", family, id, want)
		}
	}
}

func TestACensusAssumesNoSymmetry(t *testing.T) {
	const runner, rock = lopsided.Runner, lopsided.Rock
	rows := make([][]uint8, 40)
	rows[0] = []uint8{rock, rock}
	rows[10], rows[11] = []uint8{rock}, []uint8{rock}
	rows[20], rows[21] = []uint8{runner}, []uint8{61: rock} // it lands beside the rock after 30 leaps
	rows[30] = []uint8{runner}
	id := identify(t, lopsidedPattern(lopsided.Family{Leap: 2}, rows...), 1000)
	want := []analysis.Count{
		{Apgcode: "xq1_1", Count: 1}, {Apgcode: "xs2__11", Count: 1}, {Apgcode: "xs2__12", Count: 1}, {Apgcode: "xs2__3", Count: 1},
	}
	if id.Kind != analysis.Settles || id.Lifespan != 30 || !slices.Equal(id.Census, want) {
		t.Errorf("got %+v", id)
	}
}
