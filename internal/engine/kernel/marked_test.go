package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
)

// A window's states choose its circuits, so each mixture of the groups of states is tried.
func TestMarkedKernelsAgreeWithNaiveOnEveryMixture(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	super := [][]uint8{{6}, {7, 8}, {9, 10, 11, 12}, {13, 15, 17, 19, 21, 23, 25}, {14, 16, 18, 20, 22, 24}}
	investigator := [][]uint8{{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, {17, 18, 19, 20}}
	for _, c := range []struct {
		marking ruledef.Marking
		usual   []uint8
		groups  [][]uint8
	}{
		{ruledef.History, []uint8{0, 0, 0, 1, 2, 3, 4, 5}, super[:1]},
		{ruledef.Boundaries, []uint8{0, 0, 1}, super[:1]},
		{ruledef.Super, []uint8{0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5}, super},
		{ruledef.Investigator, slices.Repeat([]uint8{0, 0, 1}, 20), investigator},
	} {
		plainRules := []string{"Life", "tlife", "B2/S34H", "B13/S012V", "AntiLife", "Life|B36/S23"}
		for try := range max(1<<len(c.groups), 2*len(plainRules)) {
			mixture := try % (1 << len(c.groups))
			def := define(t, plainRules[(try+try/len(plainRules))%len(plainRules)]+c.marking.Suffix())
			if c.marking == ruledef.Boundaries {
				def = def.WithoutTrails()
			}
			states := slices.Clone(c.usual)
			for i, group := range c.groups {
				if mixture>>i&1 != 0 {
					states = append(states, group...)
				}
			}
			checkMarkedWindow(t, def, patchwork(random, states), 1+random.IntN(5), random.IntN(2))
		}
	}
}

// patchwork gives each band of rows a few of the states, so that parents often agree.
func patchwork(random *rand.Rand, states []uint8) square {
	cells, palette := make(square, windowSide), []uint8(nil)
	for y := range cells {
		if y%4 == 0 {
			palette = []uint8{0}
			for range 2 + random.IntN(4) {
				palette = append(palette, states[random.IntN(len(states))])
			}
		}
		for range windowSide {
			cells[y] = append(cells[y], palette[random.IntN(len(palette))])
		}
	}
	return cells
}

func checkMarkedWindow(t *testing.T, def *ruledef.Def, cells square, generations, parity int) {
	t.Helper()
	whole := TileShape{Side: windowSide, RowWords: 1, Planes: def.Planes()}
	for _, set := range testedSets {
		k := testkit.Must(Compile(def, set))
		w := k.NewTileStepper().(*windowTiles)
		for i, rows := range slices.Collect(slices.Chunk(cells.tile(whole, 0, 0), windowSide)) {
			w.planes[i] = plane(rows)
		}
		w.advance(generations, parity == 1)
		got := make([]uint64, k.Tile.Words())
		for i := range w.planes {
			set.storeTile((*tilePlane)(got[i*tileSide:]), &w.planes[i])
		}
		if !slices.Equal(got, cells.advanced(def, parity, generations).tile(k.Tile, tileMargin, tileMargin)) {
			t.Errorf("%s on %s is wrong after %d generations", def.Text, set.Name, generations)
		}
	}
}
