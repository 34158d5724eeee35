package rule

import (
	"fmt"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
)

// triangularRule finds the neighbourhood's letters, which stand last or before the number of states.
var triangularRule = lazy.Regexp(`^(?i)([bsgc\dxyz\s_,]*(?:/|b[\dxyz]*s)[bsgc\dxyz\s/_,]*?)(l[eviobr]?)(/[gc]?\d+)?$`)

// triangleDigits spells the counts from 0 to 12.
const triangleDigits = "0123456789XYZ"

// parseTriangular reads B4/S456L, B12/SLE, B37/S12X/C5LB and 1/13/4LR.
func parseTriangular(text string) (*ruledef.Def, error) {
	match := triangularRule().FindStringSubmatch(strings.ToLower(text))
	parts, err := splitParts(strings.TrimSpace(match[1] + match[3]))
	if err != nil {
		return nil, err
	}
	states, err := statesOf(parts)
	if err != nil {
		return nil, err
	}
	step := ruledef.TriangleStep{Neighbourhood: ruledef.TriangleNeighbourhood(strings.ToUpper(match[2]))}
	neighbours := len(step.Neighbourhood.Offsets())
	if step.Birth, err = parseTriangleCounts(parts['b'], neighbours); err != nil {
		return nil, say.Errorf("in its birth counts, %w", err)
	}
	if step.Survival, err = parseTriangleCounts(parts['s'], neighbours); err != nil {
		return nil, say.Errorf("in its survival counts, %w", err)
	}
	if states > 2 && step.Birth.Has(0) {
		return nil, say.Error("a Generations rule cannot have B0")
	}
	return ruledef.New(triangularText(step, states), ruledef.Triangular(step, states)), nil
}

func parseTriangleCounts(text string, neighbours int) (counts ruledef.Counts, err error) {
	for _, digit := range strings.ToUpper(text) {
		n := strings.IndexRune(triangleDigits, digit)
		if n < 0 {
			return 0, say.Errorf("%q is not a digit, or X, Y or Z for 10 to 12", digit)
		}
		if n > neighbours {
			return 0, say.Errorf("%d is more than the %d neighbours of a cell", n, neighbours)
		}
		counts |= 1 << n
	}
	return counts, nil
}

func triangularText(step ruledef.TriangleStep, states int) string {
	list := func(counts ruledef.Counts) (text string) {
		for n, digit := range triangleDigits {
			if counts.Has(n) {
				text += string(digit)
			}
		}
		return text
	}
	if states > 2 {
		return fmt.Sprintf("%s/%s/%d%s", list(step.Survival), list(step.Birth), states, step.Neighbourhood)
	}
	return fmt.Sprintf("B%s/S%s%s", list(step.Birth), list(step.Survival), step.Neighbourhood)
}
