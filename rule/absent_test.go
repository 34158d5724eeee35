package rule

import (
	"strings"
	"testing"
)

func TestAbsentFamiliesAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15": "partitioned",

		"PCA_4":         "partitioned",
		"3D4,7/5,8":     "three-dimensional",
		"B3/S23/F1/K/L": "BSFKL",
		"b3s23f1k25l4":  "BSFKL",
		"B2/S/D":        "deficient",
		"d1b2s":         "deficient",
		"23/3/1-1-1":    "extended Generations",
		"x1x1x1b3s23":   "extended Generations",
		"B2/S1HT":       "tripod",
		"none":          "no rule",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gave %v; want an error with %q", text, err, want)
		}
	}
}

func TestARuleFileSuppliesAnAbsentFamily(t *testing.T) {
	if got, err := (Library{Inline: ruleFile("b3s23f1k25l4", "3")}).Parse("b3s23f1k25l4"); err != nil || got.States() != 3 {
		t.Errorf("got %v, %v", got, err)
	}
}
