package workbench

import (
	"errors"
	"math"
	"sync"

	"example.com/conway/analysis"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/apgcode"
)

var kindMarks = map[analysis.Kind]Mark{
	analysis.StillLife: StillLife, analysis.Oscillator: Oscillator, analysis.Spaceship: Spaceship, analysis.Gun: Gun, analysis.Unknown: Unsettled,
}

// A Labeller serves the Shapes view of one board. The zero Labeller is ready, and safe for concurrent use.
type Labeller struct {
	mu    sync.Mutex
	inner analysis.Labeller
}

// Forget ends the work on earlier frames, which would keep a new pattern waiting for its labels.
func (l *Labeller) Forget() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.inner.Close()
}

// AddShapes marks each cell of a frame with the kind of its object, and lists the objects.
func (l *Labeller) AddShapes(m *Moment, f *Frame) {
	tooMuch := say.Text("Zoom in to see the shapes.")
	if f.Zoom > 0 || max(f.Width, f.Height) > analysis.MaxWindowSide {
		f.Note = tooMuch
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	shapes, err := l.inner.Shapes(m.Pattern, f.X, f.Y, f.Width, f.Height)
	if errors.Is(err, analysis.ErrCrowded) {
		f.Note = tooMuch
		return
	} else if err != nil {
		f.Note = say.Text("No shapes: {reason}.", "reason", err)
		return
	}
	f.Marks, f.Values = make([]Mark, len(f.States)), make([]uint16, len(f.States))
	type kind struct {
		name, output, code string
		analysis.Motion
	}
	numbers := map[kind]uint16{}
	for _, shape := range shapes {
		object := kind{shape.Name, outputOf(shape), shape.Apgcode, shape.Motion}
		if numbers[object] == 0 && len(f.Objects) < math.MaxUint16 {
			f.Objects = append(f.Objects, Object{shapeName(shape), shape.Period, shape.DX, shape.DY})
			numbers[object] = uint16(len(f.Objects))
		}
		for _, cell := range shape.Cells {
			i := cell.Y*f.Width + cell.X
			f.Marks[i], f.Values[i] = kindMarks[shape.Kind], numbers[object]
		}
	}
}

// outputOf names the one kind of object that a gun makes, or is "".
func outputOf(s analysis.Shape) string {
	if len(s.Emits) != 1 {
		return ""
	}
	return s.Emits[0].Name
}

func shapeName(s analysis.Shape) say.Message {
	switch {
	case s.Name != "":
		return apgcode.Called(s.Name)
	case outputOf(s) != "":
		return say.Text("{spaceship} gun::one that shoots this", "spaceship", apgcode.Called(outputOf(s)))
	}
	return say.Verbatim(s.Apgcode)
}
