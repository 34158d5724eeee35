package pattern

import (
	"bytes"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
)

// An extent is the part of a text that a reader took its cells from.
type extent struct {
	from, to int
	// resembles, unless nil, reports a line that could be more of the same format.
	resembles func(text []byte) bool
}

func (e *extent) holds(l line) bool { return l.start >= e.from && l.start < e.to }

// cover widens the extent to take in a later line.
func (e *extent) cover(l line) {
	if e.to == 0 {
		e.from = l.start
	}
	e.to = l.end
}

// warnOfUnreadCells names the first line outside the pattern that could hold cells. Every reader passes over chat,
// and this is what keeps any of them from passing over cells without a word.
func (d *decoder) warnOfUnreadCells() {
	d.text = d.whole
	for l := range d.linesAround(d.taken) {
		switch {
		case d.ruleFile.holds(l), d.isScriptLine(l):
		case d.startsPattern(l):
			d.warnAt(l.start, say.Error("a second pattern starts here; only the first was read"))
			return
		case isText(l) && !d.ruleRest.holds(l):
			if cells := d.cellsIn(l); cells != nil {
				d.warnAt(l.start, say.Errorf("%.40q looks like cells, but is not part of the pattern that was read", cells))
				return
			}
		}
	}
}

func (d *decoder) startsPattern(l line) bool {
	if l.start >= d.taken.to && headingOf(l) != "" {
		return true
	}
	if isComment(l) {
		return false
	}
	header := d.findHeader(l)
	return header != nil && d.cellsFollow(header.body)
}

// countedRow matches a row with run counts, such as 3* or b2o.
var countedRow = lazy.Regexp(`^[\db.*oO$]*(\d[*oO]|\d[b.][\db.$]*[*oO]|[*oO][b.$]*\d[b.])[\db.*oO$]*!?$`)

// cellsIn returns the part of a line that could be cells, or nil.
func (d *decoder) cellsIn(l line) []byte {
	if isTellingRow(l.text) || isCoordinates(l.text) || countedRow().Match(l.text) || d.taken.resembles != nil && d.taken.resembles(l.text) {
		return l.text
	}
	if !bytes.ContainsAny(l.text, "$!") {
		return nil
	}
	cells, found := rleIn(l.text)
	if !found || !d.isSurelyRLE(d.offset(cells)) {
		return nil
	}
	return cells
}
