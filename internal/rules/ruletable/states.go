package ruletable

import (
	"slices"
	"strconv"
	"strings"

	"example.com/conway/internal/base/say"
)

// parseNames reads @NAMES, and returns nil if it names nothing. As in Golly, a line is a state's number and then
// its name, and any other line is passed over.
func parseNames(s section, states int) []say.Message {
	var names []say.Message
	for line := range strings.Lines(s.text) {
		words := strings.Fields(strings.ToValidUTF8(line, "\uFFFD"))
		if len(words) < 2 {
			continue
		}
		state, err := strconv.Atoi(words[0])
		if err != nil || state < 0 || state >= states {
			continue
		}
		if names == nil {
			names = make([]say.Message, states)
		}
		names[state] = say.Verbatim(strings.Join(words[1:], " "))
	}
	return names
}

// noticed lists the states that some cell tells from state 0 in a neighbour. Without a diagram it lists them all.
func (t *Table) noticed() (states []uint8) {
	differs := make([]bool, t.States)
	if t.Diagram != nil {
		t.Diagram.markNoticed(differs)
	}
	for state := 1; state < t.States; state++ {
		if differs[state] || t.Diagram == nil {
			states = append(states, uint8(state))
		}
	}
	return states
}

// markNoticed relies on the diagram's being reduced: two entries of a node mean the same only if they are the same.
func (d *Diagram) markNoticed(differs []bool) {
	level := map[uint32]bool{d.Root: true}
	for _, input := range d.Inputs {
		below := map[uint32]bool{}
		for at := range level {
			for state := range differs {
				next := d.Nodes[at+uint32(state)]
				below[next] = true
				differs[state] = differs[state] || input != centre && next != d.Nodes[at]
			}
		}
		level = below
	}
}

// LiveStates lists the states that a cell counts among its neighbours, such as only the heads in WireWorld.
func (t *Table) LiveStates() []uint8 {
	t.described.Do(t.describeStates)
	return t.live
}

// StateNames gives the name of each state, or nothing for one that has none. It is nil if none has.
func (t *Table) StateNames() []say.Message {
	t.described.Do(t.describeStates)
	return t.names
}

// describeStates lets a file of a built-in rule have that rule's names: Golly's WireWorld.rule, for one, calls
// the head the tail.
func (t *Table) describeStates() {
	noticed := t.noticed()
	if t.live == nil {
		t.live = noticed
	}
	known, ok := Builtin(t.Name)
	if ok && known != t && known.States == t.States && slices.Equal(known.noticed(), noticed) {
		t.live, t.names = known.LiveStates(), known.StateNames()
	}
}
