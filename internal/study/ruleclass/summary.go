package ruleclass

import "example.com/conway/internal/base/say"

// Summary says in one plain sentence what soups and patches do. A second says so if the background is alive.
func (r *Report) Summary() say.Message {
	return say.Join(say.Text("{soup}, {patch}.::two clauses", "soup", r.soupClause(), "patch", r.patchClause()), r.background.Remark())
}

func (r *Report) soupClause() say.Message {
	switch {
	case r.Class() == Freezes:
		return say.Text("A soup freezes into still or repeating shapes::the first clause of a sentence")
	case r.Class() == Boils:
		return say.Text("A soup boils all over::the first clause of a sentence")
	case r.Class() == Structures:
		return say.Text("A soup makes lasting local structures::the first clause of a sentence")
	case r.Trials[0].Alive > 0:
		return say.Text("A soup fills up until every cell is alike::the first clause of a sentence")
	}
	return say.Text("A soup dies out::the first clause of a sentence")
}

func (r *Report) patchClause() say.Message {
	switch {
	case r.Patch.Side == 0:
		return say.Text("and cells appear even in empty space::the second clause, after what a soup does")
	case r.Patch.Spreads && r.Class() == Freezes && !r.OneDimensional:
		return say.Text("and a patch spreads as a frozen crust::the second clause, after what a soup does")
	case r.Patch.Spreads && r.Class() == Dies && r.Trials[0].Alive == 0:
		return say.Text("but a patch spreads::the second clause, after what a soup does")
	case r.Patch.Spreads:
		return say.Text("and a patch spreads::the second clause, after what a soup does")
	case r.Patch.Population == 0 && r.Class() == Dies:
		return say.Text("and a patch vanishes::the second clause, after what a soup does")
	case r.Class() == Boils:
		return say.Text("but a small patch does not spread::the second clause, after what a soup does")
	}
	return say.Text("and a patch does not spread::the second clause, after what a soup does")
}
