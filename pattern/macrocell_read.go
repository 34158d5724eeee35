package pattern

import (
	"bytes"
	"errors"
	"math/big"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
)

// macrocellCentreY is the y of a root's south-east quarter; its x is 0.
const macrocellCentreY = 1

// A macrocell is one line of a file. Those below quad's leaves are kept as they are, and drawn into leaves later.
type macrocell struct {
	level int16
	// isLeaf is set if parts holds cells: 8×8 bits in its first half, or four states.
	isLeaf, used bool
	id           quad.ID
	parts        [4]uint32
}

const macrocellBytes = 24

type macrocellReader struct {
	*decoder
	store *quad.Store
	cells []macrocell // the first is the empty square
	leaf  quad.Leaf
}

func isMacrocellLeaf(text []byte) bool { return len(bytes.Trim(text, ".*$ ")) == 0 }

var (
	macrocellNode = lazy.Regexp(`^[1-9]\d{0,3}( \d+){4}$`)
	resemblesLeaf = lazy.Regexp(`^[.* ]*(\$|$)`)
)

func isMacrocellNode(text []byte) bool { return len(text) < 60 && macrocellNode().Match(text) }

func (d *decoder) readMacrocell(from int) error {
	m := &macrocellReader{decoder: d, cells: make([]macrocell, 1)}
	last := line{start: from}
	isData := func(text []byte) bool { return isMacrocellLeaf(text) || isMacrocellNode(text) }
	startsNumber := func(text []byte) bool { return '0' <= text[0] && text[0] <= '9' }
	startsData := func(text []byte) bool { return len(bytes.Trim(text, ".*$ 0123456789")) == 0 }
	resemblesData := func(text []byte) bool { return resemblesNumbers().Match(text) || resemblesLeaf().Match(text) }
	d.taken = extent{from: from, resembles: hasNumbers().Match}
	for l := range d.lines(from) {
		var err error
		switch {
		case len(l.text) == 0:
		case l.startsWith("#G") && !hashtag().Match(l.text):
			err = d.readField(l, "Gen", l.after(2))
		case l.startsWith("#FRAME"):
			err = d.errorAt(l.start, say.Error("this is a timeline of many generations; save one of them from Golly"))
		case l.startsWith("#"):
			err = d.readComment(l)
		case m.store == nil && isWrappedComment(l):
		case !startsData(l.text) && d.isClosingRemark(l, isData, resemblesData):
			return m.finish(last)
		default:
			if err = m.start(); err == nil {
				last = l
				d.taken.cover(l)
				err = m.add(l.text, startsNumber(l.text))
				if err != nil && !errors.Is(err, quad.ErrMemory) {
					err = d.errorAt(l.start, err)
				}
			}
		}
		if err != nil {
			return err
		}
	}
	return m.finish(last)
}

func (m *macrocellReader) start() error {
	if m.store != nil {
		return nil
	}
	err := m.settleRule()
	m.store = quad.NewStore(m.def().Planes())
	m.leaf = m.store.NewLeaf()
	return err
}

func (m *macrocellReader) add(text []byte, isNode bool) (err error) {
	var cell macrocell
	if isNode {
		cell, err = m.parseNode(text)
	} else {
		cell, err = parseMacrocellLeaf(text)
	}
	switch {
	case err != nil:
		return err
	case cell.level == quad.LeafLevel:
		cell.id = m.drawLeaf(&cell, 0)
	case cell.level > quad.LeafLevel:
		var node quad.Node
		for i, part := range cell.parts {
			node[i] = m.cells[part].id
		}
		cell.id = m.store.AddNode(node)
	}
	m.cells = append(m.cells, cell)
	if m.store.Bytes()+int64(macrocellBytes*len(m.cells)) > m.options.Memory {
		return quad.ErrMemory
	}
	return nil
}

