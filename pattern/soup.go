package pattern

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/rule"
)

const defaultSoupSide = 64

// SoupOptions describes a random soup.
type SoupOptions struct {
	Rule rule.Rule
	// Seed is any text. The same options always give the same cells.
	Seed string
	// Width and Height, if 0, are those of a bounded grid, or else 64.
	Width, Height int
	// Density is the share of cells in state 1, or 0 for a half.
	Density float64
	// Memory is the most bytes that the cells may take.
	// 0 stands for 2 GiB (1 GiB in WebAssembly), or a third of the machine's or container's memory if that is less.
	Memory int64
}

// Soup returns a rectangle of random cells, centred on the origin.
func Soup(options SoupOptions) (*Pattern, error) {
	p := &Pattern{Rule: options.Rule}
	width := cmp.Or(int64(options.Width), p.def().Grid.Width, defaultSoupSide)
	height := cmp.Or(int64(options.Height), p.def().Grid.Height, defaultSoupSide)
	density, memory := cmp.Or(options.Density, 0.5), cmp.Or(options.Memory, limit.DefaultMemory())
	columns, rows := (width+quad.LeafSide-1)/quad.LeafSide, (height+quad.LeafSide-1)/quad.LeafSide
	const leafBytes = 256 // with its index
	switch {
	case width < 1 || height < 1:
		return nil, say.Error("a soup's width and height must be at least 1")
	case !(density > 0 && density <= 1):
		return nil, say.Error("a soup's density must be above 0 and at most 1")
	case float64(columns)*float64(rows)*leafBytes > float64(memory):
		return nil, say.Errorf("%w for a soup of %d × %d cells", quad.ErrMemory, width, height)
	}

	random := rand.NewChaCha8(sha256.Sum256([]byte(options.Seed)))
	canvas := quad.NewCanvas(1, math.MaxInt64)
	for y := range height {
		for x := int64(0); x < width; x += 64 {
			cells := randomCells(random, density) & (1<<min(width-x, 64) - 1)
			canvas.Paint(x, y, uint32(cells), 1)
			canvas.Paint(x+32, y, uint32(cells>>32), 1)
		}
		if (y+1)%quad.LeafSide == 0 {
			canvas.Seal()
		}
	}
	tree, err := canvas.Tree(big.NewInt(-(width / 2)), big.NewInt(-(height / 2)))
	p.Name, p.Cells = fmt.Sprintf("Soup %q, %d × %d, density %g", options.Seed, width, height, density), cellsOf(tree)
	return p, errors.Join(err, p.Validate())
}

// randomCells sets each bit with the given chance, to 16 binary places.
// From the last place up, a 1 ORs fair bits in and a 0 ANDs them, which halves the chance and adds that place.
func randomCells(random *rand.ChaCha8, density float64) (cells uint64) {
	const places = 16
	chance := max(uint32(math.Round(density*(1<<places))), 1)
	if chance == 1<<places {
		return math.MaxUint64
	}
	for place := bits.TrailingZeros32(chance); place < places; place++ {
		if chance>>place&1 == 1 {
			cells |= random.Uint64()
		} else {
			cells &= random.Uint64()
		}
	}
	return cells
}
