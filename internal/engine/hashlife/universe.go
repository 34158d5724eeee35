// Package hashlife is Bill Gosper's HashLife: a quadtree in which each distinct square is stored once,
// with its own future.
//
// A square of level k is 2^k cells wide. Since nothing moves faster than one cell a generation, it determines its
// middle half for 2^(k-2) generations. That result is found from the results of thirteen squares one level down,
// and at the bottom by a kernel, and it is remembered. A rule that reaches two cells gets half as many generations
// from each square, and so on.
//
// Work can be interrupted at any square. That is how the memory limit holds within a long stride:
// the recursion unwinds, a collection compacts the store, and the stride starts again with what it had finished.
package hashlife

import (
	"errors"
	"math/big"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/engine"
	"example.com/conway/internal/engine/arena"
	"example.com/conway/internal/engine/kernel"
)

// ErrTooWide reports a pattern, or a stride's reach, that would outgrow the deepest tree.
var ErrTooWide = say.Errorf("the run is past HashLife's limit of 2^%d cells across, or about as many generations", quad.MaxLevel-4)

var (
	errStopped   = errors.New("stopped")
	errThrashing = errors.New("the stride is too long for the memory")
)

const (
	// patience is the number of collections after which a stride is given up for a shorter one.
	patience = 6
	// smallStore is a size in bytes that is not worth a second thread.
	smallStore = 2 << 20
)

// A Universe is cells under a rule on the infinite grid. It is not safe for concurrent use.
type Universe struct {
	store
	budget
	kernel     *kernel.Kernel
	stepper    kernel.LeafStepper
	leafLevel  int
	planes     int
	alternates bool
	threads    int

	root  id
	level int
	x, y  *big.Int // the root's centre
	odd   bool

	// strideLevel is the logarithm of the longest next stride.
	strideLevel int
	// lastLength and lastWork are the bit length of the last stride and the nodes that it made.
	lastLength, lastWork int
	// stride is how many cells the rule reaches in the generations that partial results belong to.
	// strideInLeaf is the generations that its lowest bits stand for.
	stride       *big.Int
	strideInLeaf int

	stop       func() bool
	untilCheck int
	pinned     []id
	scratch
	// populations remembers the cells in some squares, until a collection renumbers them.
	populations map[id]uint64
}

var _ engine.Engine = (*Universe)(nil)

// New returns an empty universe that takes at most maxBytes. The kernel must have a leaf stepper.
// It works on one thread, and uses a second, if it has one, to make memory ready.
func New(k *kernel.Kernel, maxBytes int64, threads int) (*Universe, error) {
	u := &Universe{kernel: k, stepper: k.NewLeafStepper(), planes: k.Tile.Planes, alternates: k.Alternates, threads: threads, stride: new(big.Int)}
	u.leafLevel, u.leafWords = u.stepper.Shape()
	u.memory, u.maxBytes, u.scratch = arena.New(), maxBytes, newScratch(maxBytes, u.leafWords)
	u.vector = k.Set.HasAVX2
	if err := u.open(); err != nil {
		u.Close()
		return nil, err
	}
	return u, nil
}

// Close frees the universe's memory at once. It must not be used again.
func (u *Universe) Close() { u.memory.Release() }

// Bytes is the memory that the universe takes.
func (u *Universe) Bytes() int64 { return u.bytesFor(len(u.nodes), u.leafCount()) }

// Stride advances by up to limit generations and returns how many. It returns 0 if stop, which it asks often, says so.
//
// Strides grow while memory lasts. Each clears the lowest bits of what is left, so that the last and longest
// are powers of two, which cost least. It fails with quad.ErrMemory if even the shortest does not fit.
func (u *Universe) Stride(limit *big.Int, stop func() bool) (*big.Int, error) {
	u.stop = stop
	for {
		stride := new(big.Int).Sub(limit, big.NewInt(1))
		stride.Mod(stride, new(big.Int).Lsh(big.NewInt(1), uint(u.strideLevel))).Add(stride, big.NewInt(1))
		if u.root == 0 {
			stride.Set(limit)
		} else if u.odd { // full results are those of even generations
			stride.SetInt64(1)
		}
		before := len(u.nodes)
		collections, err := u.advance(stride)
		switch {
		case errors.Is(err, errStopped):
			return new(big.Int), nil
		case errors.Is(err, errThrashing) && stride.BitLen() > u.leafLevel:
			u.strideLevel = max(min(u.strideLevel, stride.BitLen())-3, u.leafLevel-1)
			continue
		case errors.Is(err, errThrashing):
			return nil, u.memoryError()
		case err != nil:
			return nil, err
		case collections == 0:
			u.lengthen(stride, len(u.nodes)-before, limit)
		case collections > 1:
			u.strideLevel = max(u.strideLevel-1, u.leafLevel-1)
		}
		return stride, nil
	}
}

