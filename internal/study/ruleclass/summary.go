package ruleclass

import "strings"

// Summary says in one plain sentence what soups and patches do. A second says so if the background is alive.
func (r *Report) Summary() string {
	return strings.TrimSpace(r.soupClause() + ", " + r.patchClause() + ". " + r.background.Remark().String())
}

func (r *Report) soupClause() string {
	switch {
	case r.Class() == Freezes:
		return "A soup freezes into still or repeating shapes"
	case r.Class() == Boils:
		return "A soup boils all over"
	case r.Class() == Structures:
		return "A soup makes lasting local structures"
	case r.Trials[0].Alive > 0:
		return "A soup fills up until every cell is alike"
	}
	return "A soup dies out"
}

func (r *Report) patchClause() string {
	switch {
	case r.Patch.Side == 0:
		return "and cells appear even in empty space"
	case r.Patch.Spreads && r.Class() == Freezes && !r.OneDimensional:
		return "and a patch spreads as a frozen crust"
	case r.Patch.Spreads && r.Class() == Dies && r.Trials[0].Alive == 0:
		return "but a patch spreads"
	case r.Patch.Spreads:
		return "and a patch spreads"
	case r.Patch.Population == 0 && r.Class() == Dies:
		return "and a patch vanishes"
	case r.Class() == Boils:
		return "but a small patch does not spread"
	}
	return "and a patch does not spread"
}
