package ruledef

// deadKiller is the state of Investigator that acts as History's boundary does.
const deadKiller = 3

// The groups of Investigator's states.
const (
	// Killers kill their live neighbours, and Eggs bring their dead ones to life.
	Killers StateSet = 1<<2 | 1<<deadKiller | 1<<6 | 1<<7 | 1<<14 | 1<<16
	Eggs    StateSet = 1<<8 | 1<<9 | 1<<12 | 1<<13 | 1<<14
	// Beside Catalysts, a birth needs a neighbour in state 1.
	Catalysts StateSet = 1<<15 | 1<<16

	// CountedByDead and CountedByLive are the neighbours that a cell in state 0 or 1 takes to be alive.
	CountedByDead          = countedByAll | 1<<17 | 1<<19
	CountedByLive          = countedByAll | 1<<18 | 1<<20
	countedByAll  StateSet = 1<<1 | 1<<2 | 1<<4 | 1<<6 | 1<<8 | 1<<10 | 1<<12 | Catalysts
)

// Toggled returns the next state of a cell of Investigator that is in neither state 0 nor 1.
func Toggled(state uint8) uint8 {
	switch state {
	case 6, 10, 12, 19:
		return state + 1
	case 7, 11, 13, 20:
		return state - 1
	}
	return state
}

// nextInvestigator takes the states of a cell's neighbours, and what the plain rule does if some states are alive.
func nextInvestigator(state uint8, around StateSet, lives func(counted StateSet) bool) uint8 {
	var alive bool
	switch state {
	case 0:
		lacksParent := around&Catalysts != 0 && !around.Has(1)
		alive = around&Eggs != 0 || lives(CountedByDead) && !lacksParent
	case 1:
		alive = around&Killers == 0 && lives(CountedByLive)
	default:
		return Toggled(state)
	}
	if alive {
		return 1
	}
	return 0
}
