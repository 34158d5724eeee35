package circuit

import "example.com/conway/internal/rules/ruledef"

func historyKinds(planes *[3][64]uint64) kinds {
	var walls uint64
	for y, row := range &planes[1] {
		walls |= row & planes[2][y]
	}
	return kindIf(walls, boundaries)
}

// historySchedule leaves the states alone until the end, when it is enough to know which cells were ever alive, and which always.
func historySchedule(neighbours ruledef.Block, has kinds, trails bool) *Schedule {
	const (
		ever = stateBits + iota
		always
		wall
		byWall
		doomed // dead in the next generation, whatever the plain rule says
	)
	possible := ruledef.StateSet(1<<ruledef.Boundary - 1)
	if has&boundaries != 0 {
		possible |= 1 << ruledef.Boundary
	}
	before := stageOf(neighbours, possible, func(s *stage) {
		s.planes[plainPlane], s.planes[always], s.planes[ever] = 0, 0, s.or(0, 1)
		if has&boundaries != 0 {
			s.planes[wall] = s.and(1, 2)
			s.planes[byWall] = s.near(s.planes[wall])
			s.planes[doomed] = s.or(s.planes[wall], s.and(s.planes[byWall], 0))
		}
	})
	round := stageOf(neighbours, possible, func(s *stage) {
		live := signal(plainPlane)
		if has&boundaries != 0 {
			live = s.without(live, doomed)
			s.planes[plainPlane], s.planes[doomed] = live, s.or(wall, s.and(byWall, live))
		}
		if trails {
			s.planes[ever], s.planes[always] = s.or(ever, live), s.and(always, live)
		}
	})
	after := stageOf(neighbours, possible, func(s *stage) {
		s.planes[0] = plainPlane
		if trails {
			marked, neverDied := s.in(1<<3|1<<4|1<<5), s.and(s.in(1<<5), always)
			s.planes[1] = s.gate(Choose, marked, s.without(plainPlane, neverDied), s.without(ever, plainPlane))
			s.planes[2] = s.or(s.in(1<<ruledef.Boundary), neverDied, s.without(marked, plainPlane))
		}
	})
	return &Schedule{before, []Program{round}, 1, [2]Program{after, after}}
}
