package render

import (
	"image"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func paintRLE(t *testing.T, text string, side, scale int) (*pattern.Pattern, *Frame) {
	p := testkit.Must(pattern.Read(strings.NewReader(text), pattern.ReadOptions{}))
	box, _ := p.Cells.Bounds()
	v := FitLattice(ruledef.Of(p.Rule).Lattice, box, side, side, scale).At(p.Generation)
	return p, testkit.Must(NewPainter(p.Rule, Dark, 0).Paint(t.Context(), v, p.Cells))
}

func litPixels(img *image.Paletted, row int) (lit int) {
	for x := range img.Rect.Dx() {
		if img.ColorIndexAt(x, row) == 1 {
			lit++
		}
	}
	return lit
}

func TestATrianglePointsTheWayThatItsPlaceSays(t *testing.T) {
	far := new(big.Int).Lsh(big.NewInt(-1), 100).String()
	for heading, pointsDown := range map[string]bool{
		"Pos=0,0\nx=1,y=1,rule=B4/S4L": true, "Pos=-3,0\nx=1,y=1,rule=B4/S4L": false, "Pos=-1,5\nx=1,y=1,rule=B4/S4L": true,
		"Pos=" + far + ",1\nx=1,y=1,rule=B4/S4L": false, "Pos=0,0\nx=1,y=1,rule=R1,C2,S4,B4,NL:T10,8": false,
	} {
		_, f := paintRLE(t, "#CXRLE "+heading+"\no!", 100, 40)
		top, bottom := litPixels(f.Image(), 3), litPixels(f.Image(), f.Height-4)
		if wide, narrow := max(top, bottom), min(top, bottom); top > bottom != pointsDown || wide < 30 || narrow > 6 {
			t.Errorf("%q is %d pixels wide at the top and %d at the bottom", heading, top, bottom)
		}
	}
}

// The middle of a cell's polygon, which an SVG has, must show that cell in an image.
func TestEveryTileShowsItsCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 40 {
		r := testkit.Must(rule.Parse([]string{"B2/S34H", "B4/S4L"}[i%2]))
		p := testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: r, Seed: string(rune('a' + i)), Width: 3 + random.IntN(9), Height: 3 + random.IntN(9)}))
		box, _ := p.Cells.Bounds()
		v := FitLattice(ruledef.Of(r).Lattice, box, 300, 300, 8+random.IntN(12))
		v = v.Widened(v.Width+2*v.Scale+i, v.Height+2*v.Scale).Moved(big.NewInt(1), big.NewInt(-1), big.NewInt(3))
		img, lit := testkit.Must(NewPainter(r, Dark, 0).Paint(t.Context(), v, p.Cells)).Image(), int64(0)
		for n := range 40 * 40 {
			cell := image.Pt(n%40-20, n/40-20)
			var x, y float64
			corners := v.tiling().corners(cell)
			for _, corner := range corners {
				x, y = x+corner[0]/float64(len(corners)), y+corner[1]/float64(len(corners))
			}
			if pixel := image.Pt(int(x-float64(v.left.Int64())), int(y-float64(v.top.Int64()))); pixel.In(img.Rect.Inset(1)) {
				want := p.Cells.At(big.NewInt(int64(cell.X)), big.NewInt(int64(cell.Y)))
				lit += int64(want)
				if got := img.ColorIndexAt(pixel.X, pixel.Y); got != want {
					t.Fatalf("%v at %d pixels: the cell %v has the ink %d, want %d", r, v.Scale, cell, got, want)
				}
			}
		}
		if lit != p.Cells.Population().Int64() {
			t.Fatalf("%v shows %d of %v cells", r, lit, p.Cells.Population())
		}
	}
}

func TestAWarpedViewLosesNoCorner(t *testing.T) {
	for text, want := range map[string]int{"B2/S34H": 4, "B4/S4L": 8} {
		for _, side := range []int{64, 333, 900} {
			_, f := paintRLE(t, "x=0,y=0,rule="+text+"\no500bo301$o500bo!", side, 1)
			lit := len(slices.DeleteFunc(f.Image().Pix, func(ink uint8) bool { return ink == 0 }))
			if lit != want || max(f.Width, f.Height) > side {
				t.Errorf("%s lights %d of %d × %d pixels, want %d", text, lit, f.Width, f.Height, want)
			}
		}
	}
}

func TestTheGridShowsThePresentBlocks(t *testing.T) {
	for generation, strongAt := range map[string]int{"0": 10, "1": 0} {
		_, f := paintRLE(t, "#CXRLE Pos=1,-1 Gen="+generation+"\nx=2,y=2,rule=M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15\no$bo!", 100, 10)
		img := f.Image()
		if f.blockLine == f.grid || img.ColorIndexAt(strongAt, 5) != f.blockLine || img.ColorIndexAt(5, strongAt) != f.blockLine || img.ColorIndexAt(10-strongAt, 5) != f.grid {
			t.Errorf("generation %s has its blocks in the wrong place", generation)
		}
	}
}

func TestTheTerminalDrawsTrianglesAndSetsHexagonsOff(t *testing.T) {
	for text, want := range map[string]string{"B4/S4L": "▼▲\n·▼", "B2/S34H": " ████\n· ██"} {
		p, _ := paintRLE(t, "x=2,y=2,rule="+text+"\n2o$bo!", 100, 10)
		if got := strings.Join(Terminal{Columns: 9, Rows: 9}.DrawTiles(ruledef.Of(p.Rule), p.Cells), "\n"); got != want {
			t.Errorf("%s is drawn as %q, want %q", text, got, want)
		}
	}
}
