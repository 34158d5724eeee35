package souptiles

import (
	"image"
	"maps"
	"slices"
	"strconv"
	"testing"

	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/study/ash"
	"example.com/conway/internal/study/fate"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

const maxBytes = 64 << 20

var limits = Limits{Generations: 1 << 12, Population: 1 << 12, Steps: 1 << 15}

var cases = []struct {
	rule, symmetry string
	soups          int
}{
	{"Life", "C1", 10}, {"Life", "1x256", 3}, {"B01245/S0125", "C1", 10}, {"B2o/S2m34H", "D12", 5}, {"B3/S23|B36/S125", "C1", 10},
	{"12/34/3", "C2_4", 20}, {"235/34/7", "C1", 20}, {"R2,C2,S6-9,B7-8", "C1", 20}, {"R3,C3,S11-20,B14-19", "C1", 5},
	{"R9,C2,S100-180,B110-140", "iC1", 2}, {"B456/S34L", "C1", 20}, {"M0,0,0,3,0,5,6,15,0,9,10,15,12,15,15,15", "C1", 5},
}

func compile(text string) *ash.Rule {
	return testkit.Must(ash.Compile(ruledef.Of(testkit.Must(rule.Parse(text)))))
}

func soupOf(symmetry string, index int) shape.Shape {
	s := testkit.Must(soup.Named(symmetry)).Soup([]byte("tiles" + strconv.Itoa(index)))
	return s.Shape()
}

func TestAReusedBoardAgreesWithTheListStepper(t *testing.T) {
	for _, c := range cases {
		r := compile(c.rule)
		b, stepper := New(r, new(ash.Room), maxBytes), r.NewStepper()
		for i := range 3 {
			want := soupOf(c.symmetry, i)
			b.Run(t.Context(), want, Limits{Generations: 16 << i, Population: 1 << 20, Steps: 1 << 20})
			for time := range b.Time() {
				want = stepper.Step(nil, want, time)
			}
			if _, same := r.ShiftTo(want, b.Cells()); !same || b.Time() == 0 {
				t.Errorf("%v, soup %d: wrong cells in generation %d", c, i, b.Time())
			}
		}
	}
}

func TestCensusAgreesWithProof(t *testing.T) {
	for _, c := range cases {
		r := compile(c.rule)
		b, separator, settled, kinds := New(r, new(ash.Room), maxBytes), r.NewSeparator(), 0, map[string]int{}
		for i := range c.soups {
			cells := soupOf(c.symmetry, i)
			if b.Run(t.Context(), cells, limits) != Settled {
				continue
			}
			settled++
			got := ash.Census(b.objects)
			proved := fate.Find(t.Context(), separator, cells, false, fate.Budget{Generations: 1 << 20, Memory: maxBytes})
			if want := ash.Census(proved.Objects); !maps.Equal(got, want) || b.Time() < proved.Lifespan {
				t.Errorf("%v, soup %d: %v by generation %d, want %v from %d", c, i, got, b.Time(), want, proved.Lifespan)
			}
			maps.Copy(kinds, got)
		}
		if settled < c.soups*3/4 || len(kinds) == 0 {
			t.Errorf("%v: %d soups settled, into %d kinds", c, settled, len(kinds))
		}
		// The claim is checked a cell at a time, and from the place that the code gives.
		for code := range kinds {
			cells := testkit.Must(apgcode.DecodeIn(r.Def, code))
			if truth := apgcode.ClaimOf(code).Contradiction(cells, r.Def); !truth.IsZero() {
				t.Errorf("%s in %s: %v", code, c.rule, truth)
			}
		}
	}
}

func TestARunDoesNotDependOnTheSoupsBefore(t *testing.T) {
	r := compile("B01245/S0125") // which has oscillators of many periods
	used := New(r, new(ash.Room), maxBytes)
	for i := range 40 {
		fresh, cells := New(r, new(ash.Room), maxBytes), soupOf("C1", i)
		if used.Run(t.Context(), cells, limits) != fresh.Run(t.Context(), cells, limits) ||
			used.Time() != fresh.Time() || !slices.Equal(used.Census(nil), fresh.Census(nil)) {
			t.Errorf("soup %d: generation %d and %v, want %d and %v", i, used.Time(), used.Census(nil), fresh.Time(), fresh.Census(nil))
		}
	}
}

func TestAShipThatWillHitSomethingIsWaitedFor(t *testing.T) {
	glider, block := shape.FromRows([][]uint8{{0, 1}, {0, 0, 1}, {1, 1, 1}}), shape.FromRows([][]uint8{{1, 1}, {1, 1}})
	b := New(compile("Life"), new(ash.Room), maxBytes)
	state := b.Run(t.Context(), shape.Union(glider, block.Moved(image.Pt(200, 200))), limits)
	if state != Settled || b.Time() < 4*195 || slices.Equal(b.Census(nil), []string{"xq4_153", "xs4_33"}) {
		t.Errorf("state %d in generation %d, with %v", state, b.Time(), b.Census(nil))
	}
}

func TestSoupsThatDoNotSettle(t *testing.T) {
	b := New(compile("/2/3"), new(ash.Room), maxBytes)
	if state := b.Run(t.Context(), soupOf("iC1", 0), limits); state != Exploded {
		t.Errorf("Brian's Brain ends in state %d", state)
	}
	gun := testkit.Must(apgcode.Decode(apgcode.Guns[30].Phase))
	if state := New(compile("Life"), new(ash.Room), maxBytes).Run(t.Context(), gun, limits); state != Growing {
		t.Errorf("a gun ends in state %d", state)
	}
}
