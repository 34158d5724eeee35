package soup

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

func define(text string) *ruledef.Def { return ruledef.Of(testkit.Must(rule.Parse(text))) }

// small lists the symmetries but for the fields, with some that are inflated.
func small() []Symmetry {
	list := slices.DeleteFunc(all(), func(y Symmetry) bool { return strings.HasPrefix(y.Name, "Mateon1_") })
	return append(list, testkit.Must(Named("iC1")), testkit.Must(Named("iD4_+2")), testkit.Must(Named("i1x256")))
}

func cellsIn(y Symmetry, def *ruledef.Def, id string) shape.Shape {
	s := y.In(def).Soup([]byte(id))
	return s.Shape()
}

// The figures are apgluxe's. Those of C3_1, D6_1 and D12 are with its square's corner on the centre, where the symmetry needs it.
func TestSoupsAreApgluxes(t *testing.T) {
	hexagonal := define("B2o/S2m34H")
	for name, want := range map[string]struct {
		population, width, height int
		firstRow                  string
	}{
		"C1":                   {132, 16, 16, "o.oo..oooo.oo..o"},
		"D4_x1":                {509, 31, 31, ".o.oo.oooo.oo..o.ooooo.o..oooo."},
		"8x32":                 {132, 32, 8, "..ooo..o.o...oooo.oo..oooo.oo..o"},
		"4x64":                 {132, 64, 4, "o.oo.........o.oo..oo.o.o.ooo..o"},
		"2x128":                {132, 127, 2, "oo..o..o.o.oo.oo.o.o....o.o.o..o"},
		"1x256":                {132, 255, 1, "o.oo.oooo.oo...oo.oo..o.o.o.oo.o"},
		"D2_+1_gO1s0":          {264, 16, 33, ".o.oo.oooo.oo..."},
		"D2_+1_gO1s1":          {264, 17, 33, "..o.oo.oooo.oo..."},
		"D2_+1_gO1s2":          {264, 18, 33, "...o.oo.oooo.oo..."},
		"D2_xo":                {134, 16, 16, ".oooo..o.ooooo.o"},
		"C3_1":                 {394, 45, 45, "oo.............................."},
		"C6":                   {763, 59, 59, "..............oo................"},
		"D6_1":                 {400, 45, 45, "oo.............................."},
		"D6_1o":                {373, 31, 31, ".oooo..o.ooooo.o..............."},
		"D12":                  {745, 59, 59, "..............oo................"},
		"iC1":                  {528, 32, 32, "oo..oooo....oooooooo..oooo....oo"},
		"iiC2_2":               {4224, 128, 124, "................................................................oooo...."},
		"iD2_+1_gO1s1":         {1056, 34, 66, "....oo..oooo..oooooooo..oooo...."},
		"Mateon1_32x32_Test":   {519, 32, 32, "oo.oo..oooo...o...o...o.o.o.o..o"},
		"Mateon1_128x128_Test": {8227, 128, 128, "oo.oo..oooo...o...o...o.o.o.o..o"},
	} {
		cells := cellsIn(testkit.Must(Named(name)), hexagonal, "k_test7")
		box, row := cells.Bounds(), []byte(strings.Repeat(".", len(want.firstRow)))
		for x := range row {
			if _, alive := cells.Find(box.Min.Add(image.Pt(x, 0))); alive {
				row[x] = 'o'
			}
		}
		if len(cells) != want.population || box.Size() != image.Pt(want.width, want.height) || string(row) != want.firstRow {
			t.Errorf("%s: %d cells in %v, starting %s; want %v", name, len(cells), box.Size(), row, want)
		}
	}
}

func TestRulesThatWereSearchedBeforeKeepTheirSoups(t *testing.T) {
	for _, y := range all()[:len(foldings)] {
		if !slices.Equal(cellsIn(y, define("B2/S34H"), "k_a1"), cellsIn(y, define("Life"), "k_a1")) {
			t.Errorf("%s has changed", y.Name)
		}
	}
}

func TestASymmetryIsAllowedJustIfSoupsKeepIt(t *testing.T) {
	for _, text := range []string{
		"Life", "B2o/S2m34H", "12/34/3", "B456/S34L", "R2,C2,S6-9,B7-8,N@fffff0", "B3/S23|B36/S23",
		"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15",
	} {
		def := define(text)
		for _, y := range small() {
			if y.layout.hasGutter || !y.layout.symmetric || y.Name == "D2_xo" && def.Lattice != ruledef.Hexagons {
				continue
			}
			cells := cellsIn(y, def, "k_test7")
			states := naive.Cells{}
			for _, c := range cells {
				states[naive.Point{X: int64(c.X), Y: int64(c.Y)}] = c.State
			}
			var later []shape.Cell
			for at, state := range naive.Step(def, naive.Step(def, states, 0), 1) {
				later = append(later, shape.Cell{Point: image.Pt(int(at.X), int(at.Y)), State: state})
			}
			kept := order(shape.Sorted(later), y.layout.lattice) == order(cells, y.layout.lattice)
			if err := y.Check(def); (err == nil) != kept {
				t.Errorf("%s in %s: kept is %v, and got %v", y.Name, text, kept, err)
			}
		}
	}
}

// order counts the symmetries of some cells.
func order(cells shape.Shape, lattice ruledef.Lattice) (n int) {
	for _, turn := range lattice.Symmetries() {
		if _, same := cells.ShiftTo(cells.Turned(turn)); same {
			n++
		}
	}
	return n
}

func TestAGutterNeedsARuleThatLeavesItEmpty(t *testing.T) {
	for text, want := range map[string][3]bool{
		"Life": {true, false, false}, "HighLife": {}, "B3-ny/S23": {true, true, false}, "B3aeijk/S23": {true, true, true},
		"B2e3/S23": {true, false, false}, "B2i3/S23": {}, "Bugs": {}, "R2,C2,S6-9,B7": {true, false, false}, "B3/S23H": {},
	} {
		for skew, allowed := range want {
			if err := (Symmetry{layout: gutter(skew)}).Check(define(text)); (err == nil) != allowed {
				t.Errorf("%s, skew %d: got %v", text, skew, err)
			}
		}
	}
}

func TestInflation(t *testing.T) {
	if y, err := Named("IIc1"); err != nil || y.Name != "iiC1" {
		t.Errorf("got %s, %v", y.Name, err)
	}
	for name, want := range map[string]string{"iC6": "cannot be inflated", strings.Repeat("i", 99) + "C1": "as far as iiiiiiC1", "i": "none of"} {
		if _, err := Named(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFedNames(t *testing.T) {
	for _, want := range []Fed{{"stdin", "a1", 1}, {"ikpx2_stdin", "a/2", 30}} {
		if got, ok := ParseFed(Name(want.Symmetry, want.Seed, want.Index)); !ok || got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	for _, name := range []string{"soup:stdin/12", "soup:C1/a/1", "stdin/a/1", "soup:stdin/a/b", "soup:stdin"} {
		if _, ok := ParseFed(name); ok {
			t.Errorf("%s was taken", name)
		}
	}
}
