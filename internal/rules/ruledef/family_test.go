package ruledef_test

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/internal/testkit/lopsided"
	"example.com/conway/rule"
)

func define(text string) *ruledef.Def { return ruledef.Of(testkit.Must(rule.Parse(text))) }

const (
	singleRotation = "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15"
	critters       = "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"
	sand           = "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15"
)

// samples has rules of every family.
func samples() (defs []*ruledef.Def) {
	for _, text := range []string{
		"Life", "tlife", "B2/S34H", "B2/S013V", "B03/S23", "AntiLife", "345/2/4", "W30", "W90", "WireWorld", "JvN29",
		"B4/S456L", "B1/S12LE", "B03/S23LV", "B02/S16LI", "23/2/4LO", "B3/S23LB", "B1/S2LR", singleRotation, critters, sand,
		"LifeHistory", "B2/S34HSuper", "tlifeSuper", "B2/S013VInvestigator",
		"R2,C0,M1,S7..12,B7..9,NM", "R3,C3,M0,S4..12,B5..9,NN", "R3,C0,M1,S6..20,B9..15,NC",
		"R2,C0,S3-5,8,B0,4-6,NH", "R3,C4,S2,4,B3,N3", "R2,C0,S7-13,25,B6-9,NL", "R2,C0,S20-40,B15-30,NG", "R2,C0,S2,B3,N@a321a6H",
		"R1,C0,S2,B3,N@F8L", "R1,C3,S4-5,12,B6,10,NW323A92323,021",
		"B2o3m/S2-p4oH", "B3/S23|B2e/S1", "B3/S23|R2,C0,M1,S7..12,B7..9,NM",
	} {
		defs = append(defs, define(text))
	}
	for _, f := range []lopsided.Family{{Leap: 1}, {Leap: 2, ByGeneration: true}, {Leap: 3, ByPosition: true}} {
		defs = append(defs, ruledef.Of(testkit.Must(f.Rule(ruledef.Grid{}))))
	}
	return defs
}

type patch map[image.Point]uint8

func (p patch) at(dx, dy int) uint8 { return p[image.Pt(dx, dy)] }

func randomPatch(random *rand.Rand, def *ruledef.Def) patch {
	cells, density := patch{}, random.Float64()
	for dy := -def.Range; dy <= def.Range; dy++ {
		for dx := -def.Range; dx <= def.Range; dx++ {
			if random.Float64() < density {
				cells[image.Pt(dx, dy)] = uint8(1 + random.IntN(2)*random.IntN(def.States-1))
			}
		}
	}
	return cells
}

// Other packages act on what a family says of itself, so each claim is held to its Next.
func TestFamiliesAreWhatTheyClaim(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, def := range samples() {
		symmetries := def.Symmetries()
		for range 500 {
			cells := randomPatch(random, def)
			at := ruledef.ParityOf(random.Int64(), random.Int64(), random.Int())
			want := def.Next(at, cells.at)
			if int(want) >= def.States {
				t.Fatalf("%s gives state %d", def.Text, want)
			}

			claimed := at
			if !def.ByPosition {
				claimed.X, claimed.Y = 0, 0
			}
			if !def.ByGeneration {
				claimed.Generation = 0
			}
			if def.Next(claimed, cells.at) != want {
				t.Fatalf("%s depends on more of its parity than it says", def.Text)
			}

			by := ruledef.ParityOf(random.Int64(), random.Int64(), random.Int())
			moved := ruledef.Parity{X: at.X ^ by.X, Y: at.Y ^ by.Y, Generation: at.Generation ^ by.Generation}
			if def.AllowsMove(by) && def.Next(moved, cells.at) != want {
				t.Fatalf("%s does not allow a move of %+v", def.Text, by)
			}

			neighbours := patch{{}: cells.at(0, 0)}
			for _, offset := range def.Neighbours(at) {
				neighbours[offset] = cells[offset]
			}
			if def.Next(at, neighbours.at) != want {
				t.Fatalf("%s reads a cell that is not its neighbour", def.Text)
			}

			for _, y := range symmetries {
				turned := patch{}
				for offset, state := range neighbours {
					turned[y.Apply(offset)] = state
				}
				to := y.Apply(image.Pt(at.X, at.Y)).Add(def.ShiftAfter(y))
				if def.Next(ruledef.ParityOf(int64(to.X), int64(to.Y), at.Generation), turned.at) != want {
					t.Fatalf("%s does not respect %v", def.Text, y)
				}
			}
		}
	}
}

func TestSymmetries(t *testing.T) {
	for text, want := range map[string]int{
		"Life": 8, "tlife": 8, "B2/S013V": 8, "B2/S34H": 12, "W30": 1, "W90": 2, "WireWorld": 8, "Bosco": 8,
		"B4/S456L": 4, singleRotation: 4, critters: 8, sand: 2,
	} {
		if got := len(define(text).Symmetries()); got != want {
			t.Errorf("%s has %d, want %d", text, got, want)
		}
	}
}

func TestGridsThatAFamilyCannotRunOnAreRefused(t *testing.T) {
	wide, placed := lopsided.Family{Leap: 2}, lopsided.Family{Leap: 1, ByPosition: true}
	for _, c := range []struct {
		family     lopsided.Family
		grid, want string
	}{
		{wide, "T9+1,9", ""},
		{wide, "K10*,10", "range is above 1"},
		{placed, "T10+2,8", ""},
		{placed, "P9,9", ""},
		{placed, "T10,9", "position"},
		{placed, "T10+1,8", "position"},
		{placed, "S10", "position"},
	} {
		_, err := c.family.Rule(define("Life:" + c.grid).Grid)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v on %s: got %v, want %q", c.family, c.grid, err, c.want)
		}
	}
}
