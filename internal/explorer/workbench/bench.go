// Package workbench is a board that someone is working on: it runs, goes back, takes edits and undoes them.
package workbench

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"sync/atomic"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/life"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

const (
	// MaxUndo is the most changes that can be undone.
	MaxUndo  = 200
	maxTrail = 256
	// historyShare divides the memory limit to give that of the undo list, and that of the trail.
	historyShare = 8
)

// A Moment is one generation, measured. It is immutable, so it can be drawn while the engine moves on.
type Moment struct {
	*pattern.Pattern
	Population *big.Int
	// Box holds every cell. It is nil if there is none.
	Box *pattern.Box
}

func measure(p pattern.Pattern) *Moment {
	if p.Generation == nil {
		p.Generation = new(big.Int)
	}
	m := &Moment{Pattern: &p, Population: p.Cells.Population()}
	if box, occupied := m.Cells.Bounds(); occupied {
		m.Box = &box
	}
	return m
}

// Def returns what the rule does.
func (m *Moment) Def() *ruledef.Def { return ruledef.Of(m.Rule) }

func (m *Moment) bytes() int64 {
	tree := quad.Of(m.Cells)
	return tree.Bytes()
}

// with returns the same generation with other cells, or under another rule, less the cells that the rule cannot hold.
func (m *Moment) with(cells pattern.Cells, r rule.Rule) *Moment {
	p := *m.Pattern
	p.Cells = cells
	return measure(*p.WithRule(r))
}

// A Position is where a bench stands.
type Position struct {
	// Start is the pattern as it was opened or last edited. Base is that, or the later moment when the rule
	// changed. Now follows from Base by running.
	Start, Base, Now *Moment
	CanUndo, CanRedo bool
}

// A Bench is a universe with its history. Only Position and Progress may be called while another method runs.
type Bench struct {
	options    life.Options
	limit      func() int64
	position   atomic.Pointer[Position]
	universe   atomic.Pointer[life.Universe] // stands at Now, or is nil
	span       atomic.Pointer[[2]*big.Int]   // the first and last generations of the latest run
	trail      []*Moment                     // recent generations since Base, which make stepping back quick
	undo, redo []Position
}

// New returns an empty board under Life. Limit gives the most bytes for a pattern, which may vary as others come and go.
func New(options life.Options, limit func() int64) *Bench {
	b, empty := &Bench{options: options, limit: limit}, measure(pattern.Pattern{})
	b.position.Store(&Position{Start: empty, Base: empty, Now: empty})
	return b
}

// Position returns where the bench stood when its last method ended.
func (b *Bench) Position() Position { return *b.position.Load() }

// Progress returns the generation that the engine has come to, and its share of the latest run.
func (b *Bench) Progress() (generation *big.Int, share float64) {
	generation = b.Position().Now.Generation
	if u := b.universe.Load(); u != nil {
		generation = u.Generation()
	}
	if span := b.span.Load(); span != nil {
		done, whole := new(big.Int).Sub(generation, span[0]), new(big.Int).Sub(span[1], span[0])
		share, _ = new(big.Rat).SetFrac(done, whole).Float64()
	}
	return generation, min(max(share, 0), 1)
}

// Close frees the engines' memory.
func (b *Bench) Close() {
	if u := b.universe.Swap(nil); u != nil {
		u.Close()
	}
}

// jump goes to a position that the universe does not stand at.
func (b *Bench) jump(to Position) {
	b.Close()
	b.settle(to)
}

func (b *Bench) settle(to Position) {
	to.CanUndo, to.CanRedo = len(b.undo) > 0, len(b.redo) > 0
	b.trail = nil
	b.position.Store(&to)
}

// newest returns the latest items that fit a limit on their number and the history's memory, and at least one.
func newest[T any](b *Bench, items []T, limit int, bytes func(T) int64) []T {
	room := b.limit() / historyShare
	for i := len(items) - 1; i >= 0; i-- {
		room -= bytes(items[i])
		if i < len(items)-1 && (room < 0 || len(items)-i > limit) {
			return slices.Delete(items, 0, i+1)
		}
	}
	return items
}

// record prepares for a new base. Unless it amends the last change, it is a step that Undo takes back.
func (b *Bench) record(base *Moment, amend bool) error {
	if base.bytes() > b.limit() {
		return say.Errorf("%w for that change", life.ErrMemory)
	}
	if !amend {
		b.undo = newest(b, append(b.undo, b.Position()), MaxUndo, func(p Position) int64 { return p.Start.bytes() + p.Now.bytes() })
	}
	b.redo = nil
	return nil
}

