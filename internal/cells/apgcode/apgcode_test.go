package apgcode

import (
	"image"
	"strings"
	"testing"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
)

func encode(cells shape.Shape, symmetries ...ruledef.Symmetry) string {
	e := &Encoder{symmetries: symmetries}
	e.Add(cells)
	return e.Code(1, false)
}

func TestGaps(t *testing.T) {
	for gap, want := range map[int]string{0: "11", 1: "101", 2: "1w1", 3: "1x1", 4: "1y01", 39: "1yz1", 40: "1yz01", 43: "1yzy01"} {
		cells := shape.Shape{{State: 1}, {Point: image.Pt(gap+1, 0), State: 1}}
		if got := encode(cells, ruledef.Identity); got != "xs2_"+want {
			t.Errorf("a gap of %d: got %s, want xs2_%s", gap, got, want)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for code, want := range map[string]string{
		"block": "not an apgcode", "xs4_3!": "only digits and letters", "xs4_3y": "cut short", "xs4_": "no cells",
		"yl144_1_16_afb5f3db": "holds no cells", "xs1_1_1_1_1_1_1_1_1_1": "8 layers", "xs1_" + strings.Repeat("1", maxLength): "at most",
	} {
		if _, err := Decode(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want an error with %q", code, err, want)
		}
	}
}

// Whatever decodes has one code in every orientation, and that code gives the same cells back.
func FuzzDecode(f *testing.F) {
	for _, code := range []string{"xs4_33", "XQ4_153", "xp15_4r4z4r4", "xs2_1yzy0zz1", "xq1_3_03", "xs2_0_z1_1", "xs0_0", "ov_p177", "xs4_3y"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cells, err := Decode(text)
		if size := cells.Bounds().Size(); err != nil || len(cells) == 0 || max(size.X, size.Y) > MaxSide {
			return
		}
		code, matched := encode(cells, ruledef.Squares.Symmetries()...), false
		again, err := Decode(code)
		for _, symmetry := range ruledef.Squares.Symmetries() {
			turned := cells.Turned(symmetry)
			if got := encode(turned, ruledef.Squares.Symmetries()...); got != code {
				t.Fatalf("%q has the codes %s and %s", text, code, got)
			}
			_, same := turned.ShiftTo(again)
			matched = matched || same
		}
		if err != nil || !matched {
			t.Fatalf("%q became %s, which has other cells (%v)", text, code, err)
		}
	})
}
