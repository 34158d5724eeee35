package rule

import (
	"errors"
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
)

func TestMarkedSpellings(t *testing.T) {
	for text, want := range map[string][3]string{
		"life history":       {"LifeHistory", "LifeHistory", "B3/S23"},
		"23/3super:T20,10":   {"LifeSuper:T20,10", "LifeSuper", "B3/S23:T20,10"},
		"StateInvestigator":  {"LifeInvestigator", "LifeInvestigator", "B3/S23"},
		"EightInvestigator":  {"B3/S238Investigator", "EightLifeInvestigator", "B3/S238"},
		"HighLifeHistory":    {"B36/S23History", "HighLifeHistory", "B36/S23"},
		"Day & Night Super":  {"B3678/S34678Super", "Day & Night Super", "B3678/S34678"},
		"MirrorTLifeSuper":   {"B3-kq4j/S2-i34qSuper", "MirrorTLifeSuper", "B3-kq4j/S2-i34q"},
		"LifeVHistory":       {"B3/S23VHistory", "LifeVHistory", "B3/S23V"},
		"b25s1hSuper":        {"B25/S1HSuper", "", "B25/S1H"},
		"B03/S28History":     {"B03/S28History", "", "B03/S28"},
		"MAPFgFoFw==History": {"MAPFgFoFwHistory", "", "MAPFgFoFw"},
	} {
		r, err := Parse(text)
		if got := [3]string{r.String(), r.Name(), r.Plain().String()}; err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
		if again, err := Parse(r.String()); err != nil || !again.Equal(r) {
			t.Errorf("%s reads back as %v, %v", r, again, err)
		}
	}
}

func TestSuffixesThatDoNotSuitAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"345/2/4History":   "needs a rule of two states",
		"WireWorldSuper":   "needs a rule of two states",
		"LifeHistorySuper": "needs a rule of two states",
		"BugsHistory":      "suits only B/S and MAP rules",
		"W30Super":         "suits only B/S and MAP rules",
		"B03/S23History":   "would flash",
		"B39/S23Super":     "9 is more than the 8 neighbours",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	var missing *ruledef.MissingFileError
	if _, err := Parse("DoubleB3S23History"); !errors.As(err, &missing) || missing.Name != "DoubleB3S23History" {
		t.Errorf("an unknown name gave %v", err)
	}
	if _, err := (Rule{}).WithSuffix("LifeSuper"); err == nil {
		t.Error("a whole rule passed for a suffix")
	}
}

// Golly reads the rows of a hexagonal MAP rule in one order without a suffix, and in the other with one.
func TestASuffixLeavesThePlainRuleAsItWas(t *testing.T) {
	for _, text := range []string{"Life:K20*,10", "tlife", "MAPDl9oZWxsbyB0aGVyZSwgYQ", "MAPDl9oZWxsbyB0aGVyZSwgYQ/2"} {
		plain := testkit.Must(Parse(text))
		marked := testkit.Must(Parse(testkit.Must(plain.WithSuffix("Super")).String()))
		got, want := marked.Plain().def(), plain.def()
		if *got.Form().(ruledef.BlockForm).Even != *want.Form().(ruledef.BlockForm).Even || got.Grid != want.Grid {
			t.Errorf("%s became %s, whose plain rule is another", text, marked)
		}
	}
}

func TestARuleFileTakesPrecedenceOverASuffix(t *testing.T) {
	for name, spellings := range map[string][]string{"LifeHistory": {"LifeHistory", "B3/S23History"}, "LifeSuper": {"LifeSuper", "23/3Super"}} {
		library := Library{Inline: "@RULE " + name + "\n@TABLE\nn_states:7\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,3\n"}
		for _, text := range spellings {
			r := testkit.Must(library.Parse(text))
			if r.def().File == "" || !r.Plain().Equal(r) {
				t.Errorf("%s is not the file's rule", text)
			}
		}
	}
}
