package kernel

import (
	"cmp"
	"image"
	"slices"

	"example.com/conway/internal/rules/ruledef"
)

// A countPlan says how to work out a Tally in lanes. It is immutable.
//
// Each stroke of an outline is the difference of two running sums along it. A square has two strokes and a diamond four,
// whatever the range, and a disc has a number that grows with its radius.
type countPlan struct {
	lanes
	reach int
	// bias is in every lane of counts, so that none is negative.
	bias int
	// birth and survival have a threshold at each end of their spans.
	birth, survival  []uint64
	bornInEmptySpace bool

	tracks []track
	// totals has one entry, or on triangles one for those that point down and one for those that point up.
	totals []total
}

// A track is the running sums of one layer's cells in one direction. With no step, it is the cells themselves.
type track struct {
	layer int
	step  image.Point
}

// A total is a descent, and what to add to it.
type total struct {
	descent descent
	terms   []term
}

// A term is a track at an offset from a cell, times a weight.
type term struct {
	track  int
	at     image.Point
	weight int
}

func newCountPlan(tally *ruledef.Tally, reach int, set *ISA) *countPlan {
	least, most := tally.Bounds()
	p := &countPlan{lanes: lanesFor(most-least+1, set), reach: reach, bias: -least, bornInEmptySpace: tally.Birth.Has(0)}
	p.birth = p.thresholds(tally.Birth.Within(least, most).Plus(p.bias))
	p.survival = p.thresholds(tally.Survival.Within(least, most).Plus(p.bias))
	p.addTotal(cheapestOutline(reach, tally.Weight), tally.Layers)
	if tally.Lattice == ruledef.Triangles {
		p.addTotal(cheapestOutline(reach, func(dx, dy int) int { return tally.Weight(dx, -dy) }), tally.Layers)
	}
	return p
}

func (p *countPlan) addTotal(o outline, layers []ruledef.Layer) {
	t := total{descent: o.descent}
	for i, layer := range layers {
		for _, s := range o.strokes {
			along, weight := p.trackFor(track{i, s.step}), s.weight*layer.Value
			t.terms = append(t.terms, term{along, s.first.Add(s.step.Mul(s.length - 1)), weight})
			if s.step != (image.Point{}) {
				t.terms = append(t.terms, term{along, s.first.Sub(s.step), -weight})
			}
		}
	}
	// Terms of one weight share a multiplication.
	slices.SortStableFunc(t.terms, func(a, b term) int { return cmp.Compare(a.weight, b.weight) })
	p.totals = append(p.totals, t)
}

func (p *countPlan) trackFor(t track) int {
	if !slices.Contains(p.tracks, t) {
		p.tracks = append(p.tracks, t)
	}
	return slices.Index(p.tracks, t)
}

// cost is about the number of rows that are read for a row of counts.
func (p *countPlan) cost() int {
	cost := stepCost * len(p.tracks)
	for _, t := range p.totals {
		cost += len(t.terms)
	}
	return cost
}

// A counter follows a plan down a window, a row at a time.
type counter struct {
	*countPlan
	// sums is an empty line, and then a ring of the latest lines. A line has a row for each track, in which the first
	// column is lane 1. These sizes are in bytes, and newest is where the latest line starts.
	sums                        []uint64
	rowBytes, lineBytes, newest int
	// filled is set once the ring has gone round. Until then, the lines before its first are empty.
	filled bool
	biases []uint64
	counts []totalCounts

	layers      [][]uint64
	windowWords int
	// y is the row of the latest counts, which are those around the columns from left+reach to right+reach-1.
	y, left, right int
}

// totalCounts are the latest counts of a total.
type totalCounts struct {
	// other is the row above, or the slopes, as the descent needs.
	latest, other []uint64
	// fromNewest has the terms' offsets from the newest line, and taps those from the start of the sums.
	fromNewest, taps []tap
}

