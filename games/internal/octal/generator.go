package octal

import (
	"context"
	"errors"
	"math"
	"slices"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/base/turn"
)

// MaxValue is the largest value that a sequence can hold.
const MaxValue = math.MaxUint16

// Errors that end a call to Extend early. The values found until then stay valid.
var (
	ErrBudget   = errors.New("out of budget")
	ErrOverflow = say.Error("a value passes the limit of 65,535")
)

// stepsPerPoll is some milliseconds of work.
const stepsPerPoll = 1 << 22

// A Generator extends one game's sequence on demand.
type Generator struct {
	Values            []uint16 // indexed by heap; cut to what the proof needs once there is a period
	Preperiod, Period int      // both 0 until proved

	rules Rules
	bound int   // a power of two above every value
	steps int64 // work done, in moves looked at or their equivalent
	seen  *[MaxValue + 1]bool

	counts    [2][]int // how often each value occurs on even and on odd heaps below counted
	counted   int
	sparse    bool // whether the colouring is worth using
	colouring colouring
	rare      []int  // the rare heaps
	terms     []term // every move that can reach a common value
	blocks    *blocks
	nextCheck int
}

// A term is a move that any large heap n has. Its value is Values[n-lag] ^ xor.
type term struct {
	lag int32
	xor uint16
}

// NewGenerator starts the sequence of a game.
func NewGenerator(rules Rules) *Generator {
	return &Generator{Values: []uint16{0}, rules: rules, bound: 1, counted: 1, seen: new([MaxValue + 1]bool)}
}

// Value is that of a heap that has been reached, or of any heap once there is a period.
func (g *Generator) Value(heap int) uint16 {
	if heap >= len(g.Values) {
		heap = g.Preperiod + (heap-g.Preperiod)%g.Period
	}
	return g.Values[heap]
}

// Sparse describes the colouring in use. It returns false if the game has shown none worth using.
func (g *Generator) Sparse() (mask int, parity bool, rare []int, ok bool) {
	end, _ := slices.BinarySearch(g.rare, len(g.Values))
	return int(g.colouring.mask), g.colouring.parity == 1, g.rare[:end], g.sparse
}

// Extend computes values through heap last, or until a period is proved, in about budget steps at most.
// If progress is not nil, it is told the latest heap and the steps spent every few milliseconds.
func (g *Generator) Extend(ctx context.Context, last int, budget int64, progress func(heap int, steps int64)) error {
	g.steps = 0
	var nextPoll int64
	for g.Period == 0 && len(g.Values) <= last {
		if g.steps >= nextPoll {
			if err := turn.Err(ctx); err != nil {
				return err
			}
			if g.steps > budget {
				return ErrBudget
			}
			if progress != nil {
				progress(len(g.Values)-1, g.steps)
			}
			nextPoll = g.steps + min(stepsPerPoll, budget)
		}
		if err := g.advance(last); err != nil {
			return err
		}
		if len(g.Values) >= g.nextCheck || len(g.Values) > last {
			g.check(last)
		}
	}
	return nil
}

func (g *Generator) advance(last int) error {
	if len(g.Values)+blockHeaps > cap(g.Values) {
		g.Values = slices.Grow(g.Values, min(len(g.Values), last-len(g.Values))+2*blockHeaps)
	}
	if !g.sparse {
		return g.push(g.plainValue())
	}
	if g.blockPays() && last-len(g.Values) >= blockHeaps && g.pushBlock() {
		return nil
	}
	return g.push(g.sparseValue())
}

// check does the work that takes time in proportion to the whole sequence, so the gaps between checks grow.
func (g *Generator) check(last int) {
	if len(g.rules.Split) > 0 {
		g.recolour()
	}
	if g.sparse {
		g.coast(last)
	}
	g.provePeriod()
	g.nextCheck = len(g.Values) + len(g.Values)/8 + 16
}

func (g *Generator) push(value int) error {
	if value > MaxValue {
		return ErrOverflow
	}
	if value == g.bound {
		g.bound *= 2
		g.blocks = nil
	}
	heap := len(g.Values)
	g.Values = append(g.Values, uint16(value))
	if g.sparse && !g.colouring.isCommon(heap, uint16(value)) {
		g.addRare(heap)
	}
	return nil
}

func (g *Generator) addRare(heap int) {
	g.rare = append(g.rare, heap)
	for _, take := range g.rules.Split {
		g.terms = append(g.terms, term{int32(heap + take), g.Values[heap]})
	}
}

func (g *Generator) recolour() {
	for parity, counts := range g.counts {
		g.counts[parity] = append(counts, make([]int, g.bound-len(counts))...)
	}
	for ; g.counted < len(g.Values); g.counted++ {
		g.counts[g.counted&1][g.Values[g.counted]]++
	}
	best, rare := bestColouring(g.rules, g.counts)
	// With more rare heaps than this, their splits and the full scans that they need cost what was saved.
	sparse := rare < len(g.Values)/4
	if sparse == g.sparse && (best == g.colouring || !sparse) {
		return
	}
	g.sparse, g.colouring, g.rare, g.terms, g.blocks = sparse, best, nil, nil, nil
	if !sparse {
		return
	}
	for _, take := range g.rules.Shrink {
		g.terms = append(g.terms, term{lag: int32(take)})
	}
	for heap := 1; heap < len(g.Values); heap++ {
		if !best.isCommon(heap, g.Values[heap]) {
			g.addRare(heap)
		}
	}
}

// lastRare is the largest rare heap, or 0.
func (g *Generator) lastRare() int {
	if len(g.rare) == 0 {
		return 0
	}
	return g.rare[len(g.rare)-1]
}
