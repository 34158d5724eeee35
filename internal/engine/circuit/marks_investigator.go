package circuit

import "example.com/conway/internal/rules/ruledef"

// investigatorSchedule works out once what the acting cells do, which repeats after two generations. With two-faced
// cells the plain rule runs twice a generation: on what the dead cells see, and then on what the live ones do.
func investigatorSchedule(neighbours ruledef.Block, present ruledef.StateSet) Schedule {
	const (
		fixed = stateBits + iota
		byKiller
		byEgg
		byCatalyst
		// These hold the fixed cells that count as neighbours in the first generation, and in the second.
		forBirths
		forSurvival
		forBirthsLater
		forSurvivalLater
		live
		born
	)
	later := func(set ruledef.StateSet) ruledef.StateSet {
		return statesWhere(0, func(state uint8) uint8 { return uint8(set >> ruledef.Toggled(state)) })
	}
	possible, isFixed := present|later(present)|1<<0|1<<1, ruledef.Investigator.Acting()
	const twoFaced = ruledef.CountedByDead ^ ruledef.CountedByLive
	schedule := Schedule{PerGeneration: 1}
	add := func(build func(s *stage)) {
		schedule.Rounds = append(schedule.Rounds, stageOf(neighbours, possible, build))
	}

	schedule.Before = stageOf(neighbours, possible, func(s *stage) {
		s.planes[fixed], s.planes[live], s.planes[PlainPlane] = s.in(isFixed), s.in(1<<1), s.in(ruledef.CountedByDead)
		// Toggling leaves a killer a killer, and an egg an egg.
		s.keep(byKiller, ruledef.Killers, s.near(s.in(ruledef.Killers)))
		s.keep(byEgg, ruledef.Eggs, s.near(s.in(ruledef.Eggs)))
		s.keep(byCatalyst, ruledef.Catalysts, s.near(s.in(ruledef.Catalysts)))
		s.keep(forBirths, isFixed, s.in(ruledef.CountedByDead&isFixed))
		s.keep(forBirthsLater, isFixed, s.in(later(ruledef.CountedByDead)&isFixed))
		s.keep(forSurvival, twoFaced, s.in(ruledef.CountedByLive&isFixed))
		s.keep(forSurvivalLater, twoFaced, s.in(later(ruledef.CountedByLive)&isFixed))
	})
	for _, counted := range []struct{ forSurvival, forNextBirths signal }{{forSurvival, forBirthsLater}, {forSurvivalLater, forBirths}} {
		births := signal(PlainPlane)
		if possible&twoFaced != 0 {
			births, schedule.PerGeneration = born, 2
			add(func(s *stage) { s.planes[born], s.planes[PlainPlane] = PlainPlane, s.or(live, counted.forSurvival) })
		}
		add(func(s *stage) {
			orphaned := s.without(s.held(byCatalyst, ruledef.Catalysts), s.near(live))
			hatched := s.without(s.or(s.held(byEgg, ruledef.Eggs), s.without(births, orphaned)), s.held(fixed, isFixed))
			s.planes[live] = s.gate(Choose, live, s.without(PlainPlane, s.held(byKiller, ruledef.Killers)), hatched)
			s.planes[PlainPlane] = s.or(s.planes[live], s.held(counted.forNextBirths, isFixed))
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