func newCounter(plan *countPlan, side int) *counter {
	c := &counter{countPlan: plan, rowBytes: (side + laneGroup) / 32 * 32 * plan.bytes}
	c.lineBytes = max(len(plan.tracks), 1) * c.rowBytes
	lines := 1 + 2*plan.reach + deepestDescent + 2
	c.sums = make([]uint64, lines*c.lineBytes/8)
	c.biases = slices.Repeat([]uint64{uint64(plan.bias) * plan.ones}, c.rowBytes/8)
	for _, t := range plan.totals {
		counts := totalCounts{latest: slices.Clone(c.biases), other: slices.Clone(c.biases), taps: make([]tap, len(t.terms))}
		for i, term := range t.terms {
			offset := (term.at.Y-plan.reach)*c.lineBytes + term.track*c.rowBytes + (plan.reach+1+term.at.X)*plan.bytes
			counts.fromNewest = append(counts.fromNewest, tap{int32(offset), 0})
			if i+1 == len(t.terms) || t.terms[i+1].weight != term.weight {
				counts.taps[i][tapWeight] = int32(term.weight)
			}
		}
		c.counts = append(c.counts, counts)
	}
	return c
}

// start prepares to count around the columns from left+reach to right+reach-1, in layers with rows of so many words.
// Left and right are multiples of laneGroup. No layer has a cell above row top.
func (c *counter) start(layers [][]uint64, windowWords, top, left, right int) {
	c.layers, c.windowWords, c.y, c.left, c.right = layers, windowWords, top-c.reach-1, left, right
	c.newest, c.filled = 0, false
	words := (right - left) / 8 * c.bytes
	for i := range c.counts {
		counts := &c.counts[i]
		counts.latest, counts.other = counts.latest[:words], counts.other[:words]
		copy(counts.latest, c.biases)
		copy(counts.other, c.biases)
		if c.totals[i].descent == bySlope {
			clear(counts.other)
		}
	}
}

// descendTo works out the counts of row y, which must not be above the row before.
func (c *counter) descendTo(y int) {
	for c.y < y {
		c.y++
		c.extendSums(c.y + c.reach)
		for i := range c.totals {
			if c.totals[i].descent != afresh || c.y == y {
				c.descend(&c.counts[i], c.totals[i].descent)
			}
		}
	}
}

func (c *counter) descend(counts *totalCounts, d descent) {
	if len(counts.taps) == 0 {
		return
	}
	c.aim(counts)
	switch d {
	case afresh:
		c.addTaps(counts.latest, c.biases, c.sums, counts.taps)
	case fromLast:
		c.addTaps(counts.latest, counts.latest, c.sums, counts.taps)
	case fromLastButOne:
		counts.latest, counts.other = counts.other, counts.latest
		c.addTaps(counts.latest, counts.latest, c.sums, counts.taps)
	case bySlope:
		c.addTaps(counts.other, counts.other, c.sums, counts.taps)
		c.addTaps(counts.latest, counts.latest, counts.other, wholeRow)
	}
}

var wholeRow = []tap{{0, 1}}

// aim points the taps at their lines of the ring.
func (c *counter) aim(counts *totalCounts) {
	newest, first, lap := int32(c.newest), int32(c.lineBytes), int32(8*len(c.sums)-c.lineBytes)
	for i, t := range counts.fromNewest {
		offset := newest + t[tapOffset]
		switch {
		case offset >= first:
		case c.filled:
			offset += lap
		default:
			offset = 0
		}
		counts.taps[i][tapOffset] = offset
	}
}

// extendSums adds the line of a row of the window.
func (c *counter) extendSums(y int) {
	above := c.newest
	c.newest += c.lineBytes
	if c.newest == 8*len(c.sums) {
		c.newest, c.filled = c.lineBytes, true
	}
	sums, eights := bytesOf(c.sums), (c.right-c.left+2*c.reach+7)/8
	size := 8 * eights * c.bytes
	for i, t := range c.tracks {
		cells := bytesOf(c.layers[t.layer][y*c.windowWords:])[c.left/8:][:eights]
		first := i*c.rowBytes + c.bytes
		out := sums[c.newest+first:][:size]
		switch {
		case t.step.Y == 1:
			c.addCells(out, sums[above+first-t.step.X*c.bytes:][:size], cells, c.spread)
			// Every sum starts from an empty lane, and so stays below the window's side.
			c.clearLane(sums[c.newest+first+size:])
		case t.step.X == 1:
			c.accumulate(out, cells, c.running, c.totalOfEight)
		default:
			c.addCells(out, sums[:size], cells, c.spread)
		}
	}
}
