package workbench

import (
	"math"
	"math/big"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/rules/naive"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
)

// maxReadings limits the neighbours that are read for one frame.
const maxReadings = 4 << 20

// noCount stands for a count that 16 bits cannot hold.
const noCount = math.MinInt16

// A Neighbour is a cell that another one counts, so many times.
type Neighbour struct {
	DX     int `json:"dx"`
	DY     int `json:"dy"`
	Weight int `json:"weight"`
}

func neighboursOf(def *ruledef.Def, at ruledef.Parity) []Neighbour {
	list := []Neighbour{}
	for _, offset := range def.Neighbours(at) {
		list = append(list, Neighbour{offset.X, offset.Y, def.Weight(at, offset.X, offset.Y)})
	}
	return list
}

// maxShownRange limits the neighbourhoods that are listed. A wider one has no counts on any screen.
const maxShownRange = 100

// Neighbourhood lists the neighbours of a cell. It is empty if there are too many to show.
func (m *Moment) Neighbourhood(at ruledef.Parity) []Neighbour {
	if m.Def().Range > maxShownRange {
		return []Neighbour{}
	}
	return neighboursOf(m.Def(), at)
}

// AddNeighbours gives each cell of a frame its count of live neighbours as its value, and marks its fate.
// The value is signed, since weights may be negative.
// Where the background is alive, so are the cells that are not stored.
func (m *Moment) AddNeighbours(f *Frame) { m.addNeighbours(f, m.Def().Background) }

func (m *Moment) addNeighbours(f *Frame, background ruledef.Background) {
	def := m.Def()
	side := 2*def.Range + 1
	if f.Zoom > 0 || len(f.States) > maxReadings/(side*side) {
		f.Note = say.Text("Zoom in to see the counts.")
		return
	}
	seen, neighbours := m.surroundings(f), map[ruledef.Parity][]Neighbour{}
	left, top, generation := int64(f.X.Bit(0)), int64(f.Y.Bit(0)), int(m.Generation.Bit(0))
	f.Marks, f.Values = make([]Mark, len(f.States)), make([]uint16, len(f.States))
	inverted, nextInverted := background.AliveIn(generation), background.AliveIn(generation+1)
	worths := make([]int, def.States)
	for state := range worths {
		worths[state] = def.Worth(ruledef.Parity{Generation: generation}, trueState(uint8(state), inverted))
	}
	for i, stored := range f.States {
		x, y := i%f.Width, i/f.Width
		if !seen.onGrid(x, y) {
			continue
		}
		at := func(dx, dy int) uint8 { return seen.at(x+dx, y+dy) }
		parity := ruledef.ParityOf(left+int64(x), top+int64(y), generation)
		if neighbours[parity] == nil {
			neighbours[parity] = neighboursOf(def, parity)
		}
		count := 0
		for _, n := range neighbours[parity] {
			count += n.Weight * worths[at(n.DX, n.DY)]
		}
		if count != int(int16(count)) {
			count = noCount
		}
		f.Values[i] = uint16(int16(count))
		state, next := trueState(stored, inverted), trueState(def.Next(parity, at), nextInverted)
		switch {
		case state == 0 && next == 0:
		case state == 0 || !def.IsAlive(state) && def.IsAlive(next):
			f.Marks[i] = Born
		case next == state:
			f.Marks[i] = Survives
		case next == 0 || def.IsAlive(state) && !def.IsAlive(next):
			f.Marks[i] = Dies
		default:
			f.Marks[i] = Changes
		}
	}
}

// trueState returns what a stored state stands for. Only rules of two states are ever inverted.
func trueState(stored uint8, inverted bool) uint8 {
	if inverted {
		return 1 - stored
	}
	return stored
}

// surroundings is a frame's cells with a margin, which on a bounded grid shows what lies across the seams.
type surroundings struct {
	raster pattern.Raster
	margin int
	grid   ruledef.Rect // counted from the frame's corner
}

func (s surroundings) at(x, y int) uint8 { return s.raster.At(x+s.margin, y+s.margin) }

func (s surroundings) onGrid(x, y int) bool {
	return !s.grid.Intersect(ruledef.Rect{Left: int64(x), Top: int64(y), Right: int64(x) + 1, Bottom: int64(y) + 1}).Empty()
}

func (m *Moment) surroundings(f *Frame) surroundings {
	cells, grid, margin := m.Cells, m.Def().Grid, m.Def().Range
	left, top := new(big.Int).Sub(f.X, big.NewInt(int64(margin))), new(big.Int).Sub(f.Y, big.NewInt(int64(margin)))
	s := surroundings{cells.Raster(left, top, f.Width+2*margin, f.Height+2*margin, 0), margin, grid.Rect()}
	if !grid.Bounded() {
		return s
	}
	if max(left.BitLen(), top.BitLen()) >= quad.NearLevel {
		s.grid = ruledef.Rect{}
		return s
	}
	s.grid = s.grid.Moved(-f.X.Int64(), -f.Y.Int64())
	rim := s
	rim.grid = s.grid.Grown(int64(margin))
	for i := range s.raster.States {
		x, y := i%s.raster.Width-margin, i/s.raster.Width-margin
		if s.onGrid(x, y) || !rim.onGrid(x, y) {
			continue
		}
		if p, ok := naive.Source(grid, naive.Point{X: f.X.Int64() + int64(x), Y: f.Y.Int64() + int64(y)}); ok {
			s.raster.States[i] = cells.At(big.NewInt(p.X), big.NewInt(p.Y))
		}
	}
	return s
}

// Busiest returns the middle of the area where most is about to change, or else where most is alive.
// In a large pattern it looks only at the densest part. It returns nil for an empty board.
func (m *Moment) Busiest() (x, y *big.Int) {
	const side, area, closer = 384, 20, 3
	if m.Box == nil {
		return nil, nil
	}
	zoom := 0
	longest := max(m.Box.Width.BitLen(), m.Box.Height.BitLen())
	if longest > 8 {
		zoom = longest - 8
	}
	for w := (Window{m.Box.X, m.Box.Y, side, side, zoom}); ; {
		f, _ := Draw(m.Cells, w) // the window is within the limits
		// The flashing of a background is no change to look at.
		m.addNeighbours(f, ruledef.DeadBackground)
		column, row := densest(f, area)
		place := func(corner *big.Int, dot int) *big.Int {
			offset := big.NewInt(int64(dot))
			return offset.Lsh(offset, uint(w.Zoom)).Add(offset, corner)
		}
		if w.Zoom == 0 {
			return place(f.X, column), place(f.Y, row)
		}
		w.X, w.Y, w.Zoom = place(f.X, column-area), place(f.Y, row-area), max(0, w.Zoom-closer)
	}
}

// densest returns the centre of mass of the heaviest square of a frame, where a change outweighs a cell that stays.
func densest(f *Frame, side int) (column, row int) {
	weight := func(x, y int) int {
		i := y*f.Width + x
		if f.Marks != nil && f.Marks[i] != 0 && f.Marks[i] != Survives {
			return 16
		}
		return int(min(f.At(x, y), 1))
	}
	heaviest := 0
	for top := 0; top+side <= f.Height; top += side / 2 {
		for left := 0; left+side <= f.Width; left += side / 2 {
			var mass, sumX, sumY int
			for i := range side * side {
				x, y := left+i%side, top+i/side
				w := weight(x, y)
				mass, sumX, sumY = mass+w, sumX+w*x, sumY+w*y
			}
			if mass > heaviest {
				heaviest, column, row = mass, sumX/mass, sumY/mass
			}
		}
	}
	return column, row
}
