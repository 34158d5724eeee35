package ruledef

import (
	"image"
	"slices"

	"example.com/conway/internal/base/say"
)

// A TriangleNeighbourhood is some of the twelve triangles that touch a cell. Its value ends a rule string.
type TriangleNeighbourhood string

// The neighbourhoods.
const (
	AllTriangles       TriangleNeighbourhood = "L"
	EdgeTriangles      TriangleNeighbourhood = "LE"
	VertexTriangles    TriangleNeighbourhood = "LV"
	InnerTriangles     TriangleNeighbourhood = "LI"
	OuterTriangles     TriangleNeighbourhood = "LO"
	BiohazardTriangles TriangleNeighbourhood = "LB"
	RadiationTriangles TriangleNeighbourhood = "LR"
)

// Offsets lists the neighbours of a triangle that points down. For one that points up, dy is negated.
func (n TriangleNeighbourhood) Offsets() []image.Point {
	edges := []image.Point{{0, -1}, {-1, 0}, {1, 0}}
	opposite := []image.Point{{-2, -1}, {2, -1}, {0, 1}}
	alike := []image.Point{{-1, -1}, {1, -1}, {-2, 0}, {2, 0}, {-1, 1}, {1, 1}}
	switch n {
	case EdgeTriangles:
		return edges
	case VertexTriangles:
		return slices.Concat(opposite, alike)
	case InnerTriangles:
		return slices.Concat(edges, opposite)
	case OuterTriangles:
		return alike
	case BiohazardTriangles:
		return slices.Concat(edges, alike)
	case RadiationTriangles:
		return opposite
	default:
		return slices.Concat(edges, opposite, alike)
	}
}

// A TriangleStep gives the numbers of live neighbours with which a triangle is born, and survives.
type TriangleStep struct {
	Neighbourhood   TriangleNeighbourhood
	Birth, Survival Counts
}

// A TriangleForm has the steps from even generations and from odd, of which neither gives birth on 0.
type TriangleForm struct{ Even, Odd TriangleStep }

func (TriangleForm) isForm() {}

// triangular is the family of triangles that count their live neighbours, with two states or as Generations.
type triangular struct {
	TriangleStep
	offsets []image.Point
	states  int
}

// Triangular returns a rule of that family. With more than two states, it must not give birth on 0.
func Triangular(step TriangleStep, states int) Family {
	return triangular{step, step.Neighbourhood.Offsets(), states}
}

func (f triangular) Outline() Traits {
	t := Traits{FamilyName: "triangular", States: f.states, Lattice: Triangles, ByPosition: true, TurnsByThirds: true, Background: f.background()}
	t.ByGeneration = t.Background == FlashingBackground
	for _, offset := range f.offsets {
		t.Range = max(t.Range, Triangles.Distance(offset))
	}
	if f.states == 2 {
		t.Macrocell = LeafOfBits
	}
	return t
}

func (f triangular) background() Background {
	switch {
	case !f.Birth.Has(0):
		return DeadBackground
	case f.Survival.Has(len(f.offsets)):
		return LiveBackground
	}
	return FlashingBackground
}

// lives is the rule for the stored cells of a generation, which are those unlike the background.
func (f triangular) lives(alive bool, neighbours, generation int) bool {
	if f.background().AliveIn(generation) {
		alive, neighbours = !alive, len(f.offsets)-neighbours
	}
	counts := f.Birth
	if alive {
		counts = f.Survival
	}
	return counts.Has(neighbours) != f.background().AliveIn(generation+1)
}

func (f triangular) Next(at Parity, cells Surroundings) uint8 {
	neighbours := 0
	for _, offset := range f.offsets {
		if !at.PointsDown() {
			offset.Y = -offset.Y
		}
		if cells(offset.X, offset.Y) == 1 {
			neighbours++
		}
	}
	return nextAge(cells(0, 0), f.lives(cells(0, 0) == 1, neighbours, at.Generation), f.states)
}

func (f triangular) IsNeighbour(at Parity, dx, dy int) bool {
	if !at.PointsDown() {
		dy = -dy
	}
	return slices.Contains(f.offsets, image.Pt(dx, dy))
}

func (triangular) IsAlive(state uint8) bool { return state == 1 }

func (f triangular) stateNames() []say.Message { return ageNames(f.states) }

func (triangular) Respects(Symmetry) bool { return true }

func (f triangular) Form() Form {
	var steps [2]TriangleStep
	for generation := range steps {
		steps[generation].Neighbourhood = f.Neighbourhood
		for n := range len(f.offsets) + 1 {
			if f.lives(false, n, generation) {
				steps[generation].Birth |= 1 << n
			}
			if f.lives(true, n, generation) {
				steps[generation].Survival |= 1 << n
			}
		}
	}
	return TriangleForm{steps[0], steps[1]}
}

func (f triangular) Sentences() []say.Message {
	conditions := func(counts Counts) (list []Condition) {
		for n := range len(f.offsets) + 1 {
			if counts.Has(n) {
				list = append(list, Condition{Count: n})
			}
		}
		return list
	}
	return slices.Concat(
		[]say.Message{f.Neighbourhood.sentence()}, describeConditions(conditions(f.Birth), conditions(f.Survival), len(f.offsets)),
		[]say.Message{describeDeath(f.states)}, f.background().sentences())
}

func (n TriangleNeighbourhood) sentence() say.Message {
	switch n {
	case EdgeTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 3 that share a side with it.")
	case VertexTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 9 that touch it only at a corner.")
	case InnerTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 6 that touch it and point the other way.")
	case OuterTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 6 that touch it and point the same way.")
	case BiohazardTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 3 that share a side with it and the 6 that touch it and point the same way.")
	case RadiationTriangles:
		return say.Text("The cells are triangles, and a cell's neighbours are the 3 straight across its corners.")
	default:
		return say.Text("The cells are triangles, and a cell's neighbours are the 12 that touch it.")
	}
}
