package ruledef

import (
	"fmt"

	"example.com/conway/internal/base/say"
)

// elementary is Wolfram's family as Golly runs it: live cells stay, and each row grows from the one above.
type elementary struct {
	lifeLike
	number uint8
}

// Elementary returns the rule of an even number.
func Elementary(number uint8) Family {
	local := &Local{Neighbours: Moore}
	for block := range Block(Blocks) {
		above := block / NE
		local.Lives[block] = block&Centre != 0 || number>>above&1 != 0
	}
	return elementary{lifeLike{local, 2}, number}
}

// A LineHistory is a family whose patterns are the histories of a one-dimensional rule.
type LineHistory interface {
	// LineRule returns Wolfram's number for that rule.
	LineRule() uint8
}

func (f elementary) LineRule() uint8 { return f.number }

func (f elementary) Sentences() []say.Message {
	var above []string
	for row := 7; row > 0; row-- {
		if f.number>>row&1 != 0 {
			above = append(above, fmt.Sprintf("%03b", row))
		}
	}
	if above == nil {
		return []say.Message{say.Text("No cell is born, and none dies.")}
	}
	return []say.Message{
		say.Text("A cell is born if the three cells above it read {rows}, where 1 is alive, and no cell dies.", "rows", say.Or(above...)),
		say.Text("So each generation adds a row to the history of a one-dimensional automaton."),
	}
}
