package life_test

import (
	"maps"
	"math/big"
	"strings"
	"testing"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/lopsided"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

func naiveCells(p *pattern.Pattern) naive.Cells {
	cells := naive.Cells{}
	for _, c := range shape.FromTree(quad.Of(p.Cells)) {
		cells[naive.Point{X: int64(c.X), Y: int64(c.Y)}] = c.State
	}
	return cells
}

func TestAFamilyWithoutAKernelAgreesWithNaive(t *testing.T) {
	const side, generations = 30, 61
	torus := ruledef.Grid{Topology: ruledef.Torus, Width: 141, Height: 37, ShiftX: 5}
	plane := ruledef.Grid{Topology: ruledef.Plane, Width: 135, Height: 50}
	klein := ruledef.Grid{Topology: ruledef.KleinBottle, Width: 50, Height: 31, TwistX: true}
	for _, c := range []struct {
		family lopsided.Family
		grid   ruledef.Grid
		engine life.Engine
	}{
		{lopsided.Family{Leap: 1}, ruledef.Grid{}, life.Tile},
		{lopsided.Family{Leap: 1}, ruledef.Grid{}, life.Hash},
		{lopsided.Family{Leap: 1, ByGeneration: true}, ruledef.Grid{}, life.Tile},
		{lopsided.Family{Leap: 1, ByGeneration: true}, ruledef.Grid{}, life.Hash},
		{lopsided.Family{Leap: 1, ByGeneration: true}, klein, life.Auto},
		{lopsided.Family{Leap: 1}, plane, life.Auto},
		{lopsided.Family{Leap: 5}, ruledef.Grid{}, life.Auto},
		{lopsided.Family{Leap: 3, ByGeneration: true}, torus, life.Auto},
		{lopsided.Family{Leap: 2}, plane, life.Auto},
		{lopsided.Family{Leap: 2, ByGeneration: true}, ruledef.Grid{}, life.Hash},
		{lopsided.Family{Leap: 1, ByPosition: true}, ruledef.Grid{}, life.Hash},
		{lopsided.Family{Leap: 2, ByPosition: true}, plane, life.Auto},
		{lopsided.Family{Leap: 3, ByPosition: true}, ruledef.Grid{}, life.Tile},
	} {
		r := testkit.Must(c.family.Rule(c.grid))
		p := testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: r, Seed: "a", Width: side, Height: side, Density: 0.2}))
		p.Generation = big.NewInt(1)
		want := naiveCells(p)
		for i := range generations {
			want = naive.Step(ruledef.Of(r), want, 1+i)
		}
		u := testkit.Must(life.New(p, life.Options{Engine: c.engine}))
		for _, step := range []int64{1, 17, generations - 18} {
			testkit.Must(0, u.Advance(t.Context(), big.NewInt(step)))
		}
		if got := naiveCells(u.Snapshot()); len(want) == 0 || !maps.Equal(got, want) {
			t.Errorf("%v on %s: %d cells, want %d", r, c.engine, len(got), len(want))
		}
		u.Close()
	}
}

func TestEnginesRefuseWhatTheyCannotHonour(t *testing.T) {
	for want, family := range map[string]lopsided.Family{
		"a lopsided rule": {Leap: 9},
	} {
		p := &pattern.Pattern{Rule: testkit.Must(family.Rule(ruledef.Grid{}))}
		_, err := life.New(p, life.Options{Engine: life.Hash})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", p.Rule, err, want)
		}
	}
}
