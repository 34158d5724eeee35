package life

import (
	"context"
	"errors"
	"math"
	"math/big"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
)

func builtin(name, rule string) *pattern.Pattern {
	return testkit.Must(pattern.Builtin(name, pattern.ReadOptions{Rule: rule}))
}

func runFar(t *testing.T, p *pattern.Pattern, options Options, generations *big.Int) *pattern.Pattern {
	t.Helper()
	u := testkit.Must(New(p, options))
	if err := u.Advance(t.Context(), generations); err != nil {
		t.Fatal(err)
	}
	return u.Snapshot()
}

func TestKnownPopulations(t *testing.T) {
	for _, c := range []struct {
		name, generations string
		want              int64
	}{
		{"r-pentomino", "1103", 116}, {"r-pentomino", "2^100", 116}, {"acorn", "5206", 633}, {"rabbits", "17331", 1744},
		{"diehard", "129", 2}, {"diehard", "130", 0}, {"diehard", "2^60000", 0}, {"replicator", "12", 24}, {"glider", "2^8000", 5},
	} {
		got := runFar(t, builtin(c.name, ""), Options{}, testkit.Must(count.Parse(c.generations))).Cells.Population()
		if got.Cmp(big.NewInt(c.want)) != 0 {
			t.Errorf("%s has %v cells at generation %s, want %d", c.name, got, c.generations, c.want)
		}
	}
}

func TestCatalogueHasThePeriodsThatItStates(t *testing.T) {
	for name, c := range map[string]struct{ period, dx, dy int64 }{
		"block": {1, 0, 0}, "beehive": {1, 0, 0}, "loaf": {1, 0, 0}, "boat": {1, 0, 0}, "ship": {1, 0, 0}, "tub": {1, 0, 0},
		"pond": {1, 0, 0}, "eater": {1, 0, 0}, "blinker": {2, 0, 0}, "toad": {2, 0, 0}, "beacon": {2, 0, 0}, "pulsar": {3, 0, 0},
		"figure-eight": {8, 0, 0}, "pentadecathlon": {15, 0, 0}, "glider": {4, 1, 1}, "lwss": {4, -2, 0}, "mwss": {4, -2, 0}, "hwss": {4, -2, 0},
	} {
		p := builtin(name, "")
		if !run(t, p, Options{}, c.period).Cells.Equal(p.Cells.Moved(big.NewInt(c.dx), big.NewInt(c.dy))) {
			t.Errorf("%s does not repeat as %+v", name, c)
		}
	}
}

func TestGunsGainAGliderEachPeriodAtAnyGeneration(t *testing.T) {
	for name, period := range map[string]int64{"gosper-gun": 30, "simkin-gun": 120} {
		for _, generations := range []string{"300", "1e30"} {
			before := runFar(t, builtin(name, ""), Options{}, testkit.Must(count.Parse(generations)))
			gain := run(t, before, Options{}, period).Cells.Population()
			if gain.Sub(gain, before.Cells.Population()).Int64() != 5 {
				t.Errorf("%s gains %v cells at generation %s", name, gain, generations)
			}
		}
	}
}

func TestTilesRunFarFromTheOrigin(t *testing.T) {
	far := new(big.Int).Lsh(big.NewInt(1), 100)
	glider := runFar(t, builtin("glider", ""), Options{Engine: Hash}, new(big.Int).Lsh(far, 2))
	want := builtin("glider", "").Cells.Moved(far, far).Moved(big.NewInt(25), big.NewInt(25))
	if !run(t, glider, Options{Engine: Tile}, 100).Cells.Equal(want) {
		t.Error("the glider is not where it should be")
	}
}

func TestFiniteGridsReachAnyGeneration(t *testing.T) {
	p, far := builtin("glider", "Life:T21,10"), testkit.Must(count.Parse("1e40"))
	want := run(t, p, Options{}, new(big.Int).Mod(far, big.NewInt(4*21*10)).Int64())
	if got := runFar(t, p, Options{}, far); !got.Cells.Equal(want.Cells) || got.Generation.Cmp(far) != 0 {
		t.Errorf("got %v at generation %v", listCells(got), got.Generation)
	}
}

func TestHashLifeCollectsWithinItsMemory(t *testing.T) {
	const memory = 1 << 20
	for rule, side := range map[string]int{"Life": 400, "B013568/S01": 200, "LifeHistory": 250} {
		p := testkit.Must(pattern.Soup(pattern.SoupOptions{Width: side, Height: side, Rule: builtin("block", rule).Rule}))
		u, roomy := testkit.Must(New(p, Options{Engine: Hash, Memory: memory})), testkit.Must(New(p, Options{Engine: Hash}))
		if err := errors.Join(u.Advance(t.Context(), big.NewInt(3001)), roomy.Advance(t.Context(), big.NewInt(3001))); err != nil {
			t.Fatal(err)
		}
		if !u.Snapshot().Cells.Equal(roomy.Snapshot().Cells) || u.Memory() > memory {
			t.Errorf("%s: wrong cells, or %d bytes", rule, u.Memory())
		}
		if roomy.Memory() < 2*memory {
			t.Errorf("%s takes only %d bytes, so it does not test collection", rule, roomy.Memory())
		}
	}
}

