// Package lopsided is a family of rules for tests. It has no symmetry and no fast form, so it shows up any code
// that assumes more of a rule than the rule says of itself.
package lopsided

import (
	"fmt"
	"image"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// The states. A runner leaps to the right, and turns to rock if it lands north-west of another cell.
// A rock stays until a runner is just above it.
const (
	Runner = 1
	Rock   = 2
)

// Family is one such rule.
type Family struct {
	// Leap is how far a runner goes, and so the range.
	Leap int
	// ByGeneration sends runners one cell down, instead, from odd generations.
	ByGeneration bool
	// ByPosition sends them to the left in odd rows.
	ByPosition bool
}

// Rule returns the rule on a grid that suits it.
func (f Family) Rule(grid ruledef.Grid) (rule.Rule, error) {
	def, err := ruledef.New(fmt.Sprintf("Lopsided%+v", f), f).OnGrid(grid)
	return ruledef.Wrap[rule.Rule](def), err
}

// Outline is part of [ruledef.Family].
func (f Family) Outline() ruledef.Traits {
	return ruledef.Traits{FamilyName: "lopsided", States: 3, Range: f.Leap, ByGeneration: f.ByGeneration, ByPosition: f.ByPosition}
}

// takeOff is the offset from which a runner lands on a cell.
func (f Family) takeOff(at ruledef.Parity) image.Point {
	switch {
	case f.ByGeneration && at.Generation == 1:
		return image.Pt(0, -1)
	case f.ByPosition && at.Y == 1:
		return image.Pt(f.Leap, 0)
	}
	return image.Pt(-f.Leap, 0)
}

// Next is part of [ruledef.Family].
func (f Family) Next(at ruledef.Parity, cells ruledef.Surroundings) uint8 {
	from := f.takeOff(at)
	switch {
	case cells(0, 0) == Rock && cells(0, -1) == Runner:
		return 0
	case cells(0, 0) == Rock:
		return Rock
	case cells(from.X, from.Y) != Runner:
		return 0
	case cells(1, 1) != 0:
		return Rock
	}
	return Runner
}

// IsNeighbour is part of [ruledef.Family].
func (f Family) IsNeighbour(at ruledef.Parity, dx, dy int) bool {
	offset := image.Pt(dx, dy)
	return offset == f.takeOff(at) || offset == image.Pt(0, -1) || offset == image.Pt(1, 1)
}

// IsAlive is part of [ruledef.Family].
func (Family) IsAlive(state uint8) bool { return state == Runner }

// Respects is part of [ruledef.Family].
func (Family) Respects(ruledef.Symmetry) bool { return false }

// Sentences is part of [ruledef.Family].
func (Family) Sentences() []say.Message {
	return []say.Message{say.Verbatim("Runners leap, and rocks stay.")}
}

// Form is part of [ruledef.Family].
func (Family) Form() ruledef.Form { return nil }
