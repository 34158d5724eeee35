package ruledef

// Weight is how many times a cell counts the neighbour at an offset. It is 1 except in a weighted neighbourhood.
func (d *Def) Weight(at Parity, dx, dy int) int {
	if f, ok := d.inTurn(at).(*hrot); ok {
		return f.weight(d.Upright(at), dx, dy)
	}
	return 1
}

// Worth is what a neighbour in a state counts as: 1 if it is alive, unless the rule weighs its states.
func (d *Def) Worth(at Parity, state uint8) int {
	if f, ok := d.inTurn(at).(*hrot); ok {
		return f.value(state)
	}
	if d.IsAlive(state) {
		return 1
	}
	return 0
}

// inTurn returns the family that makes the step from a generation.
func (d *Def) inTurn(at Parity) Family {
	if pair, ok := d.Family.(alternating); ok {
		return pair[at.Generation].Family
	}
	return d.Family
}
