package ruledef

import "example.com/conway/internal/base/say"

// A stateNamer is a family whose states may have names of their own.
type stateNamer interface {
	stateNames() []say.Message
}

// StateNames gives the name of each state, or nothing for one that has none. It is nil if none has.
func (d *Def) StateNames() []say.Message {
	if namer, ok := d.Family.(stateNamer); ok {
		return namer.stateNames()
	}
	return nil
}

// ageNames names the states of a rule that steps by nextAge.
func ageNames(states int) []say.Message {
	names := []say.Message{say.Text("Dead"), say.Text("Alive")}
	if states == 3 {
		return append(names, say.Text("Dying"))
	}
	for state := 2; state < states; state++ {
		names = append(names, say.Text("Dying, stage {n}", "n", state-1))
	}
	return names
}
