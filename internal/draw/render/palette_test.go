package render

import (
	"slices"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

func TestMonoShowsLiveCellsAmongMarks(t *testing.T) {
	for _, name := range []string{"LifeHistory", "LifeSuper"} {
		var greys []uint8
		for _, c := range Mono.Palette(testkit.Must(rule.Parse(name)))[:7] {
			greys = append(greys, c.G)
		}
		if want := []uint8{0xff, 0, 0xd0, 0, 0xd0, 0, 0x78}; !slices.Equal(greys, want) {
			t.Errorf("%s has the greys %v; want %v", name, greys, want)
		}
	}
}
