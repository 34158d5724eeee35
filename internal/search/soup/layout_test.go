package soup

import (
	"slices"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

func define(text string) *ruledef.Def { return ruledef.Of(testkit.Must(rule.Parse(text))) }

// small lists the symmetries but for the large fields, with some that are inflated.
func small() []Symmetry {
	list := slices.DeleteFunc(all(), func(y Symmetry) bool { return len(y.Name) > len("Mateon1_32x32_Test") || y.Name == "Mateon1_1k_Test" })
	return append(list, testkit.Must(Named("iC1")), testkit.Must(Named("iiD4_+2")), testkit.Must(Named("i1x256")))
}
