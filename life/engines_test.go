package life

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/engine/kernel"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func run(t *testing.T, p *pattern.Pattern, options Options, steps ...int64) *pattern.Pattern {
	t.Helper()
	u := testkit.Must(New(p, options))
	defer u.Close()
	for _, step := range steps {
		if err := u.Advance(t.Context(), big.NewInt(step)); err != nil {
			t.Fatalf("%v with %+v: %v", p.Rule, options, err)
		}
	}
	return u.Snapshot()
}

func listCells(p *pattern.Pattern) naive.Cells {
	tree, cells := quad.Of(p.Cells), naive.Cells{}
	x, y := tree.Centre()
	for run := range tree.Runs() {
		for i := range run.Length {
			cells[naive.Point{X: x.Int64() + run.X + i, Y: y.Int64() + run.Y}] = run.State
		}
	}
	return cells
}

// randomPattern fills a finite grid, or a patch of an infinite one, with a random motif that may repeat.
func randomPattern(random *rand.Rand, text string, side, motif int) *pattern.Pattern {
	r := testkit.Must(rule.Parse(text))
	grid := ruledef.Of(r).Grid
	span := func(size int64) (start int64, length int) {
		if size == 0 {
			return random.Int64N(200) - 100, side
		}
		return -(size / 2), int(size)
	}
	left, width := span(grid.Width)
	top, height := span(grid.Height)
	rows := make([][]uint8, height)
	for y := range rows {
		for x := range width {
			state := uint8(random.IntN(2) * (1 + random.IntN(2)*random.IntN(r.States()-1)))
			if y >= motif {
				state = rows[y-motif][x]
			} else if x >= motif {
				state = rows[y][x-motif]
			}
			rows[y] = append(rows[y], state)
		}
	}
	return &pattern.Pattern{Rule: r, Generation: big.NewInt(random.Int64N(2)), Cells: pattern.NewCells(rows).Moved(big.NewInt(left), big.NewInt(top))}
}

func enginesFor(p *pattern.Pattern) []Engine {
	if _, err := New(p, Options{Engine: Hash}); err != nil {
		return []Engine{Tile}
	}
	return []Engine{Tile, Hash, Auto}
}

func checkAgainstNaive(t *testing.T, random *rand.Rand, text string, generations int) {
	t.Helper()
	p := randomPattern(random, text, 14, 1000)
	want := listCells(p)
	for i := range generations {
		want = naive.Step(ruledef.Of(p.Rule), want, int(p.Generation.Int64())+i)
	}
	first := random.Int64N(int64(generations))
	for _, set := range kernel.Available() {
		t.Setenv(kernel.EnvironmentVariable, set.Name)
		for _, engine := range enginesFor(p) {
			if got := listCells(run(t, p, Options{Engine: engine}, first, int64(generations)-first)); !maps.Equal(got, want) {
				t.Errorf("%s on %s and %s: %d cells after %d+%d generations, want %d", text, engine, set.Name, len(got), first, int64(generations)-first, len(want))
			}
		}
	}
}

func randomCounts(random *rand.Rand, from int) (counts string) {
	for n := from; n <= 8; n++ {
		if random.IntN(3) == 0 {
			counts += fmt.Sprint(n)
		}
	}
	return counts
}

func TestEveryFamilyAgreesWithNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	rules := []string{
		"Life", "HighLife", "tlife", "B2/S34H", "B2/S013V", "W30", "B013568/S01", "AntiLife", "/2/3", "345/2/4", "2-a/2e3/40",
		"WireWorld", "LifeHistory", "Langtons-Ant", "JvN29", "R2,C0,M1,S7..12,B7..9,NM", "R2,C3,M0,S2..6,B4..5,NN", "R2,C0,M1,S6..11,B7..9,NC",
		"B2o3m/S2-p4oH", "2m3p/2-p/4H", "Life|B34/S2-a3", "345/2/4|12/34/4", "Life|R2,C0,M1,S7..12,B7..9,NM",
		"R1,C0,S2,6,B3,7,NW011222113", "R3,C0,S2,B3,N+", "R2,C0,S2-5,B0,3-7,NB", "R1,C3,S3-5,B4,6,NL", "R2,C0,S2,B3,N+|R3,C0,S2-3,B3,NX",
		"tlife|R3,C0,S2-4,B3,N*", "R2,C3,S3-6,B4,NN|2-a/2e3/3", "Life|M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", "B45/S34L|R2,C0,S6-12,B9-11,NL",
	}
	for range 4 {
		rules = append(rules, "B"+randomCounts(random, 0)+"/S"+randomCounts(random, 0))
	}
	for _, text := range rules {
		checkAgainstNaive(t, random, text, 18+random.IntN(20))
	}
}