func parseMacrocellLeaf(text []byte) (macrocell, error) {
	cell, x, y := macrocell{level: 3, isLeaf: true}, 0, 0
	for _, r := range string(text) {
		switch {
		case isBlank(r):
		case r == '$':
			x, y = 0, y+1
		case r != '.' && r != '*':
			return cell, say.Errorf("%q does not belong in a macrocell leaf", r)
		case x >= 8 || y >= 8:
			return cell, say.Error("a macrocell leaf is larger than 8 × 8; a line break may be missing")
		case r == '*':
			cell.parts[y/4] |= 1 << (8*(y%4) + x)
			fallthrough
		default:
			x++
		}
	}
	return cell, nil
}

func (m *macrocellReader) parseNode(text []byte) (cell macrocell, err error) {
	var numbers [5]int64
	if !parseNumbers(text, numbers[:]) {
		return cell, say.Errorf("a macrocell node must be five numbers, not %.40q: the file may be cut off", text)
	}
	if numbers[0] < 1 || numbers[0] > quad.MaxLevel {
		return cell, say.Errorf("the level %d is outside the limits of 1 to %d", numbers[0], quad.MaxLevel)
	}
	cell.level, cell.isLeaf = int16(numbers[0]), numbers[0] == 1
	for i, part := range numbers[1:] {
		switch {
		case part < 0 || !cell.isLeaf && part >= int64(len(m.cells)):
			return cell, say.Errorf("node %d is not defined before this line", part)
		case cell.isLeaf && part >= int64(m.Rule.States()):
			return cell, stateError(int(part), m.Rule)
		case cell.isLeaf || part == 0:
		case m.cells[part].level != cell.level-1:
			return cell, say.Errorf("node %d has level %d, so it cannot be a quarter of this one of level %d", part, m.cells[part].level, cell.level)
		default:
			m.cells[part].used = true
		}
		cell.parts[i] = uint32(part)
	}
	return cell, nil
}

func (m *macrocellReader) drawLeaf(cell *macrocell, inset int) quad.ID {
	clear(m.leaf)
	m.draw(cell, inset, inset)
	return m.store.AddLeaf(m.leaf)
}

func (m *macrocellReader) draw(cell *macrocell, x, y int) {
	if cell.isLeaf && cell.level == 3 {
		for row := range 8 {
			m.leaf[y+row] |= cell.parts[row/4] >> (8 * (row % 4)) & 0xff << x
		}
		return
	}
	half := 1 << (cell.level - 1)
	for i, part := range cell.parts {
		switch {
		case part == 0:
		case cell.isLeaf:
			m.leaf.SetState(x+i&1, y+i>>1, uint8(part))
		default:
			m.draw(&m.cells[part], x+i&1*half, y+i>>1*half)
		}
	}
}

func (m *macrocellReader) finish(last line) error {
	m.taken.to = max(m.taken.to, m.taken.from)
	if len(m.cells) <= 2 && !isLineEnd(m.text[len(m.text)-1]) && !bytes.HasSuffix(last.text, []byte("$")) && !isMacrocellNode(last.text) {
		return m.errorAt(len(m.text), say.Error("the file is cut off before its cells"))
	}
	err := m.start()
	if err != nil || len(m.cells) == 1 {
		return err
	}
	root := &m.cells[len(m.cells)-1]
	for i := 1; i < len(m.cells)-1; i++ {
		cell := m.cells[i]
		if !cell.used && (cell.level >= root.level || last.end == len(m.text)) {
			return m.errorAt(last.start, say.Errorf("the file is cut off: its last node does not hold node %d", i))
		}
	}
	m.placed = true
	if root.level > quad.LeafLevel {
		m.Cells = cellsOf(m.store.Tree(root.id, int(root.level), new(big.Int), big.NewInt(macrocellCentreY)))
		return nil
	}
	const half = quad.LeafSide / 2
	leaf := quad.Placed{ID: m.drawLeaf(root, half-1<<(root.level-1))}
	m.Cells = cellsOf(m.store.Assemble([]quad.Placed{leaf}, big.NewInt(-half), big.NewInt(macrocellCentreY-half)))
	return nil
}
