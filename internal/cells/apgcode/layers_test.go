package apgcode

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
)

// generations returns B34/S235 with so many states.
func generations(states int) *ruledef.Def {
	return ruledef.New("", ruledef.LifeLike(ruledef.Totalistic(ruledef.Moore, 1<<3|1<<4, 1<<2|1<<3|1<<5), states))
}

// The codes are from apgluxe's census of g7b34s235.
func TestGenerationsCodesAreCatagolues(t *testing.T) {
	def := generations(7)
	for _, code := range []string{
		"xq12_w2h3is8zx111_0g42scz262_x2scz06_x24c_w4", "xq12_0s0b1hm8_ws4ee8z135y022_wgz111_x44z12_wc0268", "xq40_6qo0oq6zx1_056s65_01x1_044844_xg",
	} {
		cells, err := decode(code, layeringOf(def))
		e, now := NewCatagolueEncoder(def, def.Symmetries()), naiveCells(cells)
		for time := range ClaimOf(code).Period() {
			e.Add(shapeOf(now))
			now = naive.Step(def, now, time)
		}
		_, returned := cells.ShiftTo(shapeOf(now))
		if got := e.Code(ClaimOf(code).Period(), true); err != nil || !returned || got != code {
			t.Errorf("%s became %s, and returned is %v: %v", code, got, returned, err)
		}
	}
}

func TestEveryStateHasItsOwnLayers(t *testing.T) {
	for _, states := range []int{3, 4, 7, 256} {
		def := generations(states)
		for state := 1; state < states; state++ {
			cells := shape.Shape{{State: 1}, {Point: image.Pt(1, 0), State: uint8(state)}}
			e := NewCatagolueEncoder(def, []ruledef.Symmetry{ruledef.Identity})
			e.Add(cells)
			code := e.Code(1, false)
			if got, err := DecodeIn(def, code); err != nil || !slices.Equal(got, cells) || strings.Contains(code, "__") {
				t.Errorf("state %d of %d has the code %s, which gives %v, %v", state, states, code, got, err)
			}
		}
	}
}

func TestAGenerationsCodeInBitsOpensToo(t *testing.T) {
	def := generations(7)
	ship, _ := DecodeIn(def, "xq12_w2h3is8zx111_0g42scz262_x2scz06_x24c_w4")
	inBits := NewEncoder([]ruledef.Symmetry{ruledef.Identity})
	inBits.Add(ship)
	if got, err := DecodeIn(def, inBits.Code(12, true)); err != nil || !slices.Equal(got, ship) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := DecodeIn(def, "xp2_1_1_1"); err == nil || !strings.Contains(err.Error(), "none of the rule's 7 states") {
		t.Errorf("got %v", err)
	}
}
