package kernel

import (
	"math"
	"sync"

	"example.com/conway/internal/engine/circuit"
	"example.com/conway/internal/rules/ruledef"
)

// compileMarked runs the plain rule's own pass on the live cells, with short circuits for the marks around it.
func compileMarked(def *ruledef.Def, form ruledef.MarkedForm, set *ISA) *Kernel {
	rule := &markedRule{MarkedForm: form, set: set, states: def.States, schedules: map[ruledef.StateSet]*schedule{}}
	rule.even = localPass(form.Even, 2, set)
	rule.odd = rule.even
	if form.Odd != form.Even {
		rule.odd = localPass(form.Odd, 2, set)
	}
	k := windowKernel(set, def.Planes(), func() window {
		// A spare plane at each end takes the reads that stray just outside.
		planes := make([]plane, circuit.MarkPlanes+max(rule.even.planes, rule.odd.planes, circuit.MaxMarkScratch)+2)[1:]
		for y := range windowSide {
			planes[circuit.MarkPlanes+1][y] = math.MaxUint64
		}
		w := &markedWindow{rule, planes, planes[:def.Planes()], map[ruledef.StateSet]*schedule{}}
		return window{w.statePlanes, w.advance}
	})
	k.Alternates = form.Odd != form.Even
	return k
}

// maxSchedules is the most mixtures of states that get a schedule of their own. The rest share the one for all states.
const maxSchedules = 2048

// A markedRule compiles a schedule for each mixture of states that its windows meet.
type markedRule struct {
	ruledef.MarkedForm
	set       *ISA
	states    int
	even, odd pass

	mu        sync.Mutex
	schedules map[ruledef.StateSet]*schedule
}

// A schedule is a circuit.Schedule in gates.
type schedule struct {
	before        []gate
	rounds        [][]gate
	perGeneration int
	after         [2][]gate
}

func (r *markedRule) scheduleFor(present ruledef.StateSet) *schedule {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.schedules[present] == nil && len(r.schedules) >= maxSchedules {
		present = 1<<r.states - 1
	}
	if r.schedules[present] == nil {
		plan := circuit.CompileMarks(r.Marking, r.Even.Neighbours, present)
		s := &schedule{before: gatesOf(plan.Before), perGeneration: plan.PerGeneration, after: [2][]gate{gatesOf(plan.After[0]), gatesOf(plan.After[1])}}
		for _, round := range plan.Rounds {
			s.rounds = append(s.rounds, gatesOf(round))
		}
		r.schedules[present] = s
	}
	return r.schedules[present]
}

// A markedWindow has the planes of a circuit.Schedule. The plain plane and those after it are laid out as a pass needs them.
type markedWindow struct {
	*markedRule
	planes, statePlanes []plane
	// known spares the rule's lock.
	known map[ruledef.StateSet]*schedule
}

func (w *markedWindow) advance(generations int, odd bool) {
	present := circuit.StatesIn(w.Marking, w.statePlanes)
	s := w.known[present]
	if s == nil {
		s = w.scheduleFor(present)
		if len(w.known) < maxSchedules {
			w.known[present] = s
		}
	}
	w.run(s.before)
	round := 0
	for range generations {
		plain := w.even.run
		if odd {
			plain = w.odd.run
		}
		for range s.perGeneration {
			plain(&w.planes[circuit.PlainPlane], 1)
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

func (w *markedWindow) run(gates []gate) {
	if len(gates) > 0 {
		w.set.circuit(&w.planes[0], &gates[0], len(gates))
	}
}