func TestEveryGridAgreesWithNaive(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, grid := range []string{
		"T1,1", "T2,3", "T7,5", "T48,48", "T61,35", "T30+7,20", "T5+3,4", "T21,50-4", "T0,9", "T11,0", "P1,1", "P9,70", "P48,16", "P12,0", "P0,5",
		"K20*,13", "K9,52*", "K12*+1,9", "K7,10*+1", "K1*,1", "C1,1", "C51,12", "S1", "S2", "S50",
	} {
		for _, text := range []string{"B34/S34", "B2/S34H", "B013568/S01", "345/2/4"}[random.IntN(2)*2:][:2] {
			checkAgainstNaive(t, random, text+":"+grid, 25)
		}
	}
	for _, text := range []string{
		"R3,C0,M1,S14..26,B14..19,NM:T40,30", "R3,C0,M1,S14..26,B14..19,NM:T2,5", "R2,C4,M0,S3..7,B4..6,NN:P140,9",
		"R9,C0,S5-14,B6-9,N3:T140,20", "R5,C0,S40-90,B50-70,NL:P30,20",
		"R2,C0,M1,S2..9,B0..4,NC:P20,135", "R1,C3,M1,S2..3,B0..2,NM:T9,9", "LifeHistory:P30,20", "B2/S34HSuper:K20*,20", "LifeInvestigator:P21,20", "JvN29:T20,20",
	} {
		checkAgainstNaive(t, random, text, 12)
	}
}

// Long runs of large patterns exercise sleep, threads, the sweep and HashLife's sharing, which small ones do not.
func TestEnginesAgreeOnLongRunsHoweverTheyAreSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, c := range []struct {
		rule        string
		side, motif int
		generations int64
	}{
		{"Life", 500, 1000, 1500}, {"Life", 700, 32, 300}, {"Life", 600, 96, 300}, {"HighLife", 60, 1000, 3000},
		{"B013568/S01", 80, 1000, 501}, {"/2/3", 30, 1000, 250}, {"WireWorld", 300, 16, 200}, {"LifeHistory", 100, 8, 300},
	} {
		p := randomPattern(random, c.rule, c.side, c.motif)
		want := run(t, p, Options{Engine: Tile, Threads: 1}, c.generations)
		a, b := random.Int64N(c.generations/2), random.Int64N(c.generations/2-2)
		for _, engine := range enginesFor(p) {
			got := run(t, p, Options{Engine: engine}, a, 1, 1, b, c.generations-a-b-2)
			if !got.Cells.Equal(want.Cells) || got.Generation.Cmp(want.Generation) != 0 {
				t.Errorf("%+v on %s: %v cells at generation %v, want %v at %v", c, engine, got.Cells.Population(), got.Generation, want.Cells.Population(), want.Generation)
			}
		}
	}
}

// Tiles at an edge must wake when a glider arrives from the other side, and be freed when it has gone.
func TestGliderCirclesASparseTorus(t *testing.T) {
	p := testkit.Must(pattern.Builtin("glider", pattern.ReadOptions{Rule: "Life:T5000,2500"}))
	if got := run(t, p, Options{}, 4*5000); !got.Cells.Equal(p.Cells) {
		t.Errorf("it ended as %v", listCells(got))
	}
}

// NewCells stores only as many bits for a cell as its highest state needs, whatever the rule.
func TestCellsNeedNotUseAllTheStatesOfTheirRule(t *testing.T) {
	cells := builtin("glider", "").Cells
	for side := int64(64); side < 2048; side *= 2 {
		cells = cells.Overlaid(cells.Moved(big.NewInt(side), nil))
		cells = cells.Overlaid(cells.Moved(nil, big.NewInt(side)))
	}
	for _, text := range []string{"B2/S/C3", "WireWorld", "LifeHistory"} {
		p := &pattern.Pattern{Rule: testkit.Must(rule.Parse(text)), Cells: cells}
		want := run(t, p.WithRule(p.Rule), Options{Engine: Tile}, 3)
		for _, engine := range enginesFor(p) {
			if !run(t, p, Options{Engine: engine}, 3).Cells.Equal(want.Cells) {
				t.Errorf("%s on %s: the cells differ", text, engine)
			}
		}
	}
}
