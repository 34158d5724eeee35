package ruledef

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// An Interval includes both its ends.
type Interval struct{ Min, Max int }

// Spans are a set of counts, as intervals that are in order and do not touch.
type Spans []Interval

// SpansOf returns the counts that are in any of the intervals.
func SpansOf(intervals ...Interval) (merged Spans) {
	byMin := func(a, b Interval) int { return cmp.Compare(a.Min, b.Min) }
	for _, next := range slices.SortedFunc(slices.Values(intervals), byMin) {
		last := len(merged) - 1
		switch {
		case next.Min > next.Max:
		case last >= 0 && next.Min <= merged[last].Max+1:
			merged[last].Max = max(merged[last].Max, next.Max)
		default:
			merged = append(merged, next)
		}
	}
	return merged
}

func (c Counts) spans() Spans {
	var singles []Interval
	for n := range bits.Len(uint(c)) {
		if c.Has(n) {
			singles = append(singles, Interval{n, n})
		}
	}
	return SpansOf(singles...)
}

// Has reports whether n is in the set.
func (s Spans) Has(n int) bool {
	return slices.ContainsFunc(s, func(i Interval) bool { return i.Min <= n && n <= i.Max })
}

// Within keeps the counts from least to most.
func (s Spans) Within(least, most int) Spans {
	return s.mapped(func(i Interval) Interval { return Interval{max(i.Min, least), min(i.Max, most)} })
}

// Plus adds n to every count.
func (s Spans) Plus(n int) Spans {
	return s.mapped(func(i Interval) Interval { return Interval{i.Min + n, i.Max + n} })
}

// reversed takes every count from most.
func (s Spans) reversed(most int) Spans {
	return s.Within(0, most).mapped(func(i Interval) Interval { return Interval{most - i.Max, most - i.Min} })
}

// others returns the counts from 0 to most that are not in the set.
func (s Spans) others(most int) Spans {
	gaps := []Interval{{0, most}}
	for _, i := range s.Within(0, most) {
		gaps[len(gaps)-1].Max = i.Min - 1
		gaps = append(gaps, Interval{i.Max + 1, most})
	}
	return SpansOf(gaps...)
}

// andAbove adds those counts of another set that are above n.
func (s Spans) andAbove(n int, other Spans) Spans {
	return SpansOf(slices.Concat(s, other.Within(n+1, math.MaxInt32))...)
}

func (s Spans) mapped(change func(Interval) Interval) Spans {
	changed := make([]Interval, len(s))
	for n, i := range s {
		changed[n] = change(i)
	}
	return SpansOf(changed...)
}
