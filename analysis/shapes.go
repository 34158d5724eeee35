package analysis

import (
	"cmp"
	"fmt"
	"image"
	"math/big"
	"runtime"
	"slices"

	"example.com/conway/internal/cells/apgcode"
	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/study/ash"
	"example.com/conway/internal/study/survey"
	"example.com/conway/pattern"
)

const (
	// MaxWindowSide is the greatest width and height of a window that [Labeller.Shapes] takes.
	MaxWindowSide = 2048
	// maxWindowCells limits the population in and around a window.
	maxWindowCells = 1 << 17
	// windowMargin is how far outside a window the rest of an object is looked for, and seamMargin how far round a torus.
	windowMargin, seamMargin = 96, 48
)

// ErrCrowded is the error of [Labeller.Shapes] for a window with too many cells to label.
var ErrCrowded = fmt.Errorf("the window and its surroundings hold more than %d cells", maxWindowCells)

// A Shape is an object on a running board, described by what it would do if left alone.
type Shape struct {
	// Kind is StillLife, Oscillator, Spaceship or Gun, or Unknown for cells that have not settled.
	Kind Kind
	Motion
	// Apgcode is empty for a gun, and Name for an object without a common name.
	Apgcode, Name string
	// Emits lists what a gun makes in each period.
	Emits []Count
	// Cells are those that lie in the window, counted from its top-left cell.
	Cells []image.Point
}

// A Labeller finds the shapes in one frame after another. It remembers what it has worked out, but assumes
// nothing of the next frame, which may have any generation, cells and rule.
// The zero Labeller is ready to use. It serves one goroutine, and must not be copied.
type Labeller struct {
	// The rule is that by which a reading of the pattern's own is run.
	own      *ruledef.Def
	reading  Reading
	rule     *ash.Rule
	surveyor *survey.Surveyor
	cleanup  runtime.Cleanup
}

// Shapes labels every cell of p in the window from x, y onward. In a rule with the suffix History, Super or Investigator
// it labels the live cells.
//
// Each call does a limited amount of work. A large object or a period of many hundreds may therefore be Unknown
// until a later call, which can be for the same frame. So may cells that interact with a bounded grid's edge, for good,
// unless the grid is a torus.
func (l *Labeller) Shapes(p *pattern.Pattern, x, y *big.Int, width, height int) ([]Shape, error) {
	defer runtime.KeepAlive(l)
	if min(width, height) < 0 || max(width, height) > MaxWindowSide {
		return nil, fmt.Errorf("a window's width and height must be from 0 to %d", MaxWindowSide)
	}
	if p == nil || l.own != ruledef.Of(p.Rule) {
		if err := p.Validate(); err != nil {
			return nil, err
		}
	}
	def := ruledef.Of(p.Rule)
	x, y = cmp.Or(x, new(big.Int)), cmp.Or(y, new(big.Int))
	window := image.Rect(0, 0, width, height)
	if def.ByPosition { // the view must count from an even place
		window = window.Add(image.Pt(int(x.Bit(0)), int(y.Bit(0))))
		x, y = new(big.Int).SetBit(x, 0, 0), new(big.Int).SetBit(y, 0, 0)
	}
	corner := window.Min
	view := newView(p, def.Grid, x, y, window.Inset(-windowMargin))
	reading := AllStates
	if def.Marking() != ruledef.Unmarked {
		reading, view.cells = read(def, ruledef.Grid{}, view.cells, parity(p))
	}
	if len(view.cells) > maxWindowCells {
		return nil, ErrCrowded
	}
	if err := l.adopt(def, reading); err != nil {
		return nil, err
	}
	shapes, window := []Shape{}, window.Intersect(view.grid)
	for _, label := range l.surveyor.Label(view.cells, view.region, parity(p)) {
		var cells []image.Point
		for _, c := range label.Cells {
			if c.In(window) && (reading == AllStates || isLive(c)) {
				cells = append(cells, c.Sub(corner))
			}
		}
		if cells != nil {
			s := Shape{Kind: Unknown}
			if !view.hindered(label, l.rule) {
				s = describeLabel(l.rule, label)
			}
			s.Cells = cells
			shapes = append(shapes, s)
		}
	}
	return shapes, nil
}

