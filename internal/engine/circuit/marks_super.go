package circuit

import (
	"math/bits"

	"example.com/conway/internal/rules/ruledef"
)

// Groups of Super's states, of which History has the first seven.
const (
	trailStates  ruledef.StateSet = 1<<2 | ruledef.OtherTrails<<1
	markedStates ruledef.StateSet = 1<<3 | 1<<4 | 1<<5
	wallStates   ruledef.StateSet = 1 << ruledef.Boundary
	// A colour is a state that a newborn cell may inherit.
	colourStates = ruledef.OtherTrails | ruledef.NoTrails
)

// The planes of states stay as they are until the end. Meanwhile these tell what has happened to each cell.
const (
	livePlane = stateBits + iota
	everAlivePlane
	neverDiedPlane // of the cells in state 5
	markedPlane
	fencePlane
	wallPlane
	byWallPlane
	doomedPlane // dead in the next generation, whatever the plain rule says
	firstOwnPlane
)

// ownPlane is that of a label, or of the cells that were last alive in a colour.
func ownPlane(state uint8) signal {
	return signal(firstOwnPlane + bits.OnesCount32(uint32(colourStates|ruledef.Labels)&(1<<state-1)))
}

// A superPlan is what may happen in a window of Super or History.
type superPlan struct {
	possible ruledef.StateSet
	// changes are those that the labels may go through, and lively has the labels that take part in them.
	changes []ruledef.LabelChange
	lively  ruledef.StateSet
	// mixes is set if parents that leave no trail may disagree.
	mixes  bool
	trails bool
}

func planSuper(marking ruledef.Marking, present ruledef.StateSet) superPlan {
	p := superPlan{possible: present | 1, trails: marking != ruledef.Boundaries}
	if present&ruledef.OddStates != 0 {
		p.addBirths()
	}
	p.addLabelChanges()
	switch marking {
	case ruledef.Super:
		p.possible |= trailStates
	case ruledef.History:
		p.possible |= 1 << 2
	default:
	}
	return p
}

func (p *superPlan) addBirths() {
	several := func(states ruledef.StateSet) bool { return bits.OnesCount32(uint32(p.possible&states)) > 1 }
	if p.possible&markedStates != 0 {
		p.possible |= 1<<1 | 1<<3 | 1<<4
	}
	p.mixes = p.possible&ruledef.Fences != 0 || several(ruledef.NoTrails)
	if p.possible&ruledef.Fences != 0 {
		p.possible |= ruledef.Fences
	}
	if p.mixes {
		p.possible |= 1 << ruledef.FirstWithoutTrail
	}
	if p.possible&ruledef.OtherTrails != 0 && several(colourStates) {
		p.possible |= 1 << 1
	}
}

func (p *superPlan) addLabelChanges() {
	for before := ruledef.StateSet(0); before != p.possible; {
		before, p.changes, p.lively = p.possible, nil, p.possible&(1<<ruledef.FadingLabel)
		for _, change := range ruledef.LabelChanges {
			if p.possible.Has(change.From) && p.possible&change.Beside != 0 {
				p.possible |= 1 << change.To
				p.changes = append(p.changes, change)
				p.lively |= 1<<change.From | 1<<change.To | change.Beside&ruledef.Labels&p.possible
			}
		}
	}
}

func superSchedule(marking ruledef.Marking, neighbours ruledef.Block, present ruledef.StateSet) Schedule {
	p := planSuper(marking, present)
	erases := present&wallStates != 0 && present&ruledef.ErasedByBoundary != 0
	if present&ruledef.OddStates == 0 && p.lively == 0 && !erases {
		return Schedule{}
	}
	after := stageOf(neighbours, p.possible, p.after)
	return Schedule{stageOf(neighbours, p.possible, p.before), []Program{stageOf(neighbours, p.possible, p.round)}, 1, [2]Program{after, after}}
}

// tracked has the states with planes of their own.
func (p superPlan) tracked() ruledef.StateSet { return p.possible&colourStates | p.lively }

func (p superPlan) before(s *stage) {
	s.planes[PlainPlane] = 0
	// A live fence that a boundary erases must leave no trail.
	s.planes[everAlivePlane] = s.in(ruledef.OddStates &^ ruledef.Fences)
	s.keep(livePlane, p.tracked(), 0)
	s.keep(neverDiedPlane, 1<<5, s.in(1<<5))
	s.keep(markedPlane, markedStates, s.in(markedStates))
	s.keep(fencePlane, ruledef.Fences, s.in(ruledef.Fences))
	wall := s.in(wallStates)
	byWall := s.near(wall)
	s.keep(wallPlane, wallStates, wall)
	s.keep(byWallPlane, wallStates, byWall)
	s.keep(doomedPlane, wallStates, s.or(wall, s.and(byWall, s.in(ruledef.OddStates|ruledef.ErasedByBoundary))))
	for state := range p.tracked().All() {
		s.planes[ownPlane(state)] = s.in(1 << state)
	}
}

