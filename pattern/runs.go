package pattern

import (
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/rule"
)

const maxLiveRun = 10_000_000

// runs paints run-length encoded cells in reading order.
type runs struct {
	rule   rule.Rule
	canvas *quad.Canvas
	x, y   int64
	// count is the number before the next letter, or 0.
	count int64
	// width and height reach from 0, 0 to the last live cells.
	width, height int64
	inLongRuns    int64
}

func (d *decoder) newRuns() runs { return runs{rule: d.Rule, canvas: d.newCanvas()} }

var errTooFar = say.Error("the cells reach past the limit of 2^60 from the pattern's corner")

func (r *runs) addDigit(digit byte) error {
	if r.count > maxCoordinate/10 {
		return errTooFar
	}
	r.count = 10*r.count + int64(digit-'0')
	return nil
}

func (r *runs) takeCount() int64 {
	n := max(r.count, 1)
	r.count = 0
	return n
}

func (r *runs) addCells(state int) error {
	n := r.takeCount()
	switch {
	case r.x+n > maxCoordinate:
		return errTooFar
	case state >= r.rule.States():
		return stateError(state, r.rule)
	case state > 0 && n > maxLiveRun:
		return say.Error("a run of live cells is longer than the limit of 10,000,000; macrocell suits such patterns")
	case state > 0:
		r.inLongRuns += n
		if r.inLongRuns > maxListedCells {
			return say.Error("the pattern passes the limit of 1,000,000,000 listed cells; macrocell suits such patterns")
		}
		r.canvas.PaintRun(r.x, r.y, n, uint8(state))
		r.reach(r.x + n)
	}
	r.x += n
	return r.canvas.Err()
}

func (r *runs) reach(right int64) { r.width, r.height = max(r.width, right), r.y+1 }

func (r *runs) endRows() error {
	n := r.takeCount()
	if r.y+n > maxCoordinate {
		return errTooFar
	}
	if (r.y+n)/quad.LeafSide != r.y/quad.LeafSide {
		r.canvas.Seal()
	}
	r.x, r.y = 0, r.y+n
	return r.canvas.Err()
}
