package soup

import (
	"fmt"
	"testing"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/rule"
)

// FuzzName checks that the name printed for any seed's soup opens that very soup.
func FuzzName(f *testing.F) {
	for i, seed := range []string{"k_test", "", "a/b", "D8_1/", "soup:", "l_é "} {
		f.Add(uint8(i), seed, uint32(12))
	}
	symmetries := small()
	f.Fuzz(func(t *testing.T, which uint8, seed string, index uint32) {
		y := symmetries[int(which)%len(symmetries)]
		name, want := Name(y.Name, seed, int64(index)), y.Soup(fmt.Append([]byte(seed), index))
		p, err := Open(name, rule.Rule{})
		if err != nil || !quad.Equal(quad.Of(p.Cells), want.Shape().Tree()) {
			t.Errorf("%q is not soup %d of %q in %s: %v", name, index, seed, y.Name, err)
		}
		if p, err := Open(Prefix+seed, rule.Rule{}); err == nil && p.Cells.Population().Int64() > MaxCells {
			t.Errorf("%q is larger than a soup", seed)
		}
	})
}