func (p superPlan) round(s *stage) {
	lives, byWall := s.without(PlainPlane, s.held(doomedPlane, wallStates)), s.held(byWallPlane, wallStates)
	s.planes[PlainPlane] = lives
	if p.trails {
		s.planes[everAlivePlane] = s.or(everAlivePlane, lives)
	}
	s.keep(livePlane, p.tracked(), lives)
	s.keep(neverDiedPlane, 1<<5, s.and(neverDiedPlane, lives))
	s.keep(fencePlane, ruledef.Fences, s.without(fencePlane, byWall))
	s.keep(doomedPlane, wallStates, s.or(wallPlane, s.and(byWall, lives)))
	p.colourBirths(s, s.without(lives, livePlane, s.held(markedPlane, markedStates), s.held(fencePlane, ruledef.Fences)))
	p.changeLabels(s, s.or(lives, byWall))
}

// colourBirths gives the cells that are born on neither a mark nor a fence the colour of their parents, or none.
func (p superPlan) colourBirths(s *stage, born signal) {
	colours := p.possible & colourStates
	onMark := s.without(s.and(s.held(markedPlane, markedStates), livePlane), s.held(neverDiedPlane, 1<<5))
	onFence := s.and(s.held(fencePlane, ruledef.Fences), livePlane)
	twoKinds := onMark == s.zero && onFence == s.zero && colours&(colours-1) == 0

	var offers [1 << stateBits]signal
	unusual, anyOffer, disputed, trailOffer := s.or(onMark, onFence), s.zero, s.zero, s.zero
	for colour := range colours.All() {
		offers[colour] = s.near(s.and(ownPlane(colour), livePlane))
		if twoKinds { // a newborn cell has some parent, so it is enough to look for the other kind
			offers[colour] = s.one
		}
		unusual = s.or(unusual, ownPlane(colour))
		anyOffer, disputed = s.or(anyOffer, offers[colour]), s.or(disputed, s.and(anyOffer, offers[colour]))
		if ruledef.OtherTrails.Has(colour) {
			trailOffer = s.or(trailOffer, offers[colour])
		}
	}
	usualParent, markedParent, fenceParent := s.near(s.without(s.held(livePlane, 1<<1), unusual)), s.near(onMark), s.near(onFence)
	overruled := s.or(disputed, usualParent, s.and(markedParent, trailOffer), s.without(fenceParent, trailOffer))
	for colour := range colours.All() {
		heir := s.without(offers[colour], overruled)
		if colour == ruledef.FirstWithoutTrail && p.mixes {
			heir = s.or(heir, s.without(overruled, usualParent, markedParent, trailOffer))
		}
		s.planes[ownPlane(colour)] = s.gate(Choose, born, heir, ownPlane(colour))
	}
}

func (p superPlan) changeLabels(s *stage, cleared signal) {
	var next [1 << stateBits]signal
	for label := range p.lively.All() {
		next[label] = ownPlane(label)
	}
	next[ruledef.FadingLabel] = s.zero
	for _, change := range p.changes {
		touching := s.held(livePlane, change.Beside&ruledef.OddStates)
		for label := range (change.Beside & p.lively).All() {
			touching = s.or(touching, ownPlane(label))
		}
		changed := s.and(ownPlane(change.From), s.near(touching))
		next[change.From], next[change.To] = s.without(next[change.From], changed), s.or(next[change.To], changed)
	}
	for label := range p.lively.All() {
		s.planes[ownPlane(label)] = s.without(next[label], cleared)
	}
}

// after spells the states out again. The first plane is the live cells.
func (p superPlan) after(s *stage) {
	s.planes[0] = PlainPlane
	if !p.trails {
		return
	}
	marked, fence, neverDied := s.held(markedPlane, markedStates), s.held(fencePlane, ruledef.Fences), s.held(neverDiedPlane, 1<<5)
	erased := s.and(s.held(byWallPlane, wallStates), s.in(ruledef.ErasedByBoundary))
	unchanged := s.without(s.one, everAlivePlane, marked, fence, erased, s.in(p.lively))
	var planes [stateBits]signal
	for bit := range planes {
		planes[bit] = s.and(unchanged, s.held(signal(bit), statesWhere(bit, func(state uint8) uint8 { return state })))
	}
	put := func(cells signal, state uint8) {
		for bit := range planes {
			if state>>bit&1 != 0 {
				planes[bit] = s.or(planes[bit], cells)
			}
		}
	}
	putLiveAndDead := func(cells signal, state uint8) {
		put(s.and(cells, PlainPlane), state)
		put(s.without(cells, PlainPlane), ruledef.Remains(state))
	}
	usual := s.without(everAlivePlane, marked, fence)
	for colour := range (p.possible & colourStates).All() {
		usual = s.without(usual, ownPlane(colour))
		putLiveAndDead(ownPlane(colour), colour)
	}
	for label := range p.lively.All() {
		put(ownPlane(label), label)
	}
	putLiveAndDead(usual, 1)
	putLiveAndDead(s.without(marked, neverDied), 3)
	put(neverDied, 5)
	putLiveAndDead(fence, 7)
	for bit := 1; bit < stateBits; bit++ {
		s.keep(signal(bit), statesWhere(bit, func(state uint8) uint8 { return state }), planes[bit])
	}
}
