package pattern

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
)

// The characters that people draw cells with. Whether 0 is dead or live depends on the others.
const (
	deadMarks = "._-·□⬜◻○░"
	liveMarks = "Oo*Xx#@1■█⬛◼●"
)

func isMark(r rune) bool {
	return r == '.' || r == 'O' || r == '0' || r == '\ufe0f' || strings.ContainsRune(deadMarks+liveMarks, r)
}

func countMarks(text []byte) (marks, others int) {
	for _, r := range string(text) {
		if isMark(r) {
			marks++
		} else if !isBlank(r) {
			others++
		}
	}
	return marks, others
}

func isRow(text []byte) bool {
	marks, others := countMarks(text)
	return marks > 0 && others == 0
}

var (
	sentence = lazy.Regexp(`^[A-NP-WYZa-np-wyz][a-z]`)
	// rowAtEdge matches a row that shares its line with a sentence.
	rowAtEdge = lazy.Regexp(`^(?:[.O*]+[O*]|[O*][.O*]|\.+[O*])[.O*]*[\s"]|[\s"](?:[.O*]+[O*]|[O*][.O*])[.O*]*$`)
	// oddRow matches a word of cells among which most characters are unknown.
	oddRow = lazy.Regexp(`^[^\sa-z]*([O*][^\s\pL*]|[^\s\pL*][O*]|\.[A-Z\d])[^\sa-z]*$`)
)

// resemblesRow reports a line that is more likely a damaged row than a remark.
func resemblesRow(text []byte) bool {
	marks, others := countMarks(text)
	return marks > others && !sentence().Match(text) || rowAtEdge().Match(text)
}

// A diagram is the part of a document in which cells are drawn one character each.
type diagram struct {
	*decoder
	// block is where its code block or text starts, and its rows are between from and to.
	block, from, to int
	live            rune
	// hasDead is set if a character stands for dead cells. Otherwise spaces do.
	hasDead bool
}

func (d *decoder) readPlaintext(from int) error {
	g := &diagram{decoder: d, block: from, from: from}
	err := g.chooseMarks()
	if err == nil {
		err = g.locate()
	}
	switch {
	case err != nil && g.isProse():
		return errNoPattern
	case err != nil:
		return err
	case !g.isMeant():
		d.passedOver = g.from
		return errNoPattern
	case g.mayBeCoordinates():
		return g.errorAt(g.from, say.Error("these numbers could be coordinates or rows of cells: put #Life 1.06 above coordinates, or take the spaces out of rows"))
	}
	d.taken = extent{from: g.from, to: g.to, resembles: oddRow().Match}
	if err := d.readComments(g.to, g.isComment); err != nil {
		return err
	}
	for l := range d.lines(g.to) {
		d.readScriptLine(l)
	}
	if err := d.settleRule(); err != nil {
		return err
	}
	if err := g.checkWidths(); err != nil {
		return err
	}
	return g.paint()
}

// mayBeCoordinates reports rows such as "0 1", with which a list of coordinates among other text often begins.
func (g *diagram) mayBeCoordinates() bool {
	for l := range g.lines(g.from) {
		if l.start < g.to && isText(l) && !isCoordinates(l.text) {
			return false
		}
	}
	return g.live == '1'
}

func (g *diagram) chooseMarks() error {
	firstUse := map[rune]int{}
	hashIsCell := false
	for l := range g.lines(g.from) {
		if !isRow(l.text) {
			continue
		}
		hashIsCell = hashIsCell || bytes.ContainsRune(l.text, '#') && (l.text[0] != '#' || isTellingRow(l.text) && !l.startsWith("#O"))
		for _, r := range "0" + deadMarks + liveMarks {
			_, seen := firstUse[unicode.ToUpper(r)]
			if !seen && bytes.ContainsRune(l.text, r) {
				firstUse[unicode.ToUpper(r)] = l.start
			}
		}
	}
	for _, r := range deadMarks {
		_, used := firstUse[r]
		g.hasDead = g.hasDead || used && r != '-' // a line of dashes is more often a divider
	}
	for _, r := range strings.ReplaceAll(liveMarks, "#", "") + "#" {
		at, used := firstUse[r]
		switch {
		case !used || r == '#' && g.live != 0 && !hashIsCell: // then those lines are comments
		case g.live != 0:
			return g.errorAt(max(at, firstUse[g.live]), say.Errorf("the diagram has both %q and %q, so it is unclear which cells are alive", g.live, r))
		default:
			g.live = r
		}
	}
	_, hasZero := firstUse['0']
	_, hasDash := firstUse['-']
	if hasZero && g.live == 0 && g.hasDead {
		g.live = '0'
	} else if hasZero && g.live != '1' && g.hasDead {
		return g.errorAt(firstUse['0'], say.Errorf("the diagram has both %q and '0', so it is unclear which cells are alive", g.live))
	}
	g.hasDead = g.hasDead || hasZero || hasDash
	return nil
}

func (g *diagram) isComment(l line) bool { return isComment(l) && (g.live != '#' || !isRow(l.text)) }

func (g *diagram) hasLive(l line) bool {
	return bytes.ContainsRune(l.text, g.live) || bytes.ContainsRune(l.text, unicode.ToLower(g.live))
}

