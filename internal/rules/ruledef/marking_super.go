package ruledef

// The states of Super that have a part of their own. History is those up to Boundary.
const (
	onceAlive = iota + 2
	markedAlive
	markedDead
	aliveFromStart
	Boundary
	// A ship that crosses a fence leaves no trail beyond it.
	fenceAlive
	fenceDead

	FirstWithoutTrail = 13
	FadingLabel       = 14
)

// The groups of Super's states.
const (
	// OddStates are alive.
	OddStates StateSet = 0x2aaaaaa
	Fences    StateSet = 1<<fenceAlive | 1<<fenceDead
	// OtherTrails are the live states that leave trails of their own colours, each in the next state.
	OtherTrails StateSet = 1<<9 | 1<<11
	NoTrails             = OddStates &^ (1<<FirstWithoutTrail - 1)
	Labels               = NoTrails >> 1 &^ (1<<FadingLabel - 1)
	// ErasedByBoundary become 0 beside a boundary, even where a cell would be born.
	ErasedByBoundary = Fences | NoTrails | Labels
)

// A LabelChange is what a label becomes when one of some states is beside it, unless a cell is born there.
type LabelChange struct {
	From, To uint8
	Beside   StateSet
}

// LabelChanges lists them all: a label that a touch erases, three that cycle, and a hidden one that a touch shows.
var LabelChanges = [...]LabelChange{
	{16, FadingLabel, OddStates | 1<<FadingLabel},
	{18, 22, 1 << 22},
	{20, 18, 1 << 18},
	{22, 20, 1 << 20},
	{24, 18, OddStates | 1<<FadingLabel | 1<<18},
}

// nextSuper takes the states of a cell's neighbours, and whether the plain rule has it alive next.
func nextSuper(state uint8, around StateSet, lives bool) uint8 {
	alive := OddStates.Has(state)
	switch {
	case state == Boundary:
		return Boundary
	case around.Has(Boundary) && ErasedByBoundary.Has(state):
		return 0
	case alive && lives && !around.Has(Boundary):
		return state
	case !alive && lives:
		return newborn(state, around)
	}
	for _, change := range LabelChanges {
		if state == change.From && around&change.Beside != 0 {
			return change.To
		}
	}
	return Remains(state)
}

// Remains returns the next state of a cell of Super that will be dead, and that no neighbour changes.
func Remains(state uint8) uint8 {
	switch {
	case NoTrails.Has(state) || state == FadingLabel:
		return 0
	case state == aliveFromStart:
		return markedDead
	case OddStates.Has(state):
		return state + 1
	}
	return state
}

// newborn gives a cell the state on which its parents agree. Those on a mark have no say if the rest leave no trail,
// and those on a fence have none if the rest leave one.
func newborn(state uint8, around StateSet) uint8 {
	if state == markedDead || state == fenceDead {
		return state - 1
	}
	parents := around & OddStates
	if heir, agreed := (parents &^ (1 << markedAlive)).sole(); agreed && NoTrails.Has(heir) {
		return heir
	}
	if heir, agreed := (parents &^ (1 << fenceAlive)).sole(); agreed && OtherTrails.Has(heir) {
		return heir
	}
	if parents&^(NoTrails|Fences) == 0 {
		return FirstWithoutTrail
	}
	return 1
}

func superAsHistory(state uint8) uint8 {
	switch {
	case state <= Boundary:
		return state
	case Fences.Has(state):
		return state - fenceAlive + markedAlive
	case OddStates.Has(state):
		return 1
	case Labels.Has(state):
		return 0
	}
	return onceAlive
}
