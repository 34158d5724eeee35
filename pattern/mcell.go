package pattern

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"math/big"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/mcell"
	"example.com/conway/internal/rules/ruledef"
)

var (
	mcellBoard = lazy.Regexp(`^(\d+)\s*[xX]\s*(\d+)$`)
	mcellTag   = lazy.Regexp(`^#(L|[A-Z]*)`)
	mcellCells = lazy.Regexp(`^([\d\s.$]|[a-j]?[A-X])*[a-j]?$`)
	// resemblesMCellCells matches runs that are damaged or have lost their tag.
	resemblesMCellCells = lazy.Regexp(`^[\d.$]+[a-j]?[A-X][\d.$A-X]*$|^A[\d.A]*$|[A-X.]\d*\$|\$\d*[A-X]|\d[A-X][\d.]`)
)

// mcellLines yields each line's tag and the rest of it. A line without a tag is the wrapped part of the one above.
func (d *decoder) mcellLines(from int) iter.Seq2[string, line] {
	return func(yield func(string, line) bool) {
		tag := ""
		for l := range d.lines(from) {
			switch {
			case bytes.HasPrefix(l.text, []byte("#l ")):
				tag, l.text = "#L", l.text[len("#l"):]
			case hashtag().Match(l.text):
				tag = "#"
			case l.startsWith("#"):
				tag = string(mcellTag().Find(l.text))
				l.text = l.text[len(tag):]
			case len(l.text) == 0 || tag == "#L" && !mcellCells().Match(l.text):
				tag = ""
			}
			if !yield(tag, l) {
				return
			}
		}
	}
}

// maxMCellRuleBytes holds the longest rule, a table of 256 states.
const maxMCellRuleBytes = 16 << 10

// readMCell reads the files of Mirek's Cellebration.
func (d *decoder) readMCell(from int) error {
	fields, at := map[string]string{}, map[string]int{}
	for tag, l := range d.mcellLines(from) {
		switch tag {
		case "#D":
			d.addComment(commentText(l, 0))
		case "#GAME", "#RULE", "#GOLLY", "#BOARD", "#WRAP":
			if len(fields[tag]) < maxMCellRuleBytes {
				fields[tag], at[tag] = fields[tag]+l.after(0), l.start
			}
		case "#DIV":
			if l.holds("act=1") && !l.holds("#SYSTEM") {
				d.warnAt(l.start, say.Error("MCell would add or remove cells as this runs, which is not done here"))
			}
		}
	}
	game := mcell.Rule{Text: fields["#GOLLY"]}
	if game.Text == "" {
		var err error
		if game, err = mcell.Translate(fields["#GAME"], fields["#RULE"]); err != nil && d.options.Rule == "" {
			return d.errorAt(at["#GAME"], err)
		}
	}
	d.ruleText, d.ruleAt = cmp.Or(game.Text, "B3/S23"), cmp.Or(at["#GOLLY"], at["#RULE"])
	d.library.Inline = cmp.Or(game.File, d.library.Inline)
	board, given := fields["#BOARD"]
	if given && !strings.Contains(d.ruleText, ":") {
		size, topology := mcellBoard().FindStringSubmatch(board), "P"
		if size == nil {
			return d.errorAt(at["#BOARD"], say.Errorf("the board %.40q is not a size such as 200x100", board))
		}
		if fields["#WRAP"] == "1" {
			topology = "T"
		}
		d.ruleText += ":" + topology + size[1] + "," + size[2]
	}
	if err := d.settleRule(); err != nil {
		return err
	}
	if game.ReadsEdges && d.def().Grid.Topology == ruledef.Plane && d.options.Rule == "" {
		d.warnAt(at["#BOARD"], say.Error("outside the board lies state 0 here but nothing in MCell, so cells near the edges will differ"))
	}
	if err := d.readMCellRuns(from, game); err != nil {
		return err
	}
	return d.centreOnBoard(at["#BOARD"])
}

// centreOnBoard rounds as MCell does. MCell's blocks start in the board's corner, where ours start at 0, 0.
func (d *decoder) centreOnBoard(boardAt int) error {
	grid := d.def().Grid
	box, occupied := d.Cells.Bounds()
	if !occupied || !grid.Bounded() {
		return nil
	}
	offset := func(length *big.Int, side int64) *big.Int {
		if d.def().InBlocks {
			return big.NewInt(side/2%2 - length.Int64()/2)
		}
		return big.NewInt((side+1-length.Int64())/2 - side/2)
	}
	d.Cells = d.Cells.Moved(offset(box.Width, grid.Width), offset(box.Height, grid.Height))
	d.wrapOverhang()
	if d.def().InBlocks && (grid.Width|grid.Height)&2 != 0 && grid.Topology != ruledef.Torus {
		return d.errorAt(boardAt, say.Error("the blocks would not lie as they do in MCell; make each side of the board a multiple of 4"))
	}
	return nil
}

func (d *decoder) readMCellRuns(from int, game mcell.Rule) error {
	cells, last := mcellRuns{runs: d.newRuns(), game: game}, -1
	d.taken.resembles = resemblesMCellCells().Match
	var stray line
	for tag, l := range d.mcellLines(from) {
		if tag == "" && last >= 0 && len(l.text) > 0 {
			stray = l
		}
		if tag != "#L" {
			continue
		}
		if stray.text != nil {
			return d.errorAt(stray.start, say.Errorf("%.40q interrupts the #L lines", stray.after(0)))
		}
		last = l.start
		d.taken.cover(l)
		for _, r := range l.after(0) {
			err := cells.add(r)
			if errors.Is(err, quad.ErrMemory) {
				return err
			} else if err != nil {
				return d.errorAt(l.start, err)
			}
		}
	}
	if last < 0 {
		return d.errorAt(len(d.text)-1, say.Error("the file has no #L lines, which hold the cells"))
	}
	if cells.count != 0 || cells.prefix != 0 {
		return d.errorAt(last, say.Error("the pattern is cut off in the middle of a run"))
	}
	return d.finish(cells.canvas)
}

type mcellRuns struct {
	runs
	game mcell.Rule
	// prefix is what a letter from a to j adds to the next state.
	prefix int
}

func (m *mcellRuns) add(r rune) error {
	switch {
	case isBlank(r):
		return nil
	case 'A' <= r && r <= 'X':
		state := m.prefix + int(r-'A') + 1
		m.prefix = 0
		switch {
		case state > 1 && m.game.HasWalls:
			return say.Error("MCell's walls, which stop the blocks that they are in, are not supported")
		case m.rule.States() == 2: // MCell colours the cells of Life by their age
			state = 1
		}
		return m.addCells(cmp.Or(m.game.Renumbered[state], state))
	case m.prefix != 0:
	case 'a' <= r && r <= 'j':
		m.prefix = 24 * int(r-'a'+1)
		return nil
	case '0' <= r && r <= '9':
		return m.addDigit(byte(r))
	case r == '.':
		return m.addCells(0)
	case r == '$':
		return m.endRows()
	}
	return say.Errorf("%q does not belong here in MCell's cells", r)
}
