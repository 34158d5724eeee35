package pattern

import (
	"bytes"
	"errors"
	"strconv"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
)

// David Bell's dblife saves the keys that would draw a pattern: h, j, k and l move left, down, up and right, @ sets the
// margin there, and each line after that is a row of . and O. A count repeats what follows it, and ! starts a comment.
var (
	dblifeMargin = lazy.Regexp(`^(\d*[hjkl])+@!?$|^@!$`)
	dblifeRow    = lazy.Regexp(`^[\d.Oo*]+(!.*)?$`)
	// dblifeCount matches a run that no diagram of ones and zeros has.
	dblifeCount = lazy.Regexp(`^[\d.O]*([2-9]|[1-9]\d)[.O][.\dO]*$`)
	// dblifeSummary is the first comment of a saved file.
	dblifeSummary = lazy.Regexp(`^!\s*".*" \(cells (\d+) `)
)

// findDBLife returns the offset of the first line of keys, and false if the text has no sign of dblife.
func (d *decoder) findDBLife(from int) (start int, found bool) {
	commented, counted, hasLive := false, false, false
	start = -1
	for l := range d.lines(from) {
		switch {
		case len(l.text) == 0:
		case l.startsWith("!"):
			commented = true
		case len(l.text) < maxFieldBytes && l.holds("@") && dblifeMargin().Match(l.text) && start < 0:
			return l.start, true
		case commented && len(bytes.Trim(l.text, "0123456789.O")) == 0:
			if start < 0 {
				start = l.start
			}
			counted = counted || bytes.ContainsAny(l.text, "0123456789") && dblifeCount().Match(l.text)
			hasLive = hasLive || l.holds("O")
		case start >= 0:
			return start, counted && hasLive
		}
	}
	return start, counted && hasLive
}

func (d *decoder) readDBLife(start int) error {
	if err := d.readComments(start, isComment); err != nil {
		return err
	}
	if err := d.settleRule(); err != nil {
		return err
	}
	keys := dblifeKeys{runs: d.newRuns()}
	for l := range d.lines(start) {
		var err error
		switch {
		case l.startsWith("!"):
			d.addComment(commentText(l, 1))
			continue
		case l.start == start && dblifeMargin().Match(l.text):
			err = d.moveOrigin(l.text)
		case len(l.text) == 0 || dblifeRow().Match(l.text):
			err = keys.addRow(l.text)
		case d.isClosingRemark(l, dblifeRow().Match, resemblesRow):
			return d.finishDBLife(keys.canvas)
		default:
			err = say.Errorf("%.40q is not a row of dblife, which has only counts, dots and the letter O", l.after(0))
		}
		if errors.Is(err, quad.ErrMemory) {
			return err
		} else if err != nil {
			return d.errorAt(l.start, err)
		}
		d.taken.cover(l)
	}
	return d.finishDBLife(keys.canvas)
}

var dblifeMove = lazy.Regexp(`(\d*)([hjkl])`)

func (d *decoder) moveOrigin(keys []byte) error {
	moved := map[byte]int64{}
	for _, move := range dblifeMove().FindAllSubmatch(keys, -1) {
		steps, err := strconv.ParseInt("0"+string(move[1]), 10, 32)
		if err != nil {
			return say.Error("a move of dblife is longer than the limit of 2^31 cells")
		}
		moved[move[2][0]] += max(steps, 1)
	}
	d.originX.SetInt64(moved['l'] - moved['h'])
	d.originY.SetInt64(moved['j'] - moved['k'])
	return nil
}

// finishDBLife checks the population that the file states, since nothing else marks its end.
func (d *decoder) finishDBLife(canvas *quad.Canvas) error {
	if err := d.finish(canvas); err != nil {
		return err
	}
	for l := range d.lines(d.start) {
		stated := dblifeSummary().FindSubmatch(l.text)
		if stated != nil && string(stated[1]) != d.Cells.Population().String() {
			d.warnAt(l.start, say.Errorf("the population is given as %.40s, but is %v, so the file may be cut off or edited", stated[1], d.Cells.Population()))
		}
		if stated != nil || l.start >= d.taken.from {
			break
		}
	}
	return nil
}

type dblifeKeys struct{ runs }

func (k *dblifeKeys) addRow(text []byte) (err error) {
	row, _, _ := bytes.Cut(text, []byte("!"))
	for _, key := range row {
		switch {
		case key == '.':
			err = k.addCells(0)
		case '0' <= key && key <= '9':
			err = k.addDigit(key)
		default:
			err = k.addCells(1)
		}
		if err != nil {
			return err
		}
	}
	if k.count != 0 && k.x > 0 {
		return say.Error("the pattern is cut off in the middle of a run")
	}
	return k.endRows()
}
