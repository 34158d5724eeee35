package pattern

import (
	"context"
	"io"

	"example.com/conway/internal/base/turn"
)

// ReadContext is [Read] that gives up with ctx's error when ctx ends. It does not break off a call to r.
func ReadContext(ctx context.Context, r io.Reader, options ReadOptions) (p *Pattern, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case interruption:
			p, err = nil, fault.err
		default:
			panic(fault)
		}
	}()
	options.watch = &watch{err: func() error { return turn.Err(ctx) }}
	return Read(r, options)
}

// An interruption unwinds the decoder as a panic. An error would not do, since many of its passes only try a reading.
type interruption struct{ err error }

// stepsPerLook is how many lines or runs are read between looks at the context.
const stepsPerLook = 256

// A watch looks at a context now and then. A nil one does nothing.
type watch struct {
	err   func() error
	steps uint
}

func (w *watch) step() {
	if w != nil {
		w.count()
	}
}

func (w *watch) count() {
	w.steps++
	if w.steps%stepsPerLook != 0 {
		return
	}
	if err := w.err(); err != nil {
		panic(interruption{err})
	}
}
