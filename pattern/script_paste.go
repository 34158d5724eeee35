package pattern

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/cells/viewscript"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
)

// maxPasteWork limits the cells that a script's pastes may cover, counting again each that is read to advance a clip.
const maxPasteWork = 2_000_000

// A pasteMode is a truth table. Its bits, from the highest, are for a dead cell on a dead one,
// dead on live, live on dead, and live on live.
type pasteMode int

const (
	copyMode pasteMode = 0b0011
	orMode   pasteMode = 0b0111
)

func parsePasteMode(word string) (pasteMode, bool) {
	names := []string{"ZERO", "AND", "", "X", "DIFF", "Y", "XOR", "OR", "NOR", "XNOR", "NOTY", "", "NOTX", "", "NAND", "ONE"}
	for mode, name := range names {
		if word == name || word == fmt.Sprintf("%04b", mode) || word == strconv.Itoa(mode) {
			return pasteMode(mode), true
		}
	}
	return copyMode, word == "COPY"
}

// A paster follows the commands of a script that paste.
type paster struct {
	*decoder
	named map[string]clip
	mode  pasteMode
	// Pastes are made at the start if first is set, and at other times if later is.
	first, later bool
	// origin is where the script's cell 0, 0 lies.
	origin  naive.Point
	changes naive.Cells
	work    int64
}

// paste returns the PASTE commands that it carried out, and reports whether it left any.
func (d *decoder) paste(commands []viewscript.Command) (made []viewscript.Command, unmade bool) {
	p := &paster{decoder: d, named: map[string]clip{}, mode: orMode, first: true, changes: naive.Cells{}}
	// A file from a later generation was saved after the script had run. In other formats its origin is unsure,
	// and so it is where LifeViewer moves the cells to keep their parity.
	able := d.rleSize != nil && !d.def().ByPosition && d.generation().Sign() == 0 && p.findOrigin(commands)
	for _, c := range commands {
		switch {
		case c.Name != "PASTE":
			p.prepare(c)
		case !p.first:
			unmade = true
		case able && !p.later && p.paste(c.Args):
			made = append(made, c)
		default:
			able, unmade = false, true // the pastes that follow may build on this one
		}
	}
	p.commit()
	return made, unmade
}

// findOrigin follows LifeViewer, which counts from the corner that the RLE would have without a position or offset.
func (p *paster) findOrigin(commands []viewscript.Command) bool {
	hasOwnGrid := strings.Contains(p.ruleText, ":")
	switch {
	case hasOwnGrid:
		p.origin = naive.Point{X: -(p.rleSize.X / 2), Y: -(p.rleSize.Y / 2)}
		return p.options.Rule == ""
	case !p.placed: // another rule's grid may have moved the corner
		p.origin = naive.Point{X: p.originX.Int64(), Y: p.originY.Int64()}
	}
	corner := p.origin
	for _, c := range commands {
		offset, _, ok := cutWhole(c.Args)
		switch {
		case c.Name != "XOFFSET" && c.Name != "YOFFSET":
		case !ok:
			return false
		case c.Name == "XOFFSET":
			p.origin.X = corner.X - offset
		default:
			p.origin.Y = corner.Y - offset
		}
	}
	return true
}

func (p *paster) prepare(c viewscript.Command) {
	if len(c.Args) == 0 {
		return
	}
	switch c.Name {
	case "RLE":
		_, taken := p.named[c.Args[0]]
		if defined, _, ok := p.readClip(c.Args[1:]); ok && !taken {
			p.named[c.Args[0]] = defined
		}
	case "PASTEMODE":
		if mode, ok := parsePasteMode(c.Args[0]); ok {
			p.mode = mode
		}
	case "PASTET":
		start, known := c.Number(0)
		if c.Args[0] == "EVERY" {
			start, _ = c.Number(2)
		}
		p.first, p.later = start == 0, len(c.Args) > 1 || !known
	}
}

// paste reports whether it could follow the arguments of PASTE. If not, it changes nothing.
func (p *paster) paste(args []string) bool {
	c, rest, ok := p.readClip(args)
	if !ok || slices.Contains(rest, "XT") || slices.Contains(rest, "YT") {
		return false
	}
	places, ok := p.placesOf(c)
	if !ok {
		return false
	}
	changes := naive.Cells{}
	for _, place := range places {
		at := naive.Point{X: p.origin.X + place.X, Y: p.origin.Y + place.Y}
		if changes[at], ok = p.combine(c.cells[place], p.stateAt(at)); !ok {
			return false
		}
	}
	maps.Copy(p.changes, changes)
	return true
}

// placesOf lists the cells that a clip may change: its live ones or, in most modes, all of its box.
func (p *paster) placesOf(c clip) (places []naive.Point, ok bool) {
	if p.mode>>2 == orMode>>2 {
		for place := range c.cells {
			places = append(places, place)
		}
		return places, p.spend(int64(len(places)))
	}
	if !p.spend((c.high.X - c.low.X + 1) * (c.high.Y - c.low.Y + 1)) {
		return nil, false
	}
	for y := c.low.Y; y <= c.high.Y; y++ {
		for x := c.low.X; x <= c.high.X; x++ {
			places = append(places, naive.Point{X: x, Y: y})
		}
	}
	return places, true
}

func (p *paster) spend(work int64) bool {
	p.work += work
	return p.work <= min(maxPasteWork, p.options.Memory/pastedCellBytes)
}

// pastedCellBytes is about what a cell takes in all the lists that a paste goes through.
const pastedCellBytes = 400

func (p *paster) stateAt(at naive.Point) uint8 {
	if state, changed := p.changes[at]; changed {
		return state
	}
	return p.Cells.At(big.NewInt(at.X), big.NewInt(at.Y))
}

// combine gives the state that a pasted cell leaves. With more than two states LifeViewer has a way for each family
// of rules, so it takes only the cases in which all agree.
func (p *paster) combine(pasted, under uint8) (state uint8, ok bool) {
	switch {
	case p.Rule.States() == 2:
		return uint8(p.mode >> (3 - 2*pasted - under) & 1), true
	case p.mode == orMode:
		return pasted, (under == 0 || under == pasted) && (pasted == 1 || p.def().Marking() == ruledef.Unmarked)
	}
	return pasted, p.mode == copyMode
}

func (p *paster) commit() {
	if len(p.changes) == 0 {
		return
	}
	covered, painted := p.newCanvas(), p.newCanvas()
	for at, state := range p.changes {
		covered.Paint(at.X, at.Y, 1, 1)
		if state != 0 {
			painted.Paint(at.X, at.Y, 1, state)
		}
	}
	cells := func(canvas *quad.Canvas) Cells {
		tree, _ := canvas.Tree(new(big.Int), new(big.Int)) // spend has kept it within the memory
		return cellsOf(tree)
	}
	pasted := cells(painted)
	if p.options.Rule == "" { // LifeViewer too pastes nothing outside the grid
		pasted = pasted.Cropped(clipToGrid(pasted, p.def().Grid))
	}
	p.Cells = p.Cells.Difference(cells(covered)).Overlaid(pasted)
}
