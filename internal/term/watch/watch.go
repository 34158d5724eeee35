// Package watch animates a pattern in a terminal.
//
// One goroutine owns the screen and never waits for the engine. It hands the engine one job at a time,
// which is a generation to reach, and cancels that job when the user wants something else.
package watch

import (
	"context"
	"image/color"
	"math/big"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/conway/internal/draw/render"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	// Above maxFrameRate, each frame advances by a power of two, which suits HashLife.
	maxFrameRate = 64
	// patience is how long a job may take before the screen shows its progress, and how often it does.
	patience = 250 * time.Millisecond
)

// MaxSpeed is the most generations in a second that can be asked for.
func MaxSpeed() *big.Int { return new(big.Int).Lsh(big.NewInt(1), 256) }

// Options say how the animation starts.
type Options struct {
	// Title must be printable.
	Title string
	// Skip is the generations to pass over, and Speed those in a second, at least 1.
	Skip, Speed *big.Int
	Paused      bool
	// Palette colours the states. If nil, the terminal's own two colours are used.
	Palette []color.RGBA
	Engine  life.Options
}

// A Viewer is an animation and its controls.
type Viewer struct {
	Options
	screen tcell.Screen
	styles styles
	grid   rule.Grid
	def    *ruledef.Def

	runner       runner
	first, shown frame
	// wanted is the generation that a key has asked for, until it is shown.
	wanted *big.Int
	// pending is the steps asked for while the engine was coming to a stop.
	pending int64
	job     *job
	due     time.Time // of the next frame

	camera    camera
	following bool
	refit     bool // once the first wanted generation is shown
	help      bool
	// backward is set while play runs the other way, and refusal says why the last key could not turn it.
	backward bool
	refusal  error
	// grabbed is the cell that the mouse is dragging, if any.
	grabbedX, grabbedY *big.Int
}

// A job is the engine's work on one frame.
type job struct {
	cancel  context.CancelFunc
	started time.Time
	done    chan frame
	// dropped is set if the user has asked for something else since.
	dropped bool
}

// New reports any fault of the pattern or the engine's options, before the terminal is touched.
func New(p *pattern.Pattern, options Options) (*Viewer, error) {
	v := &Viewer{
		Options: options, styles: newStyles(options.Palette), grid: p.Rule.Grid(), def: ruledef.Of(p.Rule),
		runner: runner{start: p, options: options.Engine, reversible: p.Rule.Reversible()},
		camera: camera{x: new(big.Int), y: new(big.Int), zoom: closestFit},
	}
	if err := v.runner.restart(); err != nil {
		return nil, err
	}
	v.first = v.runner.reach(context.Background(), v.runner.generation())
	v.shown = v.first
	if options.Skip.Sign() > 0 {
		v.wanted, v.refit = new(big.Int).Add(v.first.generation, options.Skip), true
	}
	return v, nil
}

// Last returns the generation and population last shown, and the engine's error if it could go no further.
func (v *Viewer) Last() (generation, population *big.Int, err error) {
	return v.shown.generation, v.shown.population, v.shown.err
}

// Run takes over a new screen until the user quits, ctx ends or the terminal fails, and then restores it.
func (v *Viewer) Run(ctx context.Context, screen tcell.Screen) error {
	if err := screen.Init(); err != nil {
		return err
	}
	defer screen.Fini()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	events := make(chan tcell.Event, 64)
	go screen.ChannelEvents(events, ctx.Done())
	screen.EnableMouse(tcell.MouseDragEvents)
	v.screen, v.following = screen, true
	v.resize()

	for {
		wake := v.schedule(ctx)
		if len(events) == 0 { // a slow terminal must not fall behind a held key
			v.draw()
		}
		var finished chan frame
		if v.job != nil {
			finished = v.job.done
		}
		select {
		case <-ctx.Done():
			return nil
		case <-wake:
		case f := <-finished:
			v.show(f)
		case event, open := <-events:
			if failure, failed := event.(*tcell.EventError); failed {
				return failure
			}
			if !open || v.handle(event) == quit {
				return nil
			}
		}
	}
}

// schedule starts a job if one is due, and returns when to look again.
func (v *Viewer) schedule(ctx context.Context) <-chan time.Time {
	switch now := time.Now(); {
	case v.job != nil:
	case v.wanted != nil:
		v.start(ctx, v.wanted)
	case v.Paused:
		return nil
	case now.Before(v.due):
		return time.After(v.due.Sub(now))
	default:
		step, interval := pace(v.Speed)
		v.due = v.due.Add(interval)
		if v.due.Before(now) {
			v.due = now.Add(interval) // time lost to a pause or a slow frame is not made up
		}
		if v.backward {
			step.Neg(step)
		}
		v.start(ctx, step.Add(step, v.shown.generation))
	}
	return time.After(patience)
}

// pace splits a speed into the generations for a frame and the time between frames.
func pace(speed *big.Int) (step *big.Int, interval time.Duration) {
	beyond := new(big.Int).Sub(speed, big.NewInt(1))
	step = new(big.Int).Lsh(big.NewInt(1), uint(beyond.Div(beyond, big.NewInt(maxFrameRate)).BitLen()))
	seconds, _ := new(big.Rat).SetFrac(step, speed).Float64()
	return step, time.Duration(seconds * float64(time.Second))
}

func (v *Viewer) start(ctx context.Context, generation *big.Int) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan frame, 1)
	v.job = &job{cancel: cancel, started: time.Now(), done: done}
	go func() {
		defer cancel()
		defer func() {
			if cause := recover(); cause != nil {
				v.screen.Fini() // Run's own deferred calls would not run
				panic(cause)
			}
		}()
		done <- v.runner.reach(ctx, generation)
	}()
}

func (v *Viewer) show(f frame) {
	dropped := v.job.dropped && v.wanted != nil
	v.job = nil
	if dropped {
		return
	}
	v.shown = f
	if f.err != nil {
		v.Paused = true
		v.seek(nil)
	}
	if steps := v.pending; steps != 0 {
		v.pending = 0
		v.step(steps)
	}
	if v.wanted != nil && v.wanted.Cmp(f.generation) == 0 {
		v.wanted = nil
	}
	box, exists := v.subject()
	switch {
	case !v.following || !exists:
	case v.refit:
		v.camera.fit(box, closestFit)
	default:
		v.camera.follow(box)
	}
	v.refit = v.refit && v.wanted != nil
}

// subject is what the camera keeps in view: a finite grid, or else the cells.
func (v *Viewer) subject() (pattern.Box, bool) {
	if box, finite := render.GridBox(v.grid); finite {
		return box, true
	}
	return v.shown.box, v.shown.occupied
}

func (v *Viewer) fit() {
	v.following = true
	if box, exists := v.subject(); exists {
		v.camera.fit(box, closestFit)
	}
}

func (v *Viewer) resize() {
	columns, rows := v.screen.Size()
	v.camera.columns, v.camera.rows = columns, max(rows-barRows, 1)
	if v.following {
		v.fit()
	}
}
