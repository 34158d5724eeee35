package ruletable

// IsLifeHistory reports whether a table has the name of that built-in rule and does just the same, as Golly's file of it does.
func (t *Table) IsLifeHistory() bool {
	const name, states = "LifeHistory", 7
	if t.Name != name || t.States != states || t.Diagram == nil {
		return false
	}
	// A cell tells only dead, live and boundary neighbours apart, so a state of each kind stands for the others.
	kinds := [...]uint8{0, 1, 6}
	if !t.Diagram.treatsAlike([]uint8{0, 1, 0, 1, 0, 1, 6}) {
		return false
	}
	known, _ := Builtin(name)
	const rings = 6561 // 3^8
	for ring := range rings {
		var cells Neighbours
		for i, rest := 0, ring; i < centre; i, rest = i+1, rest/len(kinds) {
			cells[i] = kinds[rest%len(kinds)]
		}
		for cells[centre] = 0; cells[centre] < states; cells[centre]++ {
			if t.Next(&cells) != known.Next(&cells) {
				return false
			}
		}
	}
	return true
}

// treatsAlike reports whether no cell tells a neighbour in any state from one in standIn[state].
func (d *Diagram) treatsAlike(standIn []uint8) bool {
	level := map[uint32]bool{d.Root: true}
	for _, input := range d.Inputs {
		below := map[uint32]bool{}
		for at := range level {
			for state, other := range standIn {
				next := d.Nodes[at+uint32(state)]
				if input != centre && next != d.Nodes[at+uint32(other)] {
					return false
				}
				below[next] = true
			}
		}
		level = below
	}
	return true
}