// locate finds the one stretch of rows that has live cells.
func (g *diagram) locate() error {
	start, stretchIsLive, labelled := -1, false, false
	var interruption line
	for l := range g.lines(g.from) {
		switch {
		case len(l.text) == 0:
		case g.isComment(l):
			labelled = labelled || l.startsWith("!")
		case isRow(l.text):
			if start < 0 {
				start = l.start
			}
			if !stretchIsLive && g.live != 0 && g.hasLive(l) {
				if g.to > 0 {
					return g.errorAt(interruption.start, say.Errorf("%.40q interrupts the diagram", interruption.after(0)))
				}
				stretchIsLive = true
			}
			if stretchIsLive || g.live == 0 && labelled {
				g.from, g.to = start, l.end
			}
		case resemblesRow(l.text) && (g.live != 0 || labelled):
			bad, _ := utf8.DecodeRune(bytes.TrimLeftFunc(l.text, func(r rune) bool { return isMark(r) || isBlank(r) }))
			return g.errorAt(l.start, say.Errorf("%q does not belong in a diagram of cells", bad))
		default:
			if start >= 0 {
				interruption = l
			}
			start, stretchIsLive = -1, false
		}
	}
	if g.to == 0 {
		return errNoPattern
	}
	return nil
}

// minWrap is below any width that mail or a terminal wraps lines to.
const minWrap = 20

// isPadded reports a row that is filled out with dead cells. A lone dot is only how an empty row is written.
func isPadded(row []byte) bool { return len(row) > 1 && row[len(row)-1] == '.' }

// checkWidths notices full-width rows that were wrapped or cut short, which would otherwise pass for ragged ones.
func (g *diagram) checkWidths() error {
	var first, short, last line
	rows, period, padded, regular := 0, 0, false, true
	for l := range g.lines(g.from) {
		if l.start >= g.to || len(l.text) == 0 || g.isComment(l) {
			continue
		}
		rows++
		if rows == 1 {
			first = l
		}
		if period == 0 && len(l.text) < len(first.text) {
			short, period = l, rows
		}
		want := first
		if period > 0 && rows%period == 0 {
			want = short
		}
		last, padded, regular = l, padded || isPadded(l.text), regular && len(l.text) == len(want.text)
	}
	switch {
	case !padded || !regular || period == 0:
	case rows > period && rows%period == 0 && len(first.text) >= minWrap:
		return g.errorAt(short.start, say.Errorf("the rows seem to have been wrapped at %d characters: put each on one line", len(first.text)))
	case rows == period && last.end == len(g.text):
		g.warnAt(last.start, say.Error("the last row is shorter than the others, so the file may be cut off"))
	}
	return nil
}

func (g *diagram) paint() error {
	canvas, y, blanks, rows := g.newCanvas(), int64(0), 0, 0
	doubleSpaced, indent := !g.followsComment(), g.indent()
	for l := range g.lines(g.from) {
		if l.start >= g.to {
			break
		}
		if g.isComment(l) {
			continue
		}
		if len(l.text) == 0 {
			y, blanks = y+1, blanks+1
			continue
		}
		doubleSpaced, blanks, rows = doubleSpaced && (rows == 0 || blanks == 1), 0, rows+1
		cells, err := g.cellsOf(l, indent)
		if err != nil {
			return err
		}
		x := int64(0)
		for _, r := range cells {
			if unicode.ToUpper(r) == g.live {
				canvas.Paint(x, y, 1, 1)
			}
			x++
		}
		y++
	}
	if doubleSpaced && rows > 2 {
		return g.errorAt(g.lineAt(g.from).next, say.Error("every second line is blank, so it is unclear whether those are rows: remove them, or write an empty row as a dot"))
	}
	return g.finish(canvas)
}

// followsComment reports whether a line lies right below a comment, which shows that no line end was doubled.
func (g *diagram) followsComment() bool {
	for l := range g.lines(g.block) {
		if l.start >= g.from {
			break
		}
		if l.startsWith("!") && len(g.lineAt(l.next).text) > 0 {
			return true
		}
	}
	return false
}

// indent is the margin that all rows share.
func (g *diagram) indent() int {
	least := len(g.text)
	for l := range g.lines(g.from) {
		if l.start < g.to && len(l.text) > 0 && !g.isComment(l) {
			least = min(least, utf8.RuneCount(g.text[l.start:g.offset(l.text)]))
		}
	}
	return least
}

// cellsOf returns a row with one character for each cell.
func (g *diagram) cellsOf(l line, indent int) (string, error) {
	cells := strings.ReplaceAll(string(l.text), "\ufe0f", "")
	if !g.hasDead {
		return strings.Repeat(" ", utf8.RuneCount(g.text[l.start:g.offset(l.text)])-indent) + cells, nil
	}
	words := strings.FieldsFunc(cells, isBlank)
	cells = strings.Join(words, "")
	if len(words) > 1 && len(words) != utf8.RuneCountInString(cells) {
		return "", g.errorAt(l.start, say.Error("this row has spaces among its cells; if they are lost line breaks, put each row on a line of its own"))
	}
	return cells, nil
}
