package pattern

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
)

const (
	// maxRLESide is the widest pattern that Golly reads from RLE.
	maxRLESide = 2_000_000_000
	// maxRLERuns tells at once that most patterns which are too long for RLE are so.
	maxRLERuns = 200_000_000
	// maxRLEBytes leaves room for comments and a rule file in a text that can be read.
	maxRLEBytes   = limit.UsualText - 12<<20
	rleLineLength = 70
)

// A listing is the cells as the formats that list them need them.
type listing struct {
	tree quad.Tree
	box  Box
	// left and top are the box's corner in the tree.
	left, top int64
}

// listing fails if the cells are more than maxSide across, or their position could not be read back.
func (p *Pattern) listing(format string, maxSide int64) (listing, error) {
	box, occupied := p.Cells.Bounds()
	if !occupied {
		return listing{box: box}, nil
	}
	box, limit := p.padded(box), big.NewInt(maxSide)
	if box.Width.Cmp(limit) > 0 || box.Height.Cmp(limit) > 0 {
		return listing{}, say.Errorf("%w: the pattern is %s × %s cells, and %s holds at most %s each way; use .mc",
			ErrTooLarge, count.Format(box.Width), count.Format(box.Height), format, count.Format(limit))
	}
	if max(box.X.BitLen(), box.Y.BitLen()) > maxPositionBits {
		return listing{}, say.Errorf("%w: %s holds a position of at most %d bits; use .mc", ErrTooLarge, format, maxPositionBits)
	}
	tree, _ := p.Cells.tree().Near()
	x, y := tree.Centre()
	return listing{tree, box, x.Sub(box.X, x).Int64(), y.Sub(box.Y, y).Int64()}, nil
}

// rleListing fails if RLE of the cells could not be read back.
func (p *Pattern) rleListing() (listing, error) {
	cells, err := p.listing("RLE", maxRLESide)
	if err != nil {
		return cells, err
	}
	population, runs := cells.tree.Population(), cells.tree.Sum(leafRuns)
	if population.Cmp(big.NewInt(maxListedCells)) > 0 || runs > maxRLERuns {
		return cells, say.Errorf("%w: the pattern has %s cells, and RLE holds at most %s in %s runs; use .mc",
			ErrTooLarge, count.Format(population), prose.Count(maxListedCells), prose.Count(maxRLERuns))
	}
	if !cells.fitsIn(maxRLEBytes, p.Rule.States()) {
		return cells, say.Errorf("%w: as RLE the cells would take more than the limit of %s; use .mc", ErrTooLarge, humanize.IBytes(maxRLEBytes))
	}
	return cells, nil
}

// fitsIn reports whether the cells take at most so many bytes as RLE. Only a close call costs a trial run.
func (c listing) fitsIn(limit int64, states int) bool {
	letters := stateLetters(states)
	longestLetter := float64(len(letters[states-1]))
	width, height := float64(c.box.Width.Int64()), float64(c.box.Height.Int64())
	// Spelt out, each cell and each row's end takes a letter. Counts take most room when all runs are equally long.
	spelt := height * (width + 1)
	runs := min(2*float64(c.tree.Population().Int64())+height, spelt)
	byRuns := runs * (longestLetter + 1 + math.Log10(spelt/max(runs, 1)+1))
	const withLineEnds = 1.03
	if withLineEnds*min(byRuns, spelt*longestLetter)+2 <= float64(limit) {
		return true
	}
	trial := rleWriter{out: bufio.NewWriter(io.Discard), room: limit}
	return trial.write(c, letters)
}

func (p *Pattern) writeRLE(out *bufio.Writer) error {
	cells, err := p.rleListing()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "#CXRLE Pos=%v,%v", cells.box.X, cells.box.Y)
	if p.generation().Sign() != 0 {
		fmt.Fprintf(out, " Gen=%v", p.generation())
	}
	fmt.Fprintln(out)
	p.writeRemarks(out, "#N ", "#O ", hashComment)
	fmt.Fprintf(out, "x = %v, y = %v, rule = %v\n", cells.box.Width, cells.box.Height, p.Rule)
	w := rleWriter{out: out, room: math.MaxInt64}
	w.write(cells, stateLetters(p.Rule.States()))
	p.writeRuleFile(out)
	return nil
}

func leafRuns(leaf quad.Leaf) (runs int) {
	for y := range quad.LeafSide {
		runs += bits.OnesCount32(leaf.Changes(y))
	}
	return runs
}

func stateLetters(states int) []string {
	if states == 2 {
		return []string{"b", "o"}
	}
	letters := []string{"."}
	for _, prefix := range []string{"", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y"} {
		for letter := 'A'; letter <= 'X'; letter++ {
			letters = append(letters, prefix+string(letter))
		}
	}
	return letters
}

type rleWriter struct {
	out  *bufio.Writer
	line []byte
	// room is how many more bytes it may write.
	room int64
}

// write reports whether there was room for all the cells.
func (w *rleWriter) write(cells listing, letters []string) bool {
	x, y := cells.left, cells.top
	for run := range cells.tree.Runs() {
		if run.Y > y {
			if w.room < 0 {
				return false
			}
			w.put(run.Y-y, "$")
			x, y = cells.left, run.Y
		}
		w.put(run.X-x, letters[0])
		for rest := run.Length; rest > 0; rest -= maxLiveRun {
			w.put(min(rest, maxLiveRun), letters[run.State])
		}
		x = run.X + run.Length
	}
	w.put(1, "!")
	w.flush()
	return w.room >= 0
}

func (w *rleWriter) put(n int64, letters string) {
	start := len(w.line)
	if n > 1 {
		w.line = strconv.AppendInt(w.line, n, 10)
	}
	if n > 0 {
		w.line = append(w.line, letters...)
	}
	if len(w.line) > rleLineLength {
		w.line = w.line[:start]
		w.flush()
		w.put(n, letters)
	}
}

func (w *rleWriter) flush() {
	_, _ = w.out.Write(append(w.line, '\n')) // an error stays in out until its Flush
	w.room -= int64(len(w.line) + 1)
	w.line = w.line[:0]
}
