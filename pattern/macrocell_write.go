package pattern

import (
	"bufio"
	"fmt"
	"math/big"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/ruledef"
)

type macrocellWriter struct {
	out  *bufio.Writer
	tree quad.Tree
	// multiState files have 2×2 leaves of numbers, where the others draw 8×8 ones.
	multiState bool
	squares    map[quad.ID]uint32
	// lines numbers the lines written, each as its level and parts.
	lines map[[5]uint32]uint32
}

func (p *Pattern) writeMacrocell(out *bufio.Writer) error {
	tree := p.Cells.tree().Recentred(new(big.Int), big.NewInt(macrocellCentreY))
	root, level := tree.Root()
	if level > quad.MaxLevel {
		return say.Errorf("the pattern reaches past the limit of 2^%d cells from the origin", quad.MaxLevel-1)
	}
	fmt.Fprintf(out, "[M2] (conway)\n#R %v\n", p.Rule)
	if p.generation().Sign() != 0 {
		fmt.Fprintf(out, "#G %v\n", p.generation())
	}
	p.writeRemarks(out, "#N ", "#O ", hashComment)
	p.writeRuleFileAsComments(out, "#")
	w := macrocellWriter{out, tree, p.def().Macrocell != ruledef.LeafOfBits, map[quad.ID]uint32{0: 0}, map[[5]uint32]uint32{}}
	w.square(root, level)
	return nil
}

func (w *macrocellWriter) square(id quad.ID, level int) uint32 {
	number, written := w.squares[id]
	switch {
	case written:
		return number
	case id.IsLeaf():
		number = w.part(w.tree.Leaf(id), 0, 0, level)
	default:
		var parts [4]uint32
		for i, quarter := range w.tree.Node(id) {
			parts[i] = w.square(quarter, level-1)
		}
		number = w.line(level, parts)
	}
	w.squares[id] = number
	return number
}

// part writes a square within a leaf.
func (w *macrocellWriter) part(leaf quad.Leaf, x, y, level int) uint32 {
	var parts [4]uint32
	switch {
	case level == 0:
		return uint32(leaf.State(x, y))
	case level == 3 && !w.multiState:
		for row := range 8 {
			parts[row/4] |= leaf[y+row] >> x & 0xff << (8 * (row % 4))
		}
	default:
		for i := range parts {
			parts[i] = w.part(leaf, x+i&1<<(level-1), y+i>>1<<(level-1), level-1)
		}
	}
	return w.line(level, parts)
}

func (w *macrocellWriter) line(level int, parts [4]uint32) uint32 {
	key := [5]uint32{uint32(level), parts[0], parts[1], parts[2], parts[3]}
	number, written := w.lines[key]
	if written || parts == [4]uint32{} {
		return number
	}
	if level == 3 && !w.multiState {
		var text []byte
		for rows := uint64(parts[0]) | uint64(parts[1])<<32; rows != 0; rows >>= 8 {
			for row := uint8(rows); row != 0; row >>= 1 {
				text = append(text, ".*"[row&1])
			}
			text = append(text, '$')
		}
		fmt.Fprintf(w.out, "%s\n", text)
	} else {
		fmt.Fprintln(w.out, level, parts[0], parts[1], parts[2], parts[3])
	}
	w.lines[key] = uint32(len(w.lines) + 1)
	return w.lines[key]
}
