package ruledef

import "slices"

// A Tally is one generation of a rule that adds up a wide neighbourhood. A cell's count is the sum of the weights
// times the values of their cells, the centre included, and so is 0 in empty space.
type Tally struct {
	*Neighbourhood
	// Layers has the states whose value is not 0.
	Layers          []Layer
	Birth, Survival Spans
}

// A Layer is the states that have one value.
type Layer struct {
	States []int
	Value  int
}

// IsLiveCells reports whether the layer is state 1 alone.
func (l Layer) IsLiveCells() bool { return len(l.States) == 1 && l.States[0] == 1 }

// Tallies has that of even generations and, if they differ, that of odd.
func (f CountForm) Tallies() []*Tally { return slices.Compact([]*Tally{f.Even, f.Odd}) }

// Reach is how far a cell reads along a row or a column.
func (f CountForm) Reach() int { return max(f.Even.Reach(), f.Odd.Reach()) }

// Bounds returns counts that no cell can be below or above.
func (t *Tally) Bounds() (least, most int) {
	negative, positive := t.Sums()
	var low, high int
	for _, layer := range t.Layers {
		low, high = min(low, layer.Value), max(high, layer.Value)
	}
	return negative*high + positive*low, negative*low + positive*high
}

func (f *hrot) Form() Form {
	counts := f.countForm()
	fillsSpace := counts.Even.Birth.Has(0) || counts.Odd.Birth.Has(0)
	if f.rule.farthest() > 1 || f.rule.StateWeights != nil || f.rule.Lattice == Triangles || fillsSpace {
		return counts
	}
	even := f.local(0)
	if f.background == FlashingBackground {
		return BlockForm{even, f.local(1)}
	}
	return BlockForm{even, even}
}

func (f *hrot) countForm() CountForm {
	even := f.tally(f.stored[0])
	if f.background == FlashingBackground {
		return CountForm{even, f.tally(f.stored[1])}
	}
	return CountForm{even, even}
}

// tallyOf returns the tally of a rule without B0, or nil if the rule does more than count.
func tallyOf(d *Def) *Tally {
	if f, ok := d.Family.(*hrot); ok {
		return f.countForm().Even
	}
	if _, ok := d.Family.(lifeLike); !ok || d.Counting == nil {
		return nil
	}
	shape := map[Block]Shape{Moore: Square, VonNeumann: Diamond, Hexagonal: Hexagon}[d.Counting.Neighbours]
	f := &hrot{rule: &HROT{Neighbourhood: NamedNeighbourhood(shape, 1), States: d.States}}
	return f.tally(outcomes{d.Counting.Birth.spans(), d.Counting.Survival.spans()})
}

// tally moves into the outcomes what empty space adds to a count, and what a cell adds by not weighing as its shape has it.
func (f *hrot) tally(o outcomes) *Tally {
	t := &Tally{Neighbourhood: f.rule.Neighbourhood}
	for state := 1; state < f.rule.States; state++ {
		value := f.value(uint8(state)) - f.value(0)
		same := slices.IndexFunc(t.Layers, func(l Layer) bool { return l.Value == value })
		if same >= 0 {
			t.Layers[same].States = append(t.Layers[same].States, state)
		} else if value != 0 {
			t.Layers = append(t.Layers, Layer{[]int{state}, value})
		}
	}
	var ofEmptySpace int
	if f.value(0) != 0 {
		negative, positive := t.Sums()
		ofEmptySpace = f.value(0) * (negative + positive)
	}
	t.Birth = o.birth.Plus(-ofEmptySpace)
	t.Survival = o.survival.Plus(t.Weight(0, 0) - f.ownWeight() - ofEmptySpace)
	return t
}

// local tabulates a rule of range 1 for the generations of one parity.
func (f *hrot) local(generation int) *Local {
	var read Block
	for at := range f.rule.cells() {
		read |= blockCell(at.X, at.Y)
	}
	local := new(Local)
	for _, neighbours := range []Block{Moore, Hexagonal, VonNeumann} {
		if read&^Centre&^neighbours == 0 {
			local.Neighbours = neighbours
		}
	}
	for block := range Block(Blocks) {
		cells := func(dx, dy int) uint8 { return uint8((block & blockCell(dx, dy)).Count()) }
		local.Lives[block] = f.Next(Parity{Generation: generation}, cells) == 1
	}
	return local
}
