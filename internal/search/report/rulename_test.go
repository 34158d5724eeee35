package report

import (
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

func TestALogNamesItsRuleAsCatagolueDoes(t *testing.T) {
	for _, name := range []string{
		"b3s23", "b3s2-i34q", "b2os2m34h", "g3b34s12", "g3b2s", "g4b2os2mh", "r5b34t45s34t58", "g4r2b7t8s7t10",
		"r2b0000c0s0005e0", "g3r2b0000c0s000020z",
		"B3/S23|B36/S125", "B456/S34L", "R2,C3,S6-9,11,B7-8,NN", "R9,C0,M0,S70..140,B90..120,NM", "WireWorld",
	} {
		if got := catagolueName(testkit.Must(rule.Parse(name)).String()); got != name {
			t.Errorf("got %s, want %s", got, name)
		}
	}
}
