package pattern

import (
	"strconv"
	"strings"

	"example.com/conway/internal/cells/viewscript"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
)

// A clip is cells that a script pastes, in a box from the cell low to the cell high.
type clip struct {
	cells     naive.Cells
	low, high naive.Point
}

// maxClipReach is far beyond LifeViewer's board, and keeps areas from overflowing.
const maxClipReach = 1 << 24

// cutWhole takes a whole number from the start of some words.
func cutWhole(words []string) (n int64, rest []string, ok bool) {
	if len(words) == 0 {
		return 0, nil, false
	}
	number, ok := viewscript.ParseNumber(words[0])
	if !ok || number > maxClipReach || number < -maxClipReach || number != float64(int64(number)) {
		return 0, words, false
	}
	return int64(number), words[1:], true
}

func isNumber(word string) bool {
	_, ok := viewscript.ParseNumber(word)
	return ok
}

// readClip reads a name or RLE, perhaps with [generations], and then any place and turn.
func (p *paster) readClip(words []string) (c clip, rest []string, ok bool) {
	if len(words) == 0 || words[0] == "RANDCELLS" {
		return c, nil, false
	}
	length := 1
	for length < len(words) && !isNumber(words[length]) && isClipRLE(words[length]) {
		length++
	}
	source, advance, isAdvanced := strings.Cut(strings.Join(words[:length], ""), "[")
	if c, ok = p.named[source]; !ok {
		c, ok = p.readClipRLE(source)
	}
	x, rest, _ := cutWhole(words[length:])
	y, rest, _ := cutWhole(rest)
	if !ok || len(rest) > 0 && isNumber(rest[0]) || !p.spend(int64(len(c.cells))) {
		return c, nil, false
	}
	turn := ""
	if len(rest) > 0 {
		turn = rest[0]
	}
	c = c.placed(x, y, turn)
	if isAdvanced {
		c, ok = p.advance(c, strings.TrimSuffix(advance, "]"))
	}
	return c, rest, ok && min(c.low.X, c.low.Y) > -2*maxClipReach && max(c.high.X, c.high.Y) < 2*maxClipReach
}

// isClipRLE tells more RLE from the words that may follow it, which are made of the same letters.
func isClipRLE(word string) bool {
	_, isTurn := turned(naive.Point{}, word)
	return !isTurn && word != "XT" && word != "YT" && looksLikeRLE([]byte(word))
}

func (p *paster) readClipRLE(text string) (c clip, ok bool) {
	text, _, _ = strings.Cut(text, "!")
	trial := &decoder{Pattern: Pattern{Rule: p.Rule}, document: document{text: []byte(text + "!")}, options: ReadOptions{Memory: p.options.Memory}}
	body := trial.newRLEBody(&rleHeader{})
	if !p.spend(clipWork) || body.read() != nil || trial.finish(body.canvas) != nil {
		return c, false
	}
	size := body.size()
	if max(size.X, size.Y) > maxClipReach || !p.spend(trial.Cells.Population().Int64()) {
		return c, false
	}
	c = clip{cells: naive.Cells{}, high: naive.Point{X: size.X - 1, Y: size.Y - 1}}
	for cell := range trial.Cells.All() {
		c.cells[naive.Point{X: cell.X.Int64(), Y: cell.Y.Int64()}] = cell.State
	}
	return c, true
}

// clipWork is what reading a clip costs before any of its cells.
const clipWork = 50

// turned reports false, and leaves the point as it is, if the word names no turn.
func turned(p naive.Point, turn string) (naive.Point, bool) {
	switch turn {
	case "FLIP":
		p.X, p.Y = -p.X, -p.Y
	case "FLIPX":
		p.X = -p.X
	case "FLIPY":
		p.Y = -p.Y
	case "SWAPXY":
		p.X, p.Y = p.Y, p.X
	case "SWAPXYFLIP":
		p.X, p.Y = -p.Y, -p.X
	case "RCW":
		p.X, p.Y = -p.Y, p.X
	case "RCCW":
		p.X, p.Y = p.Y, -p.X
	default:
		return p, turn == "IDENTITY"
	}
	return p, true
}

// placed turns a clip about the cell 0, 0 and then moves it.
func (c clip) placed(dx, dy int64, turn string) clip {
	place := func(p naive.Point) naive.Point {
		p, _ = turned(p, turn)
		return naive.Point{X: p.X + dx, Y: p.Y + dy}
	}
	moved := clipAround(naive.Cells{place(c.low): 0, place(c.high): 0})
	moved.cells = naive.Cells{}
	for at, state := range c.cells {
		moved.cells[place(at)] = state
	}
	return moved
}

// clipAround gives cells the smallest box.
func clipAround(cells naive.Cells) clip {
	c, first := clip{cells: cells, high: naive.Point{X: -1, Y: -1}}, true
	for at := range cells {
		if first {
			c.low, c.high, first = at, at, false
		}
		c.low = naive.Point{X: min(c.low.X, at.X), Y: min(c.low.Y, at.Y)}
		c.high = naive.Point{X: max(c.high.X, at.X), Y: max(c.high.Y, at.Y)}
	}
	return c
}

// advance runs a clip alone. LifeViewer does so in the middle of its board, so the place and time must not matter.
func (p *paster) advance(c clip, generationsText string) (clip, bool) {
	def := p.def()
	generations, err := strconv.Atoi(generationsText)
	if err != nil || generations < 0 || def.Grid.Bounded() || def.ByPosition || def.ByGeneration || def.Background != ruledef.DeadBackground {
		return c, false
	}
	side := int64(2*def.Range + 1)
	for generation := range generations {
		if !p.spend(1 + int64(len(c.cells))*side*side*side*side/2) {
			return c, false
		}
		c = clipAround(naive.Step(def, c.cells, generation))
	}
	return c, true
}
