package pattern

import (
	"bytes"
	"strconv"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
)

// parseNumbers reports whether a text is just as many whole numbers as it is given room for.
func parseNumbers(text []byte, numbers []int64) bool {
	found := 0
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || isBlank(r) }) {
		n, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || found == len(numbers) {
			return false
		}
		numbers[found] = n
		found++
	}
	return found == len(numbers)
}

func parsePosition(text []byte) (x, y int64, ok bool) {
	var xy [2]int64
	ok = parseNumbers(text, xy[:])
	return xy[0], xy[1], ok && max(xy[0], xy[1]) <= maxCoordinate && min(xy[0], xy[1]) >= -maxCoordinate
}

func isCoordinates(text []byte) bool {
	_, _, ok := parsePosition(text)
	return ok
}

func isLife105Row(text []byte) bool { return len(text) > 0 && len(bytes.Trim(text, ".*oO")) == 0 }

// startsBlock reports a line that places the rows below it.
func startsBlock(l line) bool {
	return l.startsWith("#P") && (len(l.text) == 2 || isCoordinates(l.text[2:]))
}

var (
	// resemblesNumbers matches a line of numbers that is damaged, and not a remark such as "2 likes" or "--".
	resemblesNumbers = lazy.Regexp(`^[-+]?\d+([\s,]+[-+]?\d|[\s,+-]*$)|^-$`)
	// hasNumbers matches two numbers that open a line, however they are set out.
	hasNumbers = lazy.Regexp(`^(\W|[xX]\b)*\d+([^\w:]|[yY]\b)+\d`)
	// include is XLife's line for cells that are kept under another name.
	include = lazy.Regexp(`^#I\s+\S+\s+-?\d+\s+-?\d+`)
)

func isLife1Data(text []byte) bool { return isLife105Row(text) || isCoordinates(text) }

func resemblesLife1Data(text []byte) bool {
	return resemblesNumbers().Match(text) || resemblesRow(text)
}

// readLife1 reads Life 1.05, which has blocks of rows, and Life 1.06, which has a pair of coordinates on each line.
// Files mix them up, so either kind of line is read under either heading, as in Golly.
func (d *decoder) readLife1(from int) error {
	if err := d.readLife1Comments(from); err != nil {
		return err
	}
	d.taken = extent{from: from, resembles: hasNumbers().Match}
	cells := life1Cells{canvas: d.newCanvas()}
	var skipped line
	for l := range d.lines(from) {
		switch {
		case len(l.text) == 0:
		case isComment(l):
			if err := d.readLife1Directive(l, &cells); err != nil {
				return err
			}
		case cells.add(l.text):
			d.taken.cover(l)
		case d.taken.to == 0 && isWrappedComment(l):
			skipped = l
		case d.taken.to > 0 && d.isClosingRemark(l, isLife1Data, resemblesLife1Data):
			return d.finish(cells.canvas)
		default:
			return d.notLife1(l)
		}
	}
	if d.taken.to == 0 && skipped.text != nil {
		return d.notLife1(skipped)
	}
	d.taken.to = max(d.taken.to, from)
	return d.finish(cells.canvas)
}

func (d *decoder) notLife1(l line) error {
	return d.errorAt(l.start, say.Errorf("%.40q is neither a row of . and * nor two whole numbers within the limit of ±2^60", l.after(0)))
}

func (d *decoder) readLife1Directive(l line, cells *life1Cells) error {
	switch {
	case startsBlock(l):
		cells.left, cells.y, _ = parsePosition(l.text[2:])
		cells.x = cells.left
	case l.startsWith("#P") && !hashtag().Match(l.text):
		return d.errorAt(l.start, say.Error("#P must be followed by two whole numbers within the limit of ±2^60"))
	case include().Match(l.text):
		return d.errorAt(l.start, say.Error("#I takes cells from elsewhere, which only XLife can do"))
	}
	return nil
}

type life1Cells struct {
	canvas *quad.Canvas
	// The next row starts at x, y, and those after it at left.
	x, y, left int64
}

// add reports whether a line holds cells. Coordinates do not count from #P, and a row that follows them starts there.
func (c *life1Cells) add(text []byte) bool {
	mayBeRow := text[0] == '.' || text[0] == '*' || text[0] > '9'
	if !mayBeRow || !isLife105Row(text) {
		x, y, ok := parsePosition(text)
		if ok {
			c.x, c.y = x, y
			c.canvas.Paint(x, y, 1, 1)
		}
		return ok
	}
	for i, mark := range text {
		if mark != '.' {
			c.canvas.Paint(c.x+int64(i), c.y, 1, 1)
		}
	}
	c.x, c.y = c.left, c.y+1
	return true
}

func (d *decoder) readLife1Comments(from int) error {
	for l := range d.lines(from) {
		if l.startsWith("#") && !l.startsWith("#P") {
			if err := d.readComment(l); err != nil {
				return err
			}
		}
	}
	return d.settleRule()
}
