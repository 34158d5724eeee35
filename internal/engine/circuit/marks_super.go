package circuit

import "example.com/conway/internal/rules/ruledef"

func superKinds(planes *[5][64]uint64) kinds {
	var walls, fence, trail, high, label uint64
	for y := range planes[0] {
		ones, twos, fours, eights, sixteens := planes[0][y], planes[1][y], planes[2][y], planes[3][y], planes[4][y]
		sixOrSeven, lowTwo := twos&fours&^(eights|sixteens), ones|twos
		from13 := sixteens | eights&fours&lowTwo
		eight := eights &^ (sixteens | fours | lowTwo)
		walls |= sixOrSeven &^ ones
		fence |= sixOrSeven&ones | eight
		trail |= eights &^ (from13 | eight)
		high |= from13 & ones
		label |= from13 &^ ones
	}
	return kindIf(walls, boundaries) | kindIf(fence, fences) | kindIf(trail, otherTrails) | kindIf(high, noTrails) | kindIf(label, labels)
}

// superStates returns those that a window of some kinds may come to have.
func superStates(has kinds) ruledef.StateSet {
	possible := ruledef.StateSet(1<<ruledef.Boundary - 1)
	for kind, states := range map[kinds]ruledef.StateSet{
		boundaries:  1 << ruledef.Boundary,
		fences:      ruledef.Fences | 1<<13,
		otherTrails: ruledef.OtherTrails | ruledef.OtherTrails<<1,
		noTrails:    ruledef.NoTrails,
		labels:      ruledef.Labels,
	} {
		if has&kind != 0 {
			possible |= states
		}
	}
	return possible
}

func superSchedule(neighbours ruledef.Block, has kinds) *Schedule {
	const byWallPlane = stateBits
	possible := superStates(has)
	before := stageOf(neighbours, possible, func(s *stage) {
		s.planes[plainPlane], s.planes[byWallPlane] = 0, s.near(s.in(1<<ruledef.Boundary))
	})
	round := stageOf(neighbours, possible, func(s *stage) {
		byWall := s.zero
		if has&boundaries != 0 {
			byWall = byWallPlane
		}
		erased := s.and(byWall, s.in(ruledef.ErasedByBoundary))
		lives := s.without(plainPlane, s.in(1<<ruledef.Boundary), s.and(byWall, 0), erased)
		newborn, remains := s.newborn(), s.remains()
		s.planes[0], s.planes[plainPlane] = lives, lives
		for bit := 1; bit < stateBits; bit++ {
			s.planes[bit] = s.gate(Choose, lives, s.gate(Choose, 0, signal(bit), newborn[bit]), s.without(remains[bit], erased))
		}
	})
	return &Schedule{Before: before, Rounds: []Program{round}, PerGeneration: 1}
}

// remains returns the bits of each cell's next state if it is dead then, but for the first.
func (s *stage) remains() (state [stateBits]signal) {
	for bit := 1; bit < stateBits; bit++ {
		state[bit] = s.in(statesWhere(bit, ruledef.Remains))
	}
	for _, change := range ruledef.LabelChanges {
		changed := s.and(s.in(1<<change.From), s.near(s.in(change.Beside)))
		for bit := 1; bit < stateBits; bit++ {
			if (change.From^change.To)>>bit&1 != 0 {
				state[bit] = s.gate(Xor, state[bit], changed)
			}
		}
	}
	return state
}

// newborn returns the bits of each dead cell's next state if it is born, but for the first.
func (s *stage) newborn() (state [stateBits]signal) {
	const inherited = ruledef.OtherTrails | ruledef.NoTrails
	beside := func(set ruledef.StateSet) signal { return s.near(s.in(set)) }
	// Parents agree on an inherited state unless one has some bit of it and another lacks that bit.
	var offered [stateBits]signal
	anyOffer, disputed := beside(inherited), s.zero
	for bit := 1; bit < stateBits; bit++ {
		having := statesWhere(bit, func(state uint8) uint8 { return state })
		offered[bit] = beside(inherited & having)
		disputed = s.or(disputed, s.and(offered[bit], beside(inherited&^having)))
	}
	usual, marked, fence, trail := beside(1<<1|1<<5), beside(1<<3), beside(1<<7), beside(ruledef.OtherTrails)
	inherits := s.without(anyOffer, disputed, usual, s.and(marked, trail), s.without(fence, trail))
	thirteen := s.without(s.or(anyOffer, fence), inherits, usual, marked, trail)

	onFence := s.in(1 << 8)
	onMark := s.or(s.in(1<<4), onFence)
	for bit := 1; bit < stateBits; bit++ {
		state[bit] = s.and(inherits, offered[bit])
		if 13>>bit&1 != 0 {
			state[bit] = s.or(state[bit], thirteen)
		}
		state[bit] = s.without(state[bit], onMark)
	}
	state[1], state[2] = s.or(state[1], onMark), s.or(state[2], onFence) // 3 on a mark, and 7 on a fence
	return state
}
