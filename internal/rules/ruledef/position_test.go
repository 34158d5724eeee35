package ruledef_test

import (
	"image"
	"testing"

	"example.com/conway/internal/rules/ruledef"
)

func TestAThirdOfATurnKeepsTrianglesSideBySide(t *testing.T) {
	across := func(p image.Point) map[image.Point]bool {
		return map[image.Point]bool{{p.X - 1, p.Y}: true, {p.X + 1, p.Y}: true, {p.X, p.Y - 1 + 2*((p.X+p.Y)&1)}: true}
	}
	if got := ruledef.TurnByThird(image.Pt(0, -1)); got != image.Pt(1, 0) {
		t.Errorf("the triangle above went to %v, not to the right", got)
	}
	for i := range 81 {
		p := image.Pt(i%9-4, i/9-4)
		turned := ruledef.TurnByThird(p)
		if ruledef.TurnByThird(ruledef.TurnByThird(turned)) != p {
			t.Errorf("%v does not return in three turns", p)
		}
		for beside := range across(p) {
			if !across(turned)[ruledef.TurnByThird(beside)] {
				t.Errorf("%v and %v part", p, beside)
			}
		}
	}
}
