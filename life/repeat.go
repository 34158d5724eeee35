package life

import (
	"iter"
	"math"
	"math/big"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/engine/tile"
)

const (
	// shortestSearch is the fewest generations in which looking for a repeat could save more than it costs.
	shortestSearch = 1024
	// firstSpan is the longest period that the first round of the search is for.
	firstSpan = 1 << 14
	// tileCycle is the generations after which tiles stand as they did, so that fingerprints can be compared.
	tileCycle = 16
	// offbeat is an odd number of generations after which tiles also stand as they did, with 2, 4 or 8 in a visit.
	offbeat = tileCycle - 1
)

// runSkippingRepeats steps tiles, and skips ahead if the cells recur, as on a finite grid they must.
func (j *job) runSkippingRepeats(tiles *entrant) error {
	if j.period == 0 && j.length >= shortestSearch {
		if err := j.findPeriod(tiles); err != nil {
			return err
		}
	}
	if j.period > 0 {
		rest := new(big.Int).Mod(&j.left, big.NewInt(j.period))
		j.pass(rest.Sub(&j.left, rest))
	}
	return j.runAlone(tiles)
}

// A sighting is all that the future depends on.
type sighting struct {
	fingerprint uint64
	odd         bool
}

// findPeriod runs until it has set the universe's period, or the job ends.
// Nothing in it depends on the clock, and a period p is found within about 4p generations of the first repeat.
func (j *job) findPeriod(tiles *entrant) error {
	var elapsed int64
	seen := map[sighting]int64{}
	for gap, forget := range lookSchedule() {
		err := j.runFor(tiles, gap)
		if err != nil || !j.unfinished() {
			return err
		}
		elapsed += gap
		if forget {
			clear(seen)
		}
		now := sighting{tiles.engine.(*tile.Engine).Fingerprint(), j.kernel.Alternates && j.odd()}
		if earlier, repeated := seen[now]; repeated {
			distance := elapsed - earlier
			err = j.provePeriod(tiles, distance)
			if err != nil || j.period > 0 {
				return err
			}
			elapsed += distance
		}
		seen[now] = elapsed
	}
	return nil
}

// provePeriod compares the cells themselves, since different cells may share a fingerprint.
func (j *job) provePeriod(tiles *entrant, distance int64) error {
	before := j.tree()
	err := j.runFor(tiles, distance)
	if err != nil || !j.unfinished() {
		return err
	}
	if quad.Equal(before, j.tree()) {
		j.period = distance
	}
	return nil
}

// lookSchedule yields the generations from one fingerprint to the next, and whether those so far can be forgotten.
//
// Each round looks for periods up to its span, which doubles (Brent's method). Looking at every generation would be
// slow, so a round first notes one generation for each remainder modulo some gap, and then looks only once in each gap.
// Whatever the period, one of the looks comes that long after one of the notes (Shanks's baby and giant steps).
// The first round has no notes, so it costs little and finds only periods with a large factor in common with its gap.
func lookSchedule() iter.Seq2[int64, bool] {
	return func(yield func(int64, bool) bool) {
		for span := int64(firstSpan); ; span *= 2 {
			gap := int64(math.Sqrt(float64(span))) / 8 * tileCycle
			for note := int64(0); note < gap && span > firstSpan; note++ {
				step := int64(tileCycle)
				if note%(gap/tileCycle) == 0 {
					step += offbeat
				}
				if !yield(step, note == 0) {
					return
				}
			}
			for range span / gap {
				if !yield(gap, false) {
					return
				}
			}
		}
	}
}
