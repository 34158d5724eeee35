package fate

import (
	"slices"

	"example.com/conway/internal/study/ash"
)

const (
	// censusWork is the most work spent on cutting up a pattern that is already known to repeat.
	censusWork = 1 << 24
	// collectionWork is the most extra work spent on cutting up a pattern that keeps within its bounds.
	collectionWork = 1 << 26
)

// proveAsh looks for objects that make up the pattern for ever.
// Unless a steady population suggests that they exist, it takes only a share of the search's work.
func (s *search) proveAsh(now moment, rhythm int) ([]ash.Object, bool) {
	before := s.work
	allowance := (s.work-s.attempts)/8 - s.attempts
	earlier := s.trail[len(s.trail)-2].cells.Bounds()
	if now.cells.Bounds().In(earlier.Inset(-s.Reach())) {
		// It may be oscillators whose common period is too long to see.
		allowance += min(2*(s.work-s.attempts), collectionWork)
	}
	if rhythm > 0 {
		allowance = max(allowance, 32*(rhythm+ash.QuickPeriod)*len(now.cells))
	}
	var tried []int
	objects, proved := s.separate(now, allowance, func(objects []ash.Object) bool {
		if slices.Contains(tried, len(objects)) {
			return false
		}
		tried = append(tried, len(objects))
		return s.proves(forecast{objects: objects}, now)
	})
	s.attempts += s.work - before
	return objects, proved
}

// onset finds a generation, after from and no later than to, in which holds has just become true.
// It must be false at from, and true at to.
func (s *search) onset(from moment, to int, holds func(moment) bool) (moment, bool) {
	for to-from.time > 1 {
		middle, ok := s.after(from, (from.time+to)/2)
		if !ok {
			return moment{}, false
		}
		if holds(middle) {
			to = middle.time
		} else {
			from = middle
		}
	}
	return s.after(from, to)
}

// lastOnset is onset for the last stretch of the trail in which holds becomes true, or the start if there is none.
func (s *search) lastOnset(to int, holds func(moment) bool) (moment, bool) {
	for _, m := range slices.Backward(s.trail) {
		if m.time < to && !holds(m) {
			return s.onset(m, to, holds)
		}
		to = min(to, m.time)
	}
	return s.trail[0], s.stopped == nil
}

func (s *search) died(by int) Outcome {
	end, ok := s.lastOnset(by, func(m moment) bool { return len(m.cells) == 0 })
	if !ok {
		return Outcome{}
	}
	return Outcome{Class: Dies, Lifespan: end.time - s.trail[0].time}
}

// recurred finishes a search in which the whole pattern has returned to a landmark.
func (s *search) recurred(landmark, now moment) Outcome {
	// It may have returned unseen before.
	for _, prime := range slices.Compact(primeFactors(now.time - landmark.time)) {
		for (now.time-landmark.time)%prime == 0 {
			sooner := s.recall(landmark.time + (now.time-landmark.time)/prime)
			if s.stopped != nil {
				return Outcome{}
			}
			if !s.returns(landmark, sooner) {
				break
			}
			now = sooner
		}
	}
	period := now.time - landmark.time
	shift, _ := landmark.cells.ShiftTo(now.cells)
	repeats := func(m moment) bool { return slices.Equal(s.recall(m.time+period).cells, m.cells.Moved(shift)) }
	// Each trial may take long, so the likeliest answer goes first.
	first, ok := s.trail[0], true
	if landmark.time > first.time && !repeats(first) {
		first, ok = s.lastOnset(landmark.time, repeats)
	}
	if !ok || s.stopped != nil {
		return Outcome{}
	}
	outcome := Outcome{Class: Settles, Period: period, Shift: shift, Lifespan: first.time - s.trail[0].time, Population: len(first.cells)}
	if outcome.Lifespan == 0 {
		outcome.Class, outcome.Measurements = Repeats, s.measure([]part{{first, period}}, period, shift)
	}
	if !s.Grid.Bounded() && period <= censusWork/max(len(first.cells), 1) {
		if objects, ok := s.Objects(nil, first.cells, first.time, period); ok {
			outcome.Objects = objects
		} else { // too large to take as a whole
			outcome.Objects, _ = s.separate(first, censusWork, func(objects []ash.Object) bool {
				end := first.time + min(period, s.horizon(forecast{objects: objects}, first.time))
				_, holds := s.check(forecast{objects: objects}, first, end)
				return holds && period%commonPeriod(objects) == 0 && len(convoys(s.tubes(objects, first.time))) == 1
			})
		}
	}
	return outcome
}

// settled finishes a search that has proved the objects of a moment to last for ever.
// The lifespan ends when the pattern last differs from those objects, run backwards.
func (s *search) settled(objects []ash.Object, now moment) Outcome {
	f := forecast{objects: objects}
	matches := func(m moment) bool { return slices.Equal(m.cells, ash.Cells(m.time, objects...)) }
	first, ok := s.lastOnset(now.time, matches)
	for ok {
		// A ship may have disturbed something in passing, and left both as they would have been.
		differs, holds := s.check(f, first, min(now.time, first.time+s.horizon(f, first.time)))
		if holds {
			break
		}
		ok = s.stopped == nil
		if ok && differs.time == first.time {
			// The objects overlap here, which matches cannot see.
			first, ok = s.after(first, first.time+1)
		} else if ok {
			first, ok = s.onset(differs, now.time, matches)
		}
	}
	if !ok {
		return Outcome{}
	}
	outcome := Outcome{Class: Settles, Lifespan: first.time - s.trail[0].time, Population: len(first.cells), Objects: objects}
	tubes := s.tubes(objects, first.time)
	if len(convoys(tubes)) > 1 {
		return outcome
	}
	if commonPeriod(objects) == never {
		if outcome.Lifespan == 0 {
			s.halt(ErrPeriod)
			return Outcome{Objects: objects}
		}
		return outcome
	}
	outcome.Period = s.leastPeriod(objects, first.time)
	outcome.Shift = tubes[0].shift.Mul(outcome.Period / tubes[0].period)
	if outcome.Lifespan == 0 {
		var parts []part
		for _, group := range closeGroups(objects, tubes) {
			parts = append(parts, part{moment{ash.Cells(first.time, group...), first.time}, commonPeriod(group)})
		}
		outcome.Class, outcome.Measurements = Repeats, s.measure(parts, outcome.Period, outcome.Shift)
	}
	return outcome
}

// leastPeriod is that of objects of one velocity, taken together. It is below their common period if they swap places.
func (s *search) leastPeriod(objects []ash.Object, t int) int {
	period, cells := commonPeriod(objects), ash.Cells(t, objects...)
	var factors []int
	for _, o := range objects {
		factors = append(factors, primeFactors(o.Period())...)
	}
	slices.Sort(factors)
	for _, prime := range slices.Compact(factors) {
		for period%(prime*s.RulePeriod()) == 0 {
			if _, same := s.ShiftTo(cells, ash.Cells(t+period/prime, objects...)); !same {
				break
			}
			period /= prime
		}
	}
	return period
}

// primeFactors lists those of n in order, with repeats.
func primeFactors(n int) (factors []int) {
	for p := 2; p*p <= n; p++ {
		for ; n%p == 0; n /= p {
			factors = append(factors, p)
		}
	}
	if n > 1 {
		factors = append(factors, n)
	}
	return factors
}