// adopt starts afresh if the rule or its reading has changed.
func (l *Labeller) adopt(def *ruledef.Def, reading Reading) error {
	if l.own == def && l.reading == reading {
		return nil
	}
	compiled, err := ash.Compile(reading.ruleFor(def))
	if err != nil {
		return err
	}
	l.Close()
	l.own, l.reading = def, reading
	l.rule, l.surveyor = compiled, survey.New(compiled)
	l.cleanup = runtime.AddCleanup(l, (*survey.Surveyor).Close, l.surveyor)
	return nil
}

func describeLabel(r *ash.Rule, label survey.Label) Shape {
	if c := label.Cycle; c != nil {
		period, shift := r.MotionOf(c)
		return Shape{Kind: periodicKind(period, shift), Motion: newMotion(period, shift), Apgcode: c.Code, Name: apgcode.NameIn(r.Def, c.Code)}
	}
	if g := label.Gun; g != nil {
		return Shape{Kind: Gun, Motion: Motion{Period: int64(g.Period)}, Name: g.Name, Emits: census(r, g.Output)}
	}
	return Shape{Kind: Unknown}
}

// A view is the cells of a region, as they would stand on the infinite grid. It counts from a window's corner.
type view struct {
	cells  shape.Shape
	region image.Rectangle
	// grid is the part of the region that a bounded grid covers.
	grid image.Rectangle
}

func newView(p *pattern.Pattern, grid ruledef.Grid, x, y *big.Int, region image.Rectangle) view {
	read := func(r image.Rectangle, dx, dy int64) shape.Shape {
		left, top := big.NewInt(int64(r.Min.X)-dx), big.NewInt(int64(r.Min.Y)-dy)
		return shape.FromRows(p.Cells.Window(left.Add(left, x), top.Add(top, y), r.Dx(), r.Dy())).Moved(r.Min)
	}
	v := view{read(region, 0, 0), region, region}
	if !grid.Bounded() {
		return v
	}
	// An endless axis has no edge to measure from, so any coordinate on it serves.
	near := func(coordinate *big.Int, size int64) int64 {
		if size == 0 {
			return 0
		}
		if !coordinate.IsInt64() {
			return ruledef.Endless
		}
		return max(min(coordinate.Int64(), ruledef.Endless), -ruledef.Endless)
	}
	clip := func(r ruledef.Rect) image.Rectangle {
		r = r.Moved(-near(x, grid.Width), -near(y, grid.Height)).
			Intersect(ruledef.Rect{Left: int64(region.Min.X), Top: int64(region.Min.Y), Right: int64(region.Max.X), Bottom: int64(region.Max.Y)})
		if r.Empty() {
			return image.Rectangle{}
		}
		return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
	}
	v.grid = clip(grid.Rect())
	if grid.Topology == ruledef.Torus {
		depth := min(seamMargin, 2*max(grid.Width, grid.Height)+8)
		v.region = clip(grid.Rect().Grown(depth))
		for _, seam := range grid.Seams(depth) {
			v.cells = append(v.cells, read(clip(seam.Source.Moved(seam.DX, seam.DY)), seam.DX, seam.DY)...)
		}
		v.cells = shape.Sorted(v.cells)
	}
	return v
}

// hindered reports whether an edge keeps an object from running as it would on the infinite grid.
func (v view) hindered(label survey.Label, r *ash.Rule) bool {
	switch {
	case r.FillsSpace():
		return true
	case !r.Grid.Bounded() || r.Grid.Topology == ruledef.Torus:
		return false
	}
	free := v.grid
	if r.Grid.Topology != ruledef.Plane {
		free = free.Inset(r.Range)
	}
	box := label.Cells.Bounds()
	c := label.Cycle
	if c != nil && !c.Moves() {
		for _, phase := range c.Phases {
			if shift, same := phase.ShiftTo(label.Cells); same {
				return slices.ContainsFunc(c.Phases, func(p shape.Shape) bool { return !p.Bounds().Add(shift).In(free) })
			}
		}
	}
	return !box.In(free)
}

// Close frees at once what the Labeller has learnt, which otherwise waits for the garbage collector. It may be used again.
func (l *Labeller) Close() {
	if l.surveyor != nil {
		l.cleanup.Stop()
		l.surveyor.Close()
	}
	*l = Labeller{}
}
