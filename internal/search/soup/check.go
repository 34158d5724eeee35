package soup

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/conway/internal/rules/ruledef"
)

// Check reports a symmetry that a rule lacks, and which its soups would therefore lose.
func (y Symmetry) Check(def *ruledef.Def) error {
	respected := def.Symmetries()
	if y.holdsIn(def, respected) {
		if y.layout.hasGutter && !keepsGutter(def, y.layout.skew) {
			return fmt.Errorf("cells are born in the gutter of %s, which must stay empty", y.Name)
		}
		return nil
	}
	var names []string
	for _, other := range all() {
		if (other.folding != nil || other.layout.lattice == ruledef.Hexagons) && other.holdsIn(def, respected) {
			names = append(names, other.Name)
		}
	}
	return fmt.Errorf("soups would lose the symmetry %s; choose one of %s", y.Name, strings.Join(names, ", "))
}

func (y Symmetry) holdsIn(def *ruledef.Def, respected []ruledef.Symmetry) bool {
	switch {
	case !y.layout.symmetric:
		return true
	case y.folding != nil && searchedBefore(def):
		return def.Lattice == ruledef.Squares || !y.folding.squaresOnly
	case y.layout.lattice == ruledef.Hexagons && def.Lattice != ruledef.Hexagons:
		return false
	case y.layout.hasGutter:
		y.layout = gutter(0) // each half of a skewed soup runs as it would without the skew
	}
	y.scale = min(y.scale, 2)
	sample := y.Soup([]byte(sampleID))
	cells := sample.Shape()
	return !slices.ContainsFunc(y.layout.lattice.Symmetries(), func(turn ruledef.Symmetry) bool {
		shift, symmetric := cells.Turned(turn).ShiftTo(cells)
		return symmetric && (!slices.Contains(respected, turn) || !def.AllowsShift(shift.Sub(def.ShiftAfter(turn))))
	})
}

// keepsGutter reports whether an empty row stays so between mirror images. It tries surroundings of every density:
// at range 1 they cover every case many times, and at a wider one every count or nearly.
func keepsGutter(def *ruledef.Def, skew int) bool {
	const mostTrials, mostCells = 1 << 12, 1 << 24
	width := 2*def.Range + 1 + skew
	half, random := make([]uint8, def.Range*width), rand.New(rand.NewPCG(1, 1))
	around := func(dx, dy int) uint8 {
		switch {
		case dy > 0:
			return half[(dy-1)*width+dx+def.Range+skew]
		case dy < 0:
			return half[(-dy-1)*width+dx+def.Range]
		}
		return 0
	}
	for range min(mostTrials, mostCells/len(half)) {
		density := random.Float64()
		for i := range half {
			half[i] = 0
			if random.Float64() < density {
				half[i] = 1
			}
		}
		if slices.ContainsFunc(def.Parities(), func(at ruledef.Parity) bool { return def.Next(at, around) != 0 }) {
			return false
		}
	}
	return true
}