// lengthen doubles the next stride. If this one was longer than the last but hardly more work,
// its cost lay in descending the tree, and fewer, longer strides will save that.
func (u *Universe) lengthen(stride *big.Int, work int, limit *big.Int) {
	growth := 1
	if stride.BitLen() > u.lastLength && 2*work < 3*u.lastWork {
		growth = 3
	}
	u.lastLength, u.lastWork = stride.BitLen(), work
	u.strideLevel = min(u.strideLevel+growth, max(u.strideLevel, limit.BitLen()))
}

// advance changes the root only if it succeeds.
func (u *Universe) advance(stride *big.Int) (collections int, err error) {
	if u.root != 0 {
		reach := new(big.Int).Lsh(stride, uint(u.kernel.ReachLevel))
		if reach.Cmp(u.stride) != 0 || u.alternates && stride.Bit(0) == 1 {
			u.forgetPartials()
			u.stride = reach
			u.strideInLeaf = int(reach.Bits()[0]&(1<<(u.leafLevel-1)-1)) >> u.kernel.ReachLevel
		}
		if collections, err = u.advanceRoot(); err != nil {
			return collections, err
		}
	}
	u.odd = u.alternates && u.odd != (stride.Bit(0) == 1)
	return collections, nil
}

func (u *Universe) advanceRoot() (collections int, err error) {
	if !u.makeRoom() {
		u.pinned = u.pinned[:0]
		u.collect()
		if !u.makeRoom() {
			return 0, u.memoryError()
		}
	}
	u.trim(max(u.stride.BitLen()+1, quad.LeafLevel+1))
	// The pattern starts in the middle quarter and grows by less than an eighth, so the middle half holds it.
	level := max(u.level+2, u.stride.BitLen()+3)
	if level > quad.MaxLevel {
		return 0, ErrTooWide
	}
	for u.level < level {
		u.grow()
	}
	for ; collections < patience; collections++ {
		u.pinned, u.untilCheck = u.pinned[:0], 0
		top := (stage{[]id{u.root}, []id{unknown}, []int32{0}})
		if u.complete(&top, u.level, partial) {
			u.root, u.level = top.results[0], u.level-1
			return collections, nil
		}
		if !u.isFull() {
			return collections, errStopped
		}
		available := u.available()
		u.collect()
		if u.Bytes() > available/8*7 {
			break
		}
	}
	return collections, errThrashing
}

// grow surrounds the root with empty space.
func (u *Universe) grow() {
	q := u.nodes[u.root].quarters()
	for i, quarter := range q {
		var corner [4]id
		corner[3-i] = quarter
		q[i] = u.join(keyOf(corner))
	}
	u.root, u.level = u.join(keyOf(q)), u.level+1
}

// trim undoes grow as often as it can, down to a level.
func (u *Universe) trim(lowest int) {
	for ; u.level > lowest; u.level-- {
		for i, quarter := range u.nodes[u.root].quarters() {
			q := u.nodes[quarter].quarters()
			q[3-i] = 0
			if q != [4]id{} {
				return
			}
		}
		u.root = u.join(u.middle(u.nodes[u.root].key))
	}
}

// interrupted is asked before so many look-ups.
func (u *Universe) interrupted(lookUps int) bool {
	u.untilCheck -= lookUps
	return u.untilCheck < 0 && u.mustUnwind()
}

func (u *Universe) mustUnwind() bool {
	u.untilCheck = checkEvery
	bytes := u.Bytes()
	if u.threads > 1 && bytes > smallStore && bytes < u.maxBytes/4 {
		u.prepare()
	}
	return u.isFull() || u.stop()
}