// change goes to a new base.
func (b *Bench) change(start, base *Moment, amend bool) error {
	if err := b.record(base, amend); err != nil {
		return err
	}
	b.jump(Position{Start: start, Base: base, Now: base})
	return nil
}

// Load puts a pattern in place of the board.
func (b *Bench) Load(p *pattern.Pattern) error {
	m, at := measure(*p), b.Position()
	nothingToLose := !at.CanUndo && at.Start.Box == nil
	return b.change(m, m, nothingToLose)
}

// SetRule changes the rule from this generation on. Cells that the new rule cannot hold are dropped.
func (b *Bench) SetRule(r rule.Rule) error {
	at := b.Position()
	base := at.Now.with(at.Now.Cells, r)
	if at.Now.Generation.Cmp(at.Start.Generation) < 0 {
		return b.change(base, base, false) // it has run backwards, and the new rule does not lead to the old start
	}
	return b.change(at.Start, base, false)
}

// Reset returns to the pattern as it was opened or last edited, under the present rule.
func (b *Bench) Reset() error {
	at := b.Position()
	return b.change(at.Start, at.Start.with(at.Start.Cells, at.Now.Rule), false)
}

// Undo takes back the last change, if there is one.
func (b *Bench) Undo() { b.swap(&b.undo, &b.redo) }

// Redo takes back the last Undo, if there is one.
func (b *Bench) Redo() { b.swap(&b.redo, &b.undo) }

func (b *Bench) swap(from, to *[]Position) {
	last := len(*from) - 1
	if last >= 0 {
		position := (*from)[last]
		*from, *to = slices.Delete(*from, last, last+1), append(*to, b.Position())
		b.jump(position)
	}
}

// GoTo runs to a generation. One that is past is reached by running again from an earlier one, or under a reversible
// rule by running backwards.
// If ctx ends first, the bench stays at the generation that it had come to, and that is no error.
func (b *Bench) GoTo(ctx context.Context, generation *big.Int) error {
	if b.Position().Now.Rule.Reversible() {
		return b.goEitherWay(ctx, generation)
	}
	first := b.Position().Start.Generation
	if generation.Cmp(first) < 0 {
		return say.Errorf("this pattern starts at generation %s, and nothing tells what came before", count.Format(first))
	}
	if generation.Cmp(b.Position().Base.Generation) < 0 {
		if err := b.Reset(); err != nil {
			return err
		}
	}
	at := b.Position()
	if generation.Cmp(at.Now.Generation) < 0 {
		b.Close()
		b.trail = slices.DeleteFunc(b.trail, func(m *Moment) bool { return m.Generation.Cmp(generation) > 0 })
		at.Now = at.Base
		if len(b.trail) > 0 {
			at.Now = b.trail[len(b.trail)-1]
		}
	}
	var err error
	if generation.Cmp(at.Now.Generation) > 0 {
		at.Now, err = b.run(ctx, at.Now, generation)
	}
	b.position.Store(&at)
	return err
}

// goEitherWay runs from Base or Now, whichever is nearer.
func (b *Bench) goEitherWay(ctx context.Context, generation *big.Int) (err error) {
	at := b.Position()
	if new(big.Int).Sub(generation, at.Base.Generation).CmpAbs(new(big.Int).Sub(generation, at.Now.Generation)) < 0 {
		b.Close()
		at.Now = at.Base
	}
	if generation.Cmp(at.Now.Generation) != 0 {
		at.Now, err = b.run(ctx, at.Now, generation)
	}
	b.trail = nil
	b.position.Store(&at)
	return err
}

func (b *Bench) run(ctx context.Context, from *Moment, generation *big.Int) (*Moment, error) {
	u := b.universe.Load()
	if u == nil {
		var err error
		if u, err = life.New(from.Pattern, b.options); err != nil {
			return from, err
		}
		b.universe.Store(u)
	}
	b.span.Store(&[2]*big.Int{from.Generation, generation})
	err := u.Advance(ctx, new(big.Int).Sub(generation, from.Generation))
	if errors.Is(err, ctx.Err()) {
		err = nil
	}
	now := measure(*u.Snapshot())
	if err != nil {
		b.Close()
	}
	b.trail = newest(b, append(b.trail, now), maxTrail, (*Moment).bytes)
	return now, err
}
