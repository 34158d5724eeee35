package kernel

import (
	"math"

	"example.com/conway/internal/engine/circuit"
	"example.com/conway/internal/rules/ruledef"
)

// compileMarked runs the plain rule's own pass on the live cells, with short circuits for the marks around it.
func compileMarked(def *ruledef.Def, form ruledef.MarkedForm, set *ISA) *Kernel {
	even := localPass(form.Even, 2, set)
	odd := even
	if form.Odd != form.Even {
		odd = localPass(form.Odd, 2, set)
	}
	marks := circuit.CompileMarks(form.Marking, form.Even.Neighbours)
	k := windowKernel(set, def.Planes(), func() window {
		w := &markedWindow{set: set, marks: marks, even: even, odd: odd, statePlanes: def.Planes(), schedules: map[*circuit.Schedule]*schedule{}}
		// A spare plane at each end takes the reads that stray just outside.
		w.planes = make([]plane, circuit.MarkPlanes+max(even.planes, odd.planes, circuit.MaxMarkScratch)+2)[1:]
		for y := range windowSide {
			w.planes[circuit.MarkPlanes+1][y] = math.MaxUint64
		}
		return window{w.planes[:w.statePlanes], w.advance}
	})
	k.Alternates = form.Odd != form.Even
	return k
}

// A markedWindow has the planes of a circuit.Schedule. The last of those and the ones after it are laid out as a pass needs them.
type markedWindow struct {
	set         *ISA
	marks       *circuit.Marks
	even, odd   pass
	planes      []plane
	statePlanes int
	schedules   map[*circuit.Schedule]*schedule
}

// A schedule is a circuit.Schedule in gates.
type schedule struct {
	before []gate
	rounds [][]gate
	after  [2][]gate
}

func (w *markedWindow) advance(generations int, odd bool) {
	plan := w.marks.For(w.planes[:w.statePlanes])
	if plan == nil {
		w.advanceFirstPlane(generations, odd)
		return
	}
	s := w.schedules[plan]
	if s == nil {
		s = &schedule{before: gatesOf(plan.Before), after: [2][]gate{gatesOf(plan.After[0]), gatesOf(plan.After[1])}}
		for _, round := range plan.Rounds {
			s.rounds = append(s.rounds, gatesOf(round))
		}
		w.schedules[plan] = s
	}
	w.run(s.before)
	round := 0
	for range generations {
		for range plan.PerGeneration {
			w.stepPlain(1, odd)
			w.run(s.rounds[round])
			round++
			if round == len(s.rounds) {
				round = 0
			}
		}
		odd = !odd
	}
	w.run(s.after[generations%2])
}

func (w *markedWindow) advanceFirstPlane(generations int, odd bool) {
	w.planes[circuit.MarkPlanes-1] = w.planes[0]
	for range generations {
		w.stepPlain(1, odd)
		odd = !odd
	}
	w.planes[0] = w.planes[circuit.MarkPlanes-1]
}

func (w *markedWindow) stepPlain(generations int, odd bool) {
	run := w.even.run
	if odd {
		run = w.odd.run
	}
	run(&w.planes[circuit.MarkPlanes-1], generations)
}

func (w *markedWindow) run(gates []gate) {
	if len(gates) > 0 {
		w.set.circuit(&w.planes[0], &gates[0], len(gates))
	}
}
