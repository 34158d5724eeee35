package survey

import (
	"cmp"
	"image"
	"slices"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/study/ash"
)

// maxAtlasCells limits the cells, in all phases, of the mechanisms that an atlas holds.
const maxAtlasCells = 1 << 21

// An atlas knows every phase of some mechanisms, and finds a phase by its largest island of touching cells.
type atlas struct {
	*ash.Rule
	pages map[string][]page
	cells int
	// learned counts the additions.
	learned int
	key     []byte
}

// A page is a phase, with the first cell of its largest island.
type page struct {
	Label
	anchor image.Point
}

func newAtlas(r *ash.Rule) *atlas { return &atlas{Rule: r, pages: map[string][]page{}} }

func (a *atlas) keyOf(island shape.Shape, t int) []byte {
	a.key = a.AppendKey(a.key[:0], island, t)
	return a.key
}

// addObjects learns those objects that one glance at a cluster would not always explain.
func (a *atlas) addObjects(objects []ash.Object) {
	for _, o := range objects {
		if o.Period() > ash.QuickPeriod || slices.ContainsFunc(o.Phases, func(p shape.Shape) bool { return len(p.Clusters(a.Reach())) > 1 }) {
			a.add(Label{Cycle: o.Cycle}, o.Phases, o.Time)
		}
	}
}

// add learns a mechanism whose first phase is that of generation t.
func (a *atlas) add(what Label, phases []shape.Shape, t int) {
	if a.cells > maxAtlasCells {
		a.pages, a.cells = map[string][]page{}, 0
	}
	for i, phase := range phases {
		island := slices.MaxFunc(phase.Clusters(a.Range), func(a, b shape.Shape) int { return cmp.Compare(len(a), len(b)) })
		key := string(a.keyOf(island, t+i))
		known := slices.ContainsFunc(a.pages[key], func(p page) bool {
			_, same := p.Cells.ShiftTo(phase)
			return same
		})
		what.Cells = phase
		if !known {
			a.pages[key] = append(a.pages[key], page{what, island[0].Point})
			a.cells, a.learned = a.cells+len(phase), a.learned+1
		}
	}
}

// claim labels the known phases that stand among cells untouched, and returns the other cells.
func (a *atlas) claim(cells shape.Shape, t int) (labels []Label, rest shape.Shape) {
	if len(a.pages) == 0 {
		return nil, cells
	}
	var sightings []Label
	for _, island := range cells.Clusters(a.Range) {
		for _, p := range a.pages[string(a.keyOf(island, t))] {
			shift := island[0].Sub(p.anchor)
			if cells.Holds(p.Cells, shift) {
				sightings = append(sightings, Label{p.Cells.Moved(shift), p.Cycle, p.Gun})
			}
		}
	}
	// A gun that fires into an eater is part of an oscillator, but is better known as a gun. Otherwise the whole beats its parts.
	rank := func(l Label) int {
		if l.Gun != nil {
			return len(cells) + len(l.Cells)
		}
		return len(l.Cells)
	}
	slices.SortStableFunc(sightings, func(a, b Label) int { return rank(b) - rank(a) })
	rest = cells
	for _, sighting := range sightings {
		if rest.Holds(sighting.Cells, image.Point{}) && standsApart(sighting.Cells, cells, a.Range) {
			labels, rest = append(labels, sighting), rest.Without(sighting.Cells)
		}
	}
	return labels, rest
}

// standsApart reports whether whole has all of part, and no other cell within a distance of it.
func standsApart(part, whole shape.Shape, distance int) bool {
	if !whole.Holds(part, image.Point{}) {
		return false
	}
	first, _ := whole.Find(part[0].Sub(image.Pt(0, distance+1)))
	apart := true
	part.Link(whole[first:], distance, func(_, j int) {
		_, own := part.Find(whole[first+j].Point)
		apart = apart && own
	})
	return apart
}
