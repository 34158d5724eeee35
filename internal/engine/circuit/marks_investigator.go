package circuit

import "example.com/conway/internal/rules/ruledef"

func investigatorKinds(planes *[5][64]uint64) kinds {
	var from2, from17 uint64
	for y := range planes[0] {
		low := planes[1][y] | planes[2][y]
		from2 |= low | planes[3][y] | planes[4][y]
		from17 |= planes[4][y] & (low | planes[0][y])
	}
	return kindIf(from2, acting) | kindIf(from17, twoFaced)
}

// investigatorSchedule works out once what the acting cells do, which repeats after two generations. With two-faced
// cells the plain rule runs twice a generation: on what the dead cells see, and then on what the live ones do.
func investigatorSchedule(neighbours ruledef.Block, has kinds) *Schedule {
	const (
		fixed = stateBits + iota
		byKiller
		byEgg
		byCatalyst
		// These two hold the fixed cells that count in the first generation, and the next the ones that count for births in the second.
		forBirths
		forSurvival
		forBirthsLater
		forSurvivalLater
		live
		born
	)
	possible, isFixed := ruledef.StateSet(1<<17-1), ruledef.Investigator.Acting()
	if has&twoFaced != 0 {
		possible |= isFixed
	}
	later := func(set ruledef.StateSet) ruledef.StateSet {
		return statesWhere(0, func(state uint8) uint8 { return uint8(set >> ruledef.Toggled(state)) })
	}
	schedule := &Schedule{PerGeneration: 1}
	add := func(build func(s *stage)) {
		schedule.Rounds = append(schedule.Rounds, stageOf(neighbours, possible, build))
	}

	schedule.Before = stageOf(neighbours, possible, func(s *stage) {
		s.planes[fixed], s.planes[live], s.planes[plainPlane] = s.in(isFixed), s.in(1<<1), s.in(ruledef.CountedByDead)
		// Toggling leaves a killer a killer, and an egg an egg.
		s.planes[byKiller], s.planes[byEgg] = s.near(s.in(ruledef.Killers)), s.near(s.in(ruledef.Eggs))
		s.planes[byCatalyst] = s.near(s.in(ruledef.Catalysts))
		s.planes[forBirths], s.planes[forBirthsLater] = s.in(ruledef.CountedByDead&isFixed), s.in(later(ruledef.CountedByDead)&isFixed)
		if has&twoFaced != 0 {
			s.planes[forSurvival], s.planes[forSurvivalLater] = s.in(ruledef.CountedByLive&isFixed), s.in(later(ruledef.CountedByLive)&isFixed)
		}
	})
	for _, counted := range []struct{ forSurvival, forNextBirths signal }{{forSurvival, forBirthsLater}, {forSurvivalLater, forBirths}} {
		births := signal(plainPlane)
		if has&twoFaced != 0 {
			births, schedule.PerGeneration = born, 2
			add(func(s *stage) { s.planes[born], s.planes[plainPlane] = plainPlane, s.or(live, counted.forSurvival) })
		}
		add(func(s *stage) {
			orphaned := s.without(byCatalyst, s.near(live))
			hatched := s.without(s.or(byEgg, s.without(births, orphaned)), fixed)
			s.planes[live] = s.gate(Choose, live, s.without(plainPlane, byKiller), hatched)
			s.planes[plainPlane] = s.or(s.planes[live], counted.forNextBirths)
		})
	}
	schedule.After[0] = stageOf(neighbours, possible, func(s *stage) { s.planes[0] = s.or(live, s.and(fixed, 0)) })
	schedule.After[1] = stageOf(neighbours, possible, func(s *stage) {
		for bit := range stateBits {
			s.planes[bit] = s.in(statesWhere(bit, ruledef.Toggled) & isFixed)
		}
		s.planes[0] = s.or(s.planes[0], live)
	})
	return schedule
}
