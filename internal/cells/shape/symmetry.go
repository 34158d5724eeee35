package shape

import (
	"image"

	"example.com/conway/internal/rules/ruledef"
)

// Turned returns the image of the shape.
func (s Shape) Turned(y ruledef.Symmetry) Shape {
	turned := make(Shape, len(s))
	for i, c := range s {
		turned[i] = Cell{y.Apply(c.Point), c.State}
	}
	return Sorted(turned)
}

// TurnedByThird returns a shape of triangles after a third of a turn.
func (s Shape) TurnedByThird() Shape {
	turned := make(Shape, len(s))
	for i, c := range s {
		turned[i] = Cell{ruledef.TurnByThird(c.Point), c.State}
	}
	return Sorted(turned)
}

// TurnedBounds returns the bounds of the shape's image.
func (s Shape) TurnedBounds(y ruledef.Symmetry) image.Rectangle {
	if len(s) == 0 {
		return image.Rectangle{}
	}
	low := y.Apply(s[0].Point)
	high := low
	for _, c := range s {
		at := y.Apply(c.Point)
		low = image.Pt(min(low.X, at.X), min(low.Y, at.Y))
		high = image.Pt(max(high.X, at.X), max(high.Y, at.Y))
	}
	return image.Rectangle{low, high.Add(image.Pt(1, 1))}
}
