package ruledef

import "example.com/conway/internal/base/say"

// Description gives the rule and its grid in plain words.
func (d *Def) Description() say.Message {
	return say.Join(append(d.Sentences(), d.Grid.describeShape(), d.Grid.describeShift())...)
}

func (g Grid) describeShape() say.Message {
	size := g.describeSize()
	switch {
	case g.Topology == Plane:
		return say.Text("The grid is a plane {size}, outside which nothing lives.", "size", size)
	case g.Topology == Torus && g.Height == 0:
		return say.Text("The grid is a tube {size}, whose left and right edges are joined.", "size", size)
	case g.Topology == Torus && g.Width == 0:
		return say.Text("The grid is a tube {size}, whose top and bottom edges are joined.", "size", size)
	case g.Topology == Torus:
		return say.Text("The grid is a torus {size}, whose opposite edges are joined.", "size", size)
	case g.Topology == KleinBottle && g.TwistY:
		return say.Text("The grid is a Klein bottle {size}, whose opposite edges are joined, left and right with a twist.", "size", size)
	case g.Topology == KleinBottle:
		return say.Text("The grid is a Klein bottle {size}, whose opposite edges are joined, top and bottom with a twist.", "size", size)
	case g.Topology == CrossSurface:
		return say.Text("The grid is a cross-surface {size}, whose opposite edges are joined, both pairs with a twist.", "size", size)
	case g.Topology == Sphere:
		return say.Text("The grid is a sphere {size}, whose top edge joins the left one and bottom edge the right one.", "size", size)
	}
	return say.Text("The grid is infinite.")
}

func (g Grid) describeSize() say.Message {
	switch {
	case g.Width == 0:
		return say.Text("infinitely wide and {height, plural, one {# cell} other {# cells}} high::the size of a grid", "height", g.Height)
	case g.Height == 0:
		return say.Text("{width, plural, one {# cell} other {# cells}} wide and infinitely high::the size of a grid", "width", g.Width)
	}
	return say.Text("{width, plural, one {# cell} other {# cells}} wide and {height, plural, one {# cell} other {# cells}} high::the size of a grid",
		"width", g.Width, "height", g.Height)
}

func (g Grid) describeShift() say.Message {
	switch {
	case g.ShiftY != 0:
		return say.Text("The left and right edges meet with a shift of {shift}.", "shift", g.ShiftY)
	case g.ShiftX != 0:
		return say.Text("The top and bottom edges meet with a shift of {shift}.", "shift", g.ShiftX)
	}
	return say.Message{}
}
