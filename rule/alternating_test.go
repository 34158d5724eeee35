package rule

import (
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
)

func TestAlternatingSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"23/3|b36s23":             "B3/S23|B36/S23",
		"Life | HighLife":         "B3/S23|B36/S23",
		"Star Wars|12/34/4:T20,9": "345/2/4|12/34/4:T20,9",
		"Life|Bugs:T4,40":         "B3/S23|R5,C0,M1,S34..58,B34..45,NM:T10,40",
	} {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestTheLeftRuleStepsFromEvenGenerations(t *testing.T) {
	r, err := Parse("B/S0|B/S")
	if err != nil {
		t.Fatal(err)
	}
	alone := func(dx, dy int) uint8 {
		if dx == 0 && dy == 0 {
			return 1
		}
		return 0
	}
	for generation, want := range []uint8{1, 0} {
		if got := r.def().Next(ruledef.Parity{Generation: generation}, alone); got != want {
			t.Errorf("from generation %d a lone cell becomes %d, want %d", generation, got, want)
		}
	}
}

func TestRulesThatCannotTakeTurns(t *testing.T) {
	for text, want := range map[string]string{
		"Life|Seeds|Maze": "only two rules",
		"Life|Star Wars":  "these have 2 and 4",
		"Life|B2/S34H":    "one shape",
		"Life|B03/S23":    "neither can have B0",
		"Life|WireWorld":  `"WireWorld" is neither`,
		"Life|":           `"" is neither`,
		"B9/S|Life":       `in "B9/S", in its birth counts`,
		"Life|Bugs:S50":   "torus or a plane",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gave %v; want an error with %q", text, err, want)
		}
	}
}
