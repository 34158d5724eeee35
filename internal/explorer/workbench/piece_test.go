package workbench

import (
	"math/big"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const billiards = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"

func soupOf(text string) *pattern.Pattern {
	return testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: testkit.Must(rule.Parse(text)), Seed: "a", Width: 9, Height: 7}))
}

// shapeOf returns the cells with the corner of their box at the origin.
func shapeOf(m *Moment) pattern.Cells {
	return m.Cells.Moved(new(big.Int).Neg(m.Box.X), new(big.Int).Neg(m.Box.Y))
}

func TestTurningAndMovingCommuteWithRunning(t *testing.T) {
	for _, text := range []string{"B3/S23", "B2/S34H", "B45/S34L", "R1,C2,S3-4,B4-5,NL:T62,60", billiards} {
		for i := range 24 {
			o := Orientation{Mirror: i >= 12, Quarters: i, Sixths: i}
			move := func(b *Bench) *Moment {
				testkit.Must(b.Move(*b.Position().Now.Box, o, big.NewInt(int64(i%3-5)), big.NewInt(int64(i%5-5))))
				return b.Position().Now
			}
			first, last := open(t, soupOf(text)), open(t, soupOf(text))
			goTo(t, first, 1)
			move(first)
			goTo(t, last, 6)
			if !shapeOf(goTo(t, first, 6)).Equal(shapeOf(move(last))) {
				t.Errorf("%s evolves differently after %+v", text, o)
			}
		}
	}
}

func TestSlantingTurnsGoClockwise(t *testing.T) {
	for text, want := range map[string]string{"B2/S34/C3H": "A$.A$2.B!", "B45/S34/C3L": "A$AB!"} {
		header := "x = 0, y = 0, rule = " + text + "\n"
		b := open(t, read(header+"2AB!"))
		testkit.Must(b.Move(*b.Position().Now.Box, Orientation{Sixths: 1}, new(big.Int), new(big.Int)))
		if got := shapeOf(b.Position().Now); !got.Equal(read(header + want).Cells) {
			t.Errorf("%s gives %v", text, got)
		}
	}
}

func TestAStampEvolvesAsInItsFile(t *testing.T) {
	for _, text := range []string{"B45/S34L", billiards} {
		want := shapeOf(goTo(t, open(t, soupOf(text)), 5))
		for i := range int64(8) {
			b := open(t, &pattern.Pattern{Rule: soupOf(text).Rule})
			now := goTo(t, b, i/4)
			check(t, b.Stamp(PieceOf(soupOf(text), now.Def(), now.Generation).At(now.Def(), big.NewInt(i), big.NewInt(-i/2)).Cells))
			if !shapeOf(goTo(t, b, i/4+5)).Equal(want) {
				t.Errorf("%s differs at %d, %d in generation %d", text, i, -i/2, i/4)
			}
		}
	}
}

func TestTooManyHexagonsAreNotTurned(t *testing.T) {
	b := open(t, read("x = 0, y = 0, rule = B2/S34H\n100001o!"))
	before := b.Position()
	_, err := b.Move(*before.Now.Box, Orientation{Sixths: 1}, new(big.Int), new(big.Int))
	if err == nil || !strings.Contains(err.Error(), "100,000") || b.Position() != before {
		t.Errorf("got %v", err)
	}
}
