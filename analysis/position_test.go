package analysis_test

import (
	"math/big"
	"strings"
	"testing"

	"example.com/conway/analysis"
	"example.com/conway/internal/testkit"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	billiards = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"
	// Ed Pegg Jr found this rule's gliders of periods 3, 29 and 161.
	pegg = "M0,2,8,12,1,10,1,11,4,7,3,13,12,11,7,8"
)

func placed(rule, position, cells string) *pattern.Pattern {
	text := "#CXRLE " + position + "\nx = 0, y = 0, rule = " + rule + "\n" + cells + "!"
	return testkit.Must(pattern.Read(strings.NewReader(text), pattern.ReadOptions{}))
}

func TestIdentityDependsOnParity(t *testing.T) {
	for _, c := range []struct {
		rule, position, cells string
		kind                  analysis.Kind
		motion                analysis.Motion
	}{
		{billiards, "Pos=0,0", "o", analysis.Spaceship, analysis.Motion{Period: 1, DX: 1, DY: 1}},
		{billiards, "Pos=-7,1000", "o", analysis.Spaceship, analysis.Motion{Period: 1, DX: -1, DY: 1}},
		{billiards, "Pos=0,0 Gen=1", "o", analysis.Spaceship, analysis.Motion{Period: 1, DX: -1, DY: -1}},
		{billiards, "Pos=1,0", "2o$2o", analysis.StillLife, analysis.Motion{Period: 1}},
		{billiards, "Pos=0,0", "2o$2o", analysis.Settles, analysis.Motion{}},
		{pegg, "Pos=1,0", "o$2bo2$2b2o", analysis.Spaceship, analysis.Motion{Period: 29, DX: 1, DY: 1}},
		{pegg, "Pos=0,0", "o2$2o", analysis.Oscillator, analysis.Motion{Period: 12}},
		// Each of these two cells has the other as its one neighbour only if they share a side.
		{"B/S1LE", "Pos=0,1", "o$o", analysis.StillLife, analysis.Motion{Period: 1}},
		{"B/S1LE", "Pos=1,1", "o$o", analysis.Dies, analysis.Motion{}},
	} {
		p := placed(c.rule, c.position, c.cells)
		id := identify(t, p, 1000)
		if id.Kind != c.kind || id.Motion != c.motion {
			t.Errorf("%+v: got %s with %+v", c, id.Kind, id.Motion)
		}
		if id.Apgcode == "" {
			continue
		}
		box, _ := p.Cells.Bounds()
		shapes := testkit.Must(new(analysis.Labeller).Shapes(p, box.X, new(big.Int).Sub(box.Y, big.NewInt(1)), 9, 9))
		if len(shapes) != 1 || shapes[0].Motion != c.motion || shapes[0].Apgcode != id.Apgcode || shapes[0].Cells[0].X != 0 || shapes[0].Cells[0].Y != 1 {
			t.Errorf("%+v has the shapes %+v", c, shapes)
		}
	}
}

func TestATriangleHasOneCodeInEveryOrientation(t *testing.T) {
	for position, cells := range map[string]string{"Pos=0,1": "o$o", "Pos=0,0": "2o", "Pos=1,0": "2o"} {
		if code := identify(t, placed("B/S1LE", position, cells), 100).Apgcode; code != "xs2_03" {
			t.Errorf("%s at %s has the code %s", cells, position, code)
		}
	}
}

// Whatever a soup leaves must be right far on, and each code must open as the object that it names.
func TestCensusesOfPlacedRulesHold(t *testing.T) {
	codes := 0
	for _, text := range []string{"B456/S34L", "B45/S23L", "34/4/3L", "B2/S12LE", pegg, "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"} {
		for seed := range 6 {
			r := testkit.Must(rule.Parse(text))
			p := testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: r, Seed: string(rune('a' + seed)), Width: 4 + seed, Height: 5, Density: 0.4}))
			p.Generation = big.NewInt(int64(seed))
			id := identify(t, p, 300)
			if id.Period > 0 {
				u := testkit.Must(life.New(p, life.Options{}))
				testkit.Must(0, u.Advance(t.Context(), big.NewInt(id.Lifespan+1000)))
				before := u.Snapshot().Cells
				testkit.Must(0, u.Advance(t.Context(), big.NewInt(id.Period)))
				if len(id.Emits) == 0 && !u.Snapshot().Cells.Equal(before.Moved(big.NewInt(id.DX), big.NewInt(id.DY))) {
					t.Errorf("%s, soup %d, does not move by %+v", text, seed, id.Motion)
				}
			}
			for _, count := range id.Census {
				object := testkit.Must(pattern.FromApgcode(count.Apgcode, pattern.ReadOptions{Rule: text, Warn: func(message string) { t.Error(message) }}))
				if code := identify(t, object, 1000).Apgcode; code != count.Apgcode {
					t.Errorf("in %s, %s opens as %s", text, count.Apgcode, code)
				}
				codes++
			}
		}
	}
	if codes < 20 {
		t.Errorf("only %d codes were tried", codes)
	}
}
