package analysis_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/conway/analysis"
	"example.com/conway/internal/testkit"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func markedPattern(rule, cells string) *pattern.Pattern {
	return testkit.Must(pattern.Read(strings.NewReader("x = 0, y = 0, rule = "+rule+"\n"+cells+"!"), pattern.ReadOptions{}))
}

func TestMarkedPatternsAreJudgedByTheirLiveCells(t *testing.T) {
	const plain, among, all = analysis.LiveCells, analysis.AmongActingCells, analysis.AllStates
	for _, c := range []struct {
		about, rule, cells string
		reading            analysis.Reading
		want               string
	}{
		{"a glider with marks", "LifeHistory", "BCD$2BE$A2C", plain, "spaceship 4 xq4_153 5 []"},
		{"a blinker among labels", "LifeSuper", "RTV$IMpA$.P", plain, "oscillator 2 xp2_7 3 []"},
		{"only marks", "LifeHistory", "BD", plain, "dies 0  0 []"},
		{"only a boundary", "LifeHistory", "3F", among, "dies 0  0 []"},
		{"a blinker in a frame", "LifeHistory", "9F4$3.3A4$9F", plain, "oscillator 2 xp2_7 3 []"},
		{"a glider that leaves a boundary behind", "LifeSuper", "F4$5.A$6.A$4.3A", plain, "spaceship 4 xq4_153 5 []"},
		{"a glider that meets a boundary", "LifeHistory", ".A$2.A$3A6$20F", among, "dies 0  0 []"},
		{"the same on a torus", "LifeHistory:T30,30", ".A$2.A$3A6$20F", among, "dies 0  0 []"},
		{"a block beside a boundary", "LifeHistory", "2A$2AF", among, "dies 0  0 []"},
		{"a blinker and a block that dies", "LifeHistory", "3A9$F2AF$.2A", among, "settles 2  3 [blinker]"},
		{"a label that stops a birth", "LifeSuper", "3A$.R$.F", all, "settles 1  5 [ ]"},
		{"a block far from a blinking cell", "LifeInvestigator", "2A5.J$2A", plain, "still-life 1 xs4_33 4 []"},
		{"an egg", "LifeInvestigator:P3,3", "$.I", among, "settles 3  8 []"},
	} {
		id := testkit.Must(analysis.Identify(t.Context(), markedPattern(c.rule, c.cells), analysis.Options{Generations: 1000}))
		var left []string
		for _, count := range id.Census {
			if id.Kind == analysis.Settles {
				left = append(left, count.Name)
			}
		}
		got := fmt.Sprintf("%s %d %s %d %v", id.Kind, id.Period, id.Apgcode, id.Population, left)
		if id.Reading != c.reading || got != c.want {
			t.Errorf("%s: got %s, %q; want %s, %q", c.about, id.Reading, got, c.reading, c.want)
		}
	}
}

// liveAt runs a pattern in its own rule, marks and all.
func liveAt(t *testing.T, p *pattern.Pattern, generation int64) pattern.Cells {
	t.Helper()
	u := testkit.Must(life.New(p, life.Options{Threads: 1}))
	defer u.Close()
	if err := u.Advance(t.Context(), big.NewInt(generation)); err != nil {
		t.Fatal(err)
	}
	return u.Snapshot().WithRule(p.Rule.Plain()).Cells
}

func TestAnswersAboutMarkedPatternsAreTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 150 {
		r := testkit.Must(rule.Parse([]string{"LifeHistory", "LifeSuper", "LifeInvestigator", "LifeSuper:T9,9", "LifeInvestigator:P9,9"}[try%5]))
		rows := make([][]uint8, 4)
		for i := range 16 {
			rows[i/4] = append(rows[i/4], []uint8{0, 0, 0, 0, 1, 1, 1, uint8(random.IntN(r.States()))}[random.IntN(8)])
		}
		rows[random.IntN(4)][0] = uint8(random.IntN(2) * 6)
		p := &pattern.Pattern{Rule: r, Cells: pattern.NewCells(rows)}
		id := testkit.Must(analysis.Identify(t.Context(), p, analysis.Options{Generations: 300}))
		population := func(generation int64) int64 { return liveAt(t, p, generation).Population().Int64() }
		holds := true
		switch {
		case id.Reading == analysis.AllStates:
		case id.Kind == analysis.Dies:
			holds = population(id.Lifespan)+population(id.Lifespan+1)+population(id.Lifespan+2) == 0 && (id.Lifespan == 0 || population(id.Lifespan-1) > 0)
		case id.Kind == analysis.Settles:
			holds = population(id.Lifespan) == id.Population
		}
		if id.Reading != analysis.AllStates && id.Period > 0 && id.Emits == nil {
			moved := liveAt(t, p, id.Lifespan).Moved(big.NewInt(id.DX), big.NewInt(id.DY))
			holds = holds && moved.Equal(liveAt(t, p, id.Lifespan+id.Period))
		}
		if id.Reading == analysis.LiveCells {
			holds = holds && liveAt(t, p, 9).Equal(liveAt(t, p.WithRule(r.Plain()), 9))
		}
		if !holds {
			t.Errorf("%v in %v: %s", rows, r, id.Summary())
		}
	}
}

func TestMarksMayBeCountedAsCells(t *testing.T) {
	id := testkit.Must(analysis.Identify(t.Context(), markedPattern("LifeHistory", "3A"), analysis.Options{Marks: true}))
	if id.Reading != analysis.AllStates || id.Kind != analysis.Settles || id.Population != 5 {
		t.Errorf("got %+v", id)
	}
}

func TestShapesLabelOnlyLiveCells(t *testing.T) {
	var labeller analysis.Labeller
	defer labeller.Close()
	for _, c := range []struct{ cells, want string }{
		{"BCD$2BE$A2C", "glider 5,"},
		{"BCD$2BE$A2C9$20F", "glider 5,"},
		{"F2AF$.2A9$.3A", "blinker 3, 4,"}, // that block is about to die
	} {
		shapes := testkit.Must(labeller.Shapes(markedPattern("LifeHistory", c.cells), big.NewInt(-5), big.NewInt(-5), 40, 40))
		var got string
		for _, s := range shapes {
			got += fmt.Sprintf("%s %d,", s.Name, len(s.Cells))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.cells, got, c.want)
		}
	}
}
