package ruletable

import (
	"strings"

	"example.com/conway/internal/base/say"
)

// Shape says which neighbours a rule reads.
type Shape uint8

// The shapes of neighbourhood.
const (
	Moore          Shape = iota // all eight
	VonNeumann                  // N, E, S and W
	Hexagonal                   // all but NE and SW
	OneDimensional              // W and E
)

// symmetry is a group of rearrangements of a ring of neighbours.
type symmetry struct {
	name      string
	rotations int
	reflects  bool
	permutes  bool // every rearrangement, which is too many to list
}

var (
	noSymmetry = symmetry{name: "none", rotations: 1}
	permute    = symmetry{name: "permute", rotations: 1, permutes: true}
)

var shapes = [...]struct {
	name       string
	ring       []uint8 // the neighbours in the order of a table's columns
	symmetries []symmetry
}{
	Moore: {"Moore", []uint8{north, northEast, east, southEast, south, southWest, west, northWest}, []symmetry{
		noSymmetry,
		{name: "rotate4", rotations: 4},
		{name: "rotate8", rotations: 8},
		{name: "reflect_horizontal", rotations: 1, reflects: true},
		{name: "rotate4reflect", rotations: 4, reflects: true},
		{name: "rotate8reflect", rotations: 8, reflects: true},
		permute,
	}},
	VonNeumann: {"vonNeumann", []uint8{north, east, south, west}, []symmetry{
		noSymmetry,
		{name: "rotate4", rotations: 4},
		{name: "reflect_horizontal", rotations: 1, reflects: true},
		{name: "rotate4reflect", rotations: 4, reflects: true},
		permute,
	}},
	Hexagonal: {"hexagonal", []uint8{north, east, southEast, south, west, northWest}, []symmetry{
		noSymmetry,
		{name: "rotate2", rotations: 2},
		{name: "rotate3", rotations: 3},
		{name: "rotate6", rotations: 6},
		{name: "rotate6reflect", rotations: 6, reflects: true},
		permute,
	}},
	OneDimensional: {"oneDimensional", []uint8{west, east}, []symmetry{
		noSymmetry,
		{name: "reflect", rotations: 2}, // on a ring of two, half a turn swaps the sides
		permute,
	}},
}

// String returns the shape's name in a rule file.
func (s Shape) String() string { return shapes[s].name }

func (s Shape) ring() []uint8 { return shapes[s].ring }

// columns lists the cells in the order of a table's columns: the centre, then the ring.
func (s Shape) columns() []uint8 { return append([]uint8{centre}, s.ring()...) }

func shapeNamed(name string) (Shape, error) {
	var known []string
	for s, shape := range shapes {
		if strings.EqualFold(name, shape.name) {
			return Shape(s), nil
		}
		known = append(known, shape.name)
	}
	return 0, say.Errorf("unknown neighborhood %.40q; the choices are %s", name, strings.Join(known, ", "))
}

func (s Shape) symmetryNamed(name string) (symmetry, error) {
	var known []string
	for _, candidate := range shapes[s].symmetries {
		if strings.EqualFold(name, candidate.name) {
			return candidate, nil
		}
		known = append(known, candidate.name)
	}
	return symmetry{}, say.Errorf("the %s neighborhood has no symmetry %.40q; the choices are %s", s, name, strings.Join(known, ", "))
}

// arrangements lists the images of a ring of the given size, each as the column that every position takes.
func (s symmetry) arrangements(size int) [][]int {
	var all [][]int
	for turn := 0; turn < size; turn += size / s.rotations {
		turned, mirrored := make([]int, size), make([]int, size)
		for i := range size {
			turned[i], mirrored[i] = (turn+i)%size, (turn+size-i)%size
		}
		all = append(all, turned)
		if s.reflects {
			all = append(all, mirrored)
		}
	}
	return all
}
