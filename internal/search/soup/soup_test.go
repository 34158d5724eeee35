package soup

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func TestCatagoluesSoup(t *testing.T) {
	p, err := Open("soup:k_bench0", rule.Rule{})
	if err != nil {
		t.Fatal(err)
	}
	var rle strings.Builder
	if err := p.Write(&rle, pattern.RLE); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(rle.String(), "\nb3o3bob3o$2bob2o2b2ob2ob2o$") || p.Cells.Population().Int64() != 133 {
		t.Errorf("got %s", &rle)
	}
}

func TestSoupsHaveTheSymmetryOfTheirName(t *testing.T) {
	// A name gives the order of the group, and the number of cells around the centre or across the mirror.
	for _, y := range all()[:len(foldings)] {
		s := y.Soup([]byte("k_test7"))
		cells, order := s.Shape(), 0
		for _, turn := range ruledef.Squares.Symmetries() {
			var turned []shape.Cell
			for _, c := range cells {
				turned = append(turned, shape.Cell{Point: turn.Apply(c.Point), State: 1})
			}
			if _, same := cells.ShiftTo(shape.Sorted(turned)); same {
				order++
			}
		}
		if want := int(y.Name[1] - '0'); order != want {
			t.Errorf("%s has %d symmetries, want %d", y.Name, order, want)
		}
		sizes := map[string]image.Point{"C1": {16, 16}, "D2_x": {16, 16}, "D2_+1": {16, 31}, "D2_+2": {16, 32}, "1": {31, 31}, "2": {32, 31}, "4": {32, 32}}
		want, named := sizes[y.Name]
		if !named {
			want = sizes[y.Name[len(y.Name)-1:]]
		}
		if got := cells.Bounds().Size(); got != want {
			t.Errorf("%s measures %v, want %v", y.Name, got, want)
		}
	}
}

func TestHexagonsRefuseJustTheSymmetriesThatTheyLack(t *testing.T) {
	for _, y := range all()[:len(foldings)] {
		s := y.Soup([]byte("k_test7"))
		cells := s.Shape()
		lacking := slices.ContainsFunc(ruledef.Squares.Symmetries(), func(turn ruledef.Symmetry) bool {
			_, same := cells.ShiftTo(cells.Turned(turn))
			return same && !slices.Contains(ruledef.Hexagons.Symmetries(), turn)
		})
		if err := y.Check(define("B2/S34H")); (err != nil) != lacking || y.Check(define("W30")) != nil {
			t.Errorf("%s: got %v", y.Name, err)
		}
	}
}

func TestEveryNameOpensItsSoup(t *testing.T) {
	for _, y := range small() {
		for _, seed := range []string{"k_a", "D8_1/", "a b/c"} {
			name, want := Name(y.Name, seed, 12), y.Soup([]byte(seed+"12"))
			p, err := Open(name, rule.Rule{})
			if err != nil || !slices.Equal(shape.FromTree(quad.Of(p.Cells)), want.Shape()) {
				t.Errorf("%s opens as another soup, or fails: %v", name, err)
			}
		}
	}
}
