package ruleclass

import (
	"context"
	"fmt"
	"math/big"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	// MaxRange is the greatest range for which soups are quick enough.
	MaxRange = 20

	// A torus is so many blocks across. It is a prime, since an additive rule dies out on a torus of 2^n cells.
	blocks = 19
	// A soup runs for so many generations, or fewer if its rule has a greater range, which is slower and settles sooner.
	generations, largerGenerations = 960, 240
	// Its end is compared with the generations two lags earlier. Most oscillators' periods divide the long lag.
	longLag, shortLag = 120, 12
	// A soup boils if this share of its blocks is restless, and has frozen if less than this share is.
	boiling, frozen = 0.8, 0.02
	// A border that creeps changes a cell for good. It shows in the short lag at under this share of the long lag's changes.
	creeping = 0.35

	// A patch spreads if its population reaches so many times its first area.
	spreading = 2
	patchSide = 32
)

// ErrRange is the error for a rule whose range is above MaxRange.
var ErrRange = say.Errorf("soups are run only for rules of range up to %d", MaxRange)

// Measure runs seeded soups, so it always gives a rule the same answer. It ignores the rule's grid,
// and takes a rule such as W30 to mean the elementary rule.
func Measure(ctx context.Context, r rule.Rule) (*Report, error) {
	def := ruledef.Of(r).Plain() // a trail would pass for life
	if history, ok := def.Family.(ruledef.LineHistory); ok {
		return MeasureLine(ctx, history.LineRule())
	}
	if def.Range > MaxRange {
		return nil, ErrRange
	}
	report := &Report{Side: blocks * max(8, def.Range+5), Generations: generations, background: def.Background}
	if def.Range > 1 {
		report.Generations = largerGenerations
	}
	torus := ruledef.Grid{Topology: ruledef.Torus, Width: int64(report.Side), Height: int64(report.Side)}
	for _, density := range densities {
		trial, err := runTrial(ctx, pattern.SoupOptions{Rule: onGrid(def, torus), Density: density, Width: report.Side}, int64(report.Generations))
		if err != nil {
			return nil, err
		}
		report.Trials = append(report.Trials, trial)
	}
	if def.FillsSpace() {
		report.Patch.Spreads = true
		return report, nil
	}
	for _, density := range densities {
		side := max(patchSide, 4*def.Range)
		options := pattern.SoupOptions{Rule: onGrid(def, ruledef.Grid{}), Density: density, Width: side, Height: side}
		patch, err := runPatch(ctx, options, report.Generations)
		if err != nil {
			return nil, err
		}
		if report.Patch.Side == 0 || patch.Population > report.Patch.Population {
			report.Patch = patch
		}
		if patch.Spreads {
			break
		}
	}
	return report, nil
}

func onGrid(def *ruledef.Def, grid ruledef.Grid) rule.Rule {
	moved := *def
	moved.Grid = grid
	return ruledef.Wrap[rule.Rule](&moved)
}

func start(options pattern.SoupOptions) (*life.Universe, error) {
	options.Seed = fmt.Sprint(options.Density)
	soup, err := pattern.Soup(options)
	if err != nil {
		return nil, err
	}
	return life.New(soup, life.Options{Engine: life.Tile, Threads: 1})
}

func runTrial(ctx context.Context, options pattern.SoupOptions, generations int64) (Trial, error) {
	u, err := start(options)
	if err != nil {
		return Trial{}, err
	}
	defer u.Close()
	side, block, corner := options.Width, options.Width/blocks, big.NewInt(int64(-options.Width/2))
	var looks [][][]uint8
	for _, step := range []int64{generations - longLag, longLag - shortLag, shortLag} {
		if err := u.Advance(ctx, big.NewInt(step)); err != nil {
			return Trial{}, err
		}
		looks = append(looks, u.Snapshot().Cells.Window(corner, corner, side, side))
	}
	early, late, last := looks[0], looks[1], looks[2]
	var alive, longChanges, shortChanges int
	uniform, restless := true, map[[2]int]bool{}
	for y, row := range last {
		for x, state := range row {
			uniform = uniform && state == last[0][0]
			if state != 0 {
				alive++
			}
			if state != early[y][x] {
				longChanges++
				restless[[2]int{x / block, y / block}] = true
			}
			if state != late[y][x] {
				shortChanges++
			}
		}
	}
	cells := float64(side * side)
	trial := Trial{Density: options.Density, Alive: float64(alive) / cells, Restless: float64(len(restless)*block*block) / cells}
	switch {
	case uniform:
		trial.Class = Dies
	case trial.Restless < frozen || float64(shortChanges) < creeping*float64(longChanges):
		trial.Class = Freezes
	case trial.Restless >= boiling:
		trial.Class = Boils
	default:
		trial.Class = Structures
	}
	return trial, nil
}

func runPatch(ctx context.Context, options pattern.SoupOptions, generations int) (Patch, error) {
	const stride = 48
	u, err := start(options)
	if err != nil {
		return Patch{}, err
	}
	defer u.Close()
	patch := Patch{Side: options.Width}
	for ; patch.Generations < generations && !patch.Spreads; patch.Generations += stride {
		if err := u.Advance(ctx, big.NewInt(stride)); err != nil {
			return Patch{}, err
		}
		patch.Population = int(u.Population().Int64())
		patch.Spreads = patch.Population >= spreading*patch.Side*patch.Side
	}
	if box, occupied := u.Snapshot().Cells.Bounds(); occupied {
		patch.Extent = int(max(box.Width.Int64(), box.Height.Int64()))
	}
	return patch, nil
}
