package pattern_test

import (
	"bytes"
	"math/big"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const singleRotation = "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15"

func placesOf(p *pattern.Pattern) (text string) {
	for c := range p.Cells.All() {
		text += "(" + c.X.String() + "," + c.Y.String() + ")"
	}
	return text
}

func TestSavedCellsKeepTheirParity(t *testing.T) {
	for _, text := range []string{"B4/S456L", singleRotation, singleRotation + ":T6,6", "B1/S1LE:P7,6"} {
		for i := range int64(8) {
			p := &pattern.Pattern{Rule: testkit.Must(rule.Parse(text)), Generation: big.NewInt(i >> 2)}
			if strings.HasPrefix(text, "M") {
				p.Generation.Neg(p.Generation)
			}
			p.Cells = pattern.NewCells([][]uint8{{0, 1}, {}, {1, 1, 1}}).Moved(big.NewInt(i&1-3), big.NewInt(i>>1&1-3))
			for _, format := range []pattern.Format{pattern.RLE, pattern.Plaintext, pattern.Macrocell} {
				var file bytes.Buffer
				testkit.Must(0, p.Write(&file, format))
				back, err := pattern.Read(bytes.NewReader(file.Bytes()), pattern.ReadOptions{Warn: func(message string) { t.Error(message) }})
				if err != nil || !back.Cells.Equal(p.Cells) || p.Generation.Sign() != 0 && back.Generation.Cmp(p.Generation) != 0 {
					t.Fatalf("%s reads back as %v, %v", &file, back, err)
				}
			}
		}
	}
}

// LifeViewer looks only at the box, and so does anyone who leaves out the first line.
func TestASavedBoxStartsOnADownwardTriangleOrABlock(t *testing.T) {
	for text, want := range map[string]string{
		"#CXRLE Pos=1,-1\nx=1,y=1,rule=B4/S456L\no!":                    "#CXRLE Pos=0,-2\nx = 2, y = 2, rule = B4/S456L\n$bo!\n",
		"#CXRLE Pos=2,1 Gen=1\nx=1,y=1,rule=" + singleRotation + "\no!": "#CXRLE Pos=1,1 Gen=1\nx = 2, y = 1, rule = " + singleRotation + "\nbo!\n",
		"#CXRLE Pos=-5,0\nx=1,y=1,rule=R1,C2,S4,B4,NL:T10,10\no!":       "#CXRLE Pos=-5,0\nx = 1, y = 1, rule = R1,C0,S4,B4,NL:T10,10\no!\n",
		"#CXRLE Pos=1,-1 Gen=1\nx=1,y=1,rule=B3/S23\no!":                "#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 1, rule = B3/S23\no!\n",
	} {
		var file strings.Builder
		testkit.Must(0, testkit.Must(pattern.Read(strings.NewReader(text), pattern.ReadOptions{})).Write(&file, pattern.RLE))
		if file.String() != want {
			t.Errorf("got %q, want %q", &file, want)
		}
	}
}

func TestCellsWithoutAPositionAreCentredByEvenDistances(t *testing.T) {
	for text, want := range map[string]string{
		"x=3,y=3,rule=R1,C2,S4,B4,NL:P8,8\no$$2bo!":                                                    "(-1,-1)(1,1)",
		"#MCell 4\n#GAME Margolus\n#RULE MS,D0;2;8;3;1;5;6;7;4;9;10;11;12;13;14;15\n#BOARD 9x9\n#L AA": "(-1,0)(0,0)",
		"x=3,y=3,rule=B4/S456L:P8,8\no$$2bo!":                                                          "(0,0)(2,2)",
		"x=6,y=1,rule=" + singleRotation + ":T6,4\no4bo!":                                              "(-3,0)(-2,0)",
		"#CXRLE Gen=3\nx=1,y=1,rule=" + singleRotation + "\no!":                                        "(1,1)",
		"!Rule: B4/S456L:T8,8\n.....O\n.....O\n":                                                       "(1,0)(1,1)",
	} {
		p, err := pattern.Read(strings.NewReader(text), pattern.ReadOptions{})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if placesOf(p) != want {
			t.Errorf("%q has %s, want %s", text, placesOf(p), want)
		}
	}
}
