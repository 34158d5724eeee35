package life_test

import (
	"errors"
	"math/big"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	singleRotation = "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15"
	billiards      = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"
	critters       = "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"
)

func smallSoup(text string) *pattern.Pattern {
	return testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: testkit.Must(rule.Parse(text)), Seed: "b", Width: 15, Height: 11}))
}

func advancedBy(t *testing.T, p *pattern.Pattern, engine life.Engine, steps ...int64) *pattern.Pattern {
	u := testkit.Must(life.New(p, life.Options{Engine: engine}))
	defer u.Close()
	for _, step := range steps {
		testkit.Must(0, u.Advance(t.Context(), big.NewInt(step)))
	}
	return u.Snapshot()
}

func TestParityHoldsFarFromTheOrigin(t *testing.T) {
	far := new(big.Int).Lsh(big.NewInt(-1), 200)
	for _, text := range []string{"B3/S234L", critters, "B2/S1LE:T0,20"} {
		near := smallSoup(text)
		distant := *near
		distant.Cells = near.Cells.Moved(far, nil)
		want := advancedBy(t, near, life.Tile, 77).Cells.Moved(far, nil)
		for _, engine := range []life.Engine{life.Tile, life.Hash, life.Auto} {
			if engine == life.Hash && near.Rule.Grid().Bounded() {
				continue
			}
			if got := advancedBy(t, &distant, engine, 3, 74).Cells; !got.Equal(want) || want.Population().Sign() == 0 {
				t.Errorf("%s on %s: got %v, want %v", text, engine, got, want)
			}
		}
	}
}

func TestReversibleRulesRunBackwards(t *testing.T) {
	for _, text := range []string{singleRotation, critters, billiards + "|" + singleRotation, critters + ":T20,14", "M1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0:T16,12"} {
		p := smallSoup(text)
		for _, engine := range []life.Engine{life.Tile, life.Auto} {
			past := advancedBy(t, p, engine, 5, -2006)
			if past.Generation.Int64() != -2001 || past.Cells.Equal(p.Cells) || !advancedBy(t, past, engine, 2001).Cells.Equal(p.Cells) {
				t.Errorf("%s on %s does not come back from generation %v", text, engine, past.Generation)
			}
		}
	}
	if p := smallSoup(singleRotation); !advancedBy(t, p, life.Hash, -1e9-1, 1e9+1).Cells.Equal(p.Cells) {
		t.Error("HashLife does not come back")
	}
}

func TestOtherRulesRefuseToRunBackwards(t *testing.T) {
	for _, text := range []string{"Life", "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15", billiards + ":P20,20"} {
		p := smallSoup(text)
		u := testkit.Must(life.New(p, life.Options{}))
		err := u.Advance(t.Context(), big.NewInt(-1))
		if !errors.Is(err, life.ErrIrreversible) || p.Rule.Reversible() || u.Generation().Sign() != 0 {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
