package census

import (
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

// BenchmarkKinds takes the census of one soup of each kind of search.
func BenchmarkKinds(b *testing.B) {
	for _, kind := range []struct{ name, rule, symmetry string }{
		{"Life", "Life", "C1"},
		{"Strip", "Life", "1x256"},
		{"Field", "Life", "Mateon1_256x256_Test"},
		{"Hexagonal", "B2o/S2m34H", "C6"},
		{"Generations", "12/34/3", "C1"},
		{"Bugs", "Bugs", "C1"},
		{"HROT", "R2,C2,S6-9,B7-8", "C1"},
		{"Triangular", "B456/S34L", "C1"},
		{"Margolus", "M0,0,0,3,0,5,6,15,0,9,10,15,12,15,15,15", "C1"},
	} {
		b.Run(kind.name, func(b *testing.B) {
			plan := testkit.Must(NewPlan(testkit.Must(rule.Parse(kind.rule)), kind.symmetry, "k_bench"))
			counter := plan.NewCounter()
			for index := int64(0); b.Loop(); index++ {
				testkit.Must(counter.Count(b.Context(), Range{index, index + 1}))
			}
		})
	}
}