func TestOutgrowingMemoryLeavesTheUniverseIntact(t *testing.T) {
	p := testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: builtin("block", "Seeds").Rule}))
	for _, engine := range []Engine{Tile, Hash, Auto} {
		u := testkit.Must(New(p, Options{Engine: engine, Memory: 1 << 20}))
		if err := u.Advance(t.Context(), big.NewInt(1e6)); !errors.Is(err, ErrMemory) {
			t.Fatalf("%s: got %v", engine, err)
		}
		if got := u.Snapshot(); got.Generation.Sign() == 0 || !got.Cells.Equal(run(t, p, Options{}, got.Generation.Int64()).Cells) {
			t.Errorf("%s: wrong cells at generation %v", engine, got.Generation)
		}
	}
}

func TestCancellingLeavesTheUniverseIntact(t *testing.T) {
	p := testkit.Must(pattern.Soup(pattern.SoupOptions{Width: 600, Height: 600, Rule: builtin("block", "B34/S34").Rule}))
	for _, engine := range []Engine{Tile, Hash, Auto} {
		u := testkit.Must(New(p, Options{Engine: engine}))
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			for u.Generation().Int64() < 100 {
				time.Sleep(time.Millisecond)
			}
			cancel()
		}()
		if err := u.Advance(ctx, big.NewInt(1e15)); !errors.Is(err, context.Canceled) {
			t.Fatalf("%s: got %v", engine, err)
		}
		u.Close()
		if err := u.Advance(t.Context(), big.NewInt(5)); err != nil {
			t.Fatal(err)
		}
		if got := u.Snapshot(); !got.Cells.Equal(run(t, p, Options{Engine: Tile}, got.Generation.Int64()).Cells) {
			t.Errorf("%s: wrong cells at generation %v", engine, got.Generation)
		}
	}
}

func TestRefusals(t *testing.T) {
	wide := runFar(t, builtin("r-pentomino", ""), Options{}, testkit.Must(count.Parse("2^70")))
	for _, c := range []struct {
		p           *pattern.Pattern
		options     Options
		generations string
		want        string
	}{
		{builtin("glider", "Life:T9,9"), Options{Engine: Hash}, "1", "bounded grid"},
		{builtin("glider", "17,300,400,300,500"), Options{Engine: Hash}, "1", "Larger than Life"},
		{builtin("glider", ""), Options{Engine: "quick"}, "1", "unknown engine"},
		{builtin("glider", ""), Options{Memory: 1000}, "1", "at least 1.0 MiB"},
		{builtin("glider", ""), Options{}, "2^9000", "2^8188 cells across"},
		{builtin("pulsar", ""), Options{}, "2^9000", "as many generations"},
		{wide, Options{Engine: Tile}, "1", "2^61 cells across"},
		{&pattern.Pattern{Cells: pattern.NewCells([][]uint8{{2}})}, Options{}, "1", "state 2"},
		{&pattern.Pattern{Cells: wide.Cells, Rule: builtin("block", "Life:P9,9").Rule}, Options{}, "1", "outside the grid"},
	} {
		u, err := New(c.p, c.options)
		if err == nil {
			err = u.Advance(t.Context(), testkit.Must(count.Parse(c.generations)))
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestALongJobMayFollowShortOnesThatOnlyOneEngineHadRoomFor(t *testing.T) {
	u := testkit.Must(New(builtin("glider", ""), Options{}))
	for _, e := range u.entrants {
		e.failed = e.longestJob == 0
	}
	for _, generations := range []int64{4, 4000} {
		testkit.Must(0, u.Advance(t.Context(), big.NewInt(generations)))
	}
	if !u.Snapshot().Cells.Equal(builtin("glider", "").Cells.Moved(big.NewInt(1001), big.NewInt(1001))) {
		t.Error("the glider is not where it should be")
	}
}

func TestPacesStayNumbersInAJobTooLongForAFloat(t *testing.T) {
	u := testkit.Must(New(builtin("glider", ""), Options{}))
	testkit.Must(0, u.Advance(t.Context(), testkit.Must(count.Parse("2^1100"))))
	for _, e := range u.entrants {
		if math.IsNaN(e.pace + e.lost + e.time) {
			t.Errorf("%q has the record %+v", e.name, e.record)
		}
	}
}

func TestCellsTooFarApartForEveryEngineAreAnError(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("building so deep a tree overflows the JavaScript engine's stack")
	}
	block := builtin("block", "").Cells
	cells := block.Overlaid(block.Moved(new(big.Int).Lsh(big.NewInt(1), 60_000), nil))
	u := testkit.Must(New(&pattern.Pattern{Cells: cells}, Options{Engine: Hash}))
	err := u.Advance(t.Context(), big.NewInt(1))
	if err == nil || !strings.Contains(err.Error(), "limit of 2^8188 cells across") {
		t.Errorf("got %v, want an error that gives the limit", err)
	}
}
