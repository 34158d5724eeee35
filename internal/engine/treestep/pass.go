package treestep

import (
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/engine/kernel"
)

const (
	// checkEvery is the number of squares between looks at the memory and the caller's wish to stop.
	checkEvery = 1024
	// crowdBytes is about what a pass spends on remembering a square with neighbours.
	crowdBytes = 64
)

// A crowd is a square and those of its neighbours that can affect it. The others are 0.
type crowd struct {
	square     quad.ID
	neighbours [8]quad.ID
}

// A grid is four by four squares of one level, row by row.
type grid [16]quad.ID

// neighbourInGrid is how far on in a grid each neighbour of a square is.
var neighbourInGrid = [8]int{-5, -4, -3, -1, 1, 3, 4, 5}

// A pass builds the tree of a later generation.
type pass struct {
	stepper    kernel.LeafStepper
	reachLevel int
	maxBytes   int64

	cells       quad.Tree
	generations int
	odd         bool
	stop        func() bool
	sides       quad.Table[sides]
	next        *quad.Store

	// alone has the results of squares that no neighbour affects, plus one, so that 0 is a result not yet known.
	alone   quad.Table[quad.ID]
	crowded map[crowd]quad.ID

	untilCheck    int
	stopped, full bool
	// spare is a leaf as the tree has it, and packed are five as the kernel has them.
	spare  quad.Leaf
	packed [5][]uint32
}

func newPass(k *kernel.Kernel, maxBytes int64) *pass {
	p := &pass{
		stepper: k.NewLeafStepper(), reachLevel: k.ReachLevel, maxBytes: maxBytes,
		next: quad.NewStore(k.Tile.Planes), crowded: map[crowd]quad.ID{},
	}
	p.spare = p.next.NewLeaf()
	_, words := p.stepper.Shape()
	for i := range p.packed {
		p.packed[i] = make([]uint32, words)
	}
	return p
}

// begin clears what the last pass left. Its tables are used again, since fresh memory is slow to touch.
func (p *pass) begin(cells quad.Tree, generations int, odd bool, stop func() bool) {
	p.cells, p.generations, p.odd, p.stop = cells, generations, odd, stop
	p.untilCheck, p.stopped, p.full = 0, false, false
	p.sides, p.alone = sidesOfSquares(&cells, generations<<p.reachLevel), quad.NewTable[quad.ID](&cells)
	clear(p.crowded)
	p.next.Restart()
	leaves, nodes := cells.Distinct()
	p.next.Expect(leaves+leaves/8, nodes+nodes/8)
}

// bytes is the memory that the pass takes.
func (p *pass) bytes() int64 { return p.next.Bytes() + crowdBytes*int64(len(p.crowded)) }

// advanceTree gives the new root twice the side of the old one, as the cells may spread.
func (p *pass) advanceTree() quad.Tree {
	root, level := p.cells.Root()
	var top quad.Node
	for i := range top {
		// Each quarter of the new root is centred on a corner of the old one.
		var around grid
		p.place(&around, root, 2-2*(i&1), 2-2*(i>>1))
		top[i] = p.advanceMiddle(&around, level-1)
	}
	x, y := p.cells.Centre()
	return p.next.Tree(p.next.AddNode(top), level+1, x, y)
}

// place puts a square's quarters in a grid from a column and row onward, as far as they lie within it.
func (p *pass) place(g *grid, square quad.ID, column, row int) {
	for i, quarter := range p.cells.Node(square) {
		x, y := column+i&1, row+i>>1
		if uint(x) < 4 && uint(y) < 4 {
			g[4*y+x] = quarter
		}
	}
}

// advanceMiddle returns the square that the middle four of a grid become.
func (p *pass) advanceMiddle(g *grid, level int) quad.ID {
	var touching [16]sides
	var anyTouch sides
	for i, square := range g {
		if square != 0 {
			touching[i] = *p.sides.At(square)
			anyTouch |= touching[i]
		}
	}
	var quarters quad.Node
	for i, at := range [4]int{5, 6, 9, 10} {
		c, crowded := crowd{square: g[at]}, false
		for n := 0; anyTouch != 0 && n < len(facing); n++ {
			beside := at + neighbourInGrid[n]
			if touching[beside]&facing[n] != 0 {
				c.neighbours[n], crowded = g[beside], true
			}
		}
		if crowded {
			quarters[i] = p.resultInCrowd(&c, level)
		} else if c.square != 0 {
			quarters[i] = p.resultAlone(&c, level)
		}
	}
	return p.next.AddNode(quarters)
}

func (p *pass) resultInCrowd(c *crowd, level int) quad.ID {
	result, known := p.crowded[*c]
	if !known {
		result = p.advance(c, level)
		p.crowded[*c] = result
	}
	return result
}

func (p *pass) resultAlone(c *crowd, level int) quad.ID {
	entry := p.alone.At(c.square)
	if *entry == 0 {
		*entry = p.advance(c, level) + 1
	}
	return *entry - 1
}

// advance returns what a crowd's square becomes.
func (p *pass) advance(c *crowd, level int) quad.ID {
	if p.interrupted() {
		return 0
	}
	if level == quad.LeafLevel {
		return p.advanceLeaf(c)
	}
	var g grid
	own := p.cells.Node(c.square)
	g[5], g[6], g[9], g[10] = own[0], own[1], own[2], own[3]
	for n, square := range &c.neighbours {
		if square != 0 {
			place := n + n/4 // among nine, of which the middle is the square's own
			p.place(&g, square, 2*(place%3)-1, 2*(place/3)-1)
		}
	}
	return p.advanceMiddle(&g, level-1)
}

// advanceLeaf gives the kernel the four leaves that are centred on the corners of this one.
func (p *pass) advanceLeaf(c *crowd) quad.ID {
	const half = quad.LeafSide / 2
	n := &c.neighbours
	nine := [9]quad.ID{n[0], n[1], n[2], n[3], c.square, n[4], n[5], n[6], n[7]}
	for i, at := range [4]int{0, 1, 3, 4} {
		p.cells.Straddle(p.spare, quad.Node{nine[at], nine[at+1], nine[at+3], nine[at+4]}, half, half)
		p.stepper.Pack(p.packed[i], p.spare, 0, 0)
	}
	result := p.packed[4]
	p.stepper.Step(result, p.packed[0], p.packed[1], p.packed[2], p.packed[3], p.generations, p.odd)
	clear(p.spare)
	p.stepper.Unpack(p.spare, 0, 0, result)
	return p.next.AddLeaf(p.spare)
}

func (p *pass) interrupted() bool {
	p.untilCheck--
	if p.untilCheck < 0 && !p.stopped {
		p.untilCheck = checkEvery
		p.full = p.cells.Bytes()+p.bytes() > p.maxBytes
		p.stopped = p.full || p.stop()
	}
	return p.stopped
}
