package pattern_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func TestChangingTheRuleConvertsMarks(t *testing.T) {
	every := func(states uint8) (row []uint8) {
		for state := range states {
			row = append(row, state)
		}
		return row
	}
	for _, c := range []struct {
		from, to string
		want     []uint8
		warns    bool
	}{
		{"LifeHistory", "Life", []uint8{0, 1, 0, 1, 0, 1, 0}, true},
		{"LifeHistory", "HighLife:T100,100", []uint8{0, 1, 0, 1, 0, 1, 0}, true},
		{"LifeHistory", "LifeSuper", every(7), false},
		{"LifeHistory", "LifeInvestigator", []uint8{0, 1, 0, 1, 0, 1, 3}, false},
		{"LifeHistory", "23/3/8", every(7), false},
		{"Life", "LifeHistory", every(2), false},
		{"LifeSuper", "Life", slices.Repeat([]uint8{0, 1}, 13), true},
		{"LifeSuper", "LifeHistory", append([]uint8{0, 1, 2, 3, 4, 5, 6, 3, 4, 1, 2, 1, 2, 1}, slices.Repeat([]uint8{0, 1}, 6)...), false},
		{"LifeInvestigator", "Life", append([]uint8{0, 1}, make([]uint8, 19)...), true},
		{"LifeInvestigator", "LifeSuper", append([]uint8{0, 1, 0, 6}, make([]uint8, 17)...), true},
	} {
		from := testkit.Must(rule.Parse(c.from))
		p := &pattern.Pattern{Rule: from, Cells: pattern.NewCells([][]uint8{every(uint8(from.States()))})}
		want := pattern.NewCells([][]uint8{c.want})
		if !p.WithRule(testkit.Must(rule.Parse(c.to))).Cells.Equal(want) {
			t.Errorf("WithRule from %s to %s gives other cells", c.from, c.to)
		}
		for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
			var file bytes.Buffer
			if err := p.Write(&file, format); err != nil {
				t.Fatal(err)
			}
			warned := false
			got, err := pattern.Read(&file, pattern.ReadOptions{Rule: c.to, Warn: func(string) { warned = true }})
			if err != nil || !got.Cells.Equal(want) || !got.Rule.Equal(testkit.Must(rule.Parse(c.to))) || warned != c.warns {
				t.Errorf("reading %s as %s from %v: %v, and the warning is %v", c.from, c.to, format, err, warned)
			}
		}
	}
}

func TestStrippingHarmlessMarksGivesNoWarning(t *testing.T) {
	options := pattern.ReadOptions{Rule: "Life", Warn: func(message string) { t.Error(message) }}
	p := testkit.Must(pattern.Read(strings.NewReader("x = 5, y = 1, rule = B3/S23History\nBACED!"), options))
	if p.Cells.Population().Int64() != 3 {
		t.Errorf("got %v", p.Cells)
	}
}
