package ruledef

import "example.com/conway/internal/base/say"

// A Background is what the cells that are not stored really do.
type Background uint8

// The backgrounds. A flashing one is alive in odd generations.
const (
	DeadBackground Background = iota
	LiveBackground
	FlashingBackground
)

// AliveIn reports whether the background is alive in a generation, of which only the parity matters.
func (b Background) AliveIn(generation int) bool {
	return b == LiveBackground || b == FlashingBackground && generation&1 == 1
}

// Remark says in a sentence what a count of cells leaves out, or nothing for the dead background.
func (b Background) Remark() say.Message {
	switch b {
	case LiveBackground:
		return say.Text("The background is alive, so the cells that are counted are the dead ones.")
	case FlashingBackground:
		return say.Text("The background is alive in odd generations, and the cells that are counted are those unlike it.")
	default:
		return say.Message{}
	}
}

// sentences end the description of a rule.
func (b Background) sentences() []say.Message {
	switch b {
	case FlashingBackground:
		return []say.Message{say.Text("Empty space is alive in every odd generation, so the cells shown are those that differ from it.")}
	case LiveBackground:
		return []say.Message{say.Text("Empty space comes alive and stays so, so the cells shown are the dead ones.")}
	default:
		return nil
	}
}

// Aside is what follows a population, with a space before it. It is "" for the dead background.
func (b Background) Aside(generation int) string {
	switch {
	case b.AliveIn(generation):
		return " (dead cells; the background is alive)"
	case b == FlashingBackground:
		return " (the background is alive in odd generations)"
	}
	return ""
}
