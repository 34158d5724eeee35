package apgcode

import (
	"fmt"
	"image"
	"maps"
	"strconv"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
)

// A Claim is what the prefix of a code says of its cells.
type Claim struct {
	// Kind is s for a still life, whose Number is its population, or p or q for an oscillator or spaceship and its period.
	Kind   byte
	Number int
}

// ClaimOf reads the prefix of a code that Decode takes.
func ClaimOf(code string) Claim {
	prefix, _, _ := strings.Cut(strings.ToLower(code), "_")
	number, _ := strconv.Atoi(prefix[2:]) // too large for any object if it overflows
	return Claim{prefix[1], number}
}

func (c Claim) class() string { return fmt.Sprintf("%c%d", c.Kind, c.Number) }

func (c Claim) String() string { return "x" + c.class() }

// Period is the least number of generations in which the cells are said to return.
func (c Claim) Period() int {
	if c.Kind == 's' {
		return 1
	}
	return c.Number
}

// maxClaimWork limits the check of a prefix to a fraction of a second. It counts each cell's surroundings in each generation.
const maxClaimWork = 1 << 21

// Contradiction says what cells do that the claim denies. It says nothing if the claim is true, or too costly to check.
func (c Claim) Contradiction(cells shape.Shape, def *ruledef.Def) say.Message {
	def, err := def.OnGrid(ruledef.Grid{}) // a code is of the infinite grid
	if err != nil {
		return say.Message{}
	}
	if c.Kind == 's' && c.Number != len(cells) {
		return say.Text("the object has {n, plural, one {# cell} other {# cells}}", "n", len(cells))
	}
	if len(cells) == 0 {
		return say.Message{}
	}
	// A little past the claim, the true period may show.
	const leastTried = 16
	side, work, now := 2*def.Range+1, 0, naiveCells(cells)
	for period := 1; period <= max(c.Period(), leastTried); period++ {
		work += len(now) * side * side
		if work > maxClaimWork && period <= c.Period() {
			return say.Message{}
		}
		if work > maxClaimWork || len(now) == 0 {
			break
		}
		now = naive.Step(def, now, period-1)
		if len(now) != len(cells) {
			continue
		}
		shift, returned := cells.ShiftTo(shapeOf(now))
		moves := shift != image.Point{}
		switch {
		case !returned || !def.AllowsMove(ruledef.ParityOf(int64(shift.X), int64(shift.Y), period)):
		case def.InBlocks && period == 2 && !moves && maps.Equal(now, naive.Step(def, now, 0)):
			if c.Kind == 's' {
				return say.Message{}
			}
			return describeCycle(1, false)
		case class(period, moves, len(cells)) == c.class():
			return say.Message{}
		default:
			return describeCycle(period, moves)
		}
	}
	return say.Text("the object does not return in {n, plural, one {# generation} other {# generations}}", "n", c.Period())
}

func describeCycle(period int, moves bool) say.Message {
	switch {
	case moves:
		return say.Text("the object is a spaceship of period {period}", "period", period)
	case period > 1:
		return say.Text("the object is an oscillator of period {period}", "period", period)
	}
	return say.Text("the object is a still life")
}

func naiveCells(cells shape.Shape) naive.Cells {
	states := naive.Cells{}
	for _, c := range cells {
		states[naive.Point{X: int64(c.X), Y: int64(c.Y)}] = c.State
	}
	return states
}

func shapeOf(states naive.Cells) shape.Shape {
	var cells []shape.Cell
	for at, state := range states {
		cells = append(cells, shape.Cell{Point: image.Pt(int(at.X), int(at.Y)), State: state})
	}
	return shape.Sorted(cells)
}
