package lesson

import (
	"image"

	"example.com/conway/internal/base/say"
	"example.com/conway/line"
)

// A spacetime is the history of an elementary rule, a row for each generation.
type spacetime struct {
	Rule        uint8
	Width, Rows int
	Seed        uint64 // of a random ring, or 0 to start from one cell
	Centre      bool   // whether to outline the middle column
}

func (s *spacetime) history() (cellSet, error) {
	if err := checkDiagramSize(s.Width, s.Rows); err != nil {
		return nil, err
	}
	rule := line.Elementary(s.Rule)
	automaton, err := line.Infinite(rule, []uint8{1})
	if s.Seed != 0 {
		automaton, err = line.Ring(rule, line.RandomRow(rule, s.Width, s.Seed))
	}
	if err != nil {
		return nil, err
	}
	cells, y := cellSet{}, 0
	for row := range automaton.Rows(int64(-s.Width/2), s.Width, int64(s.Rows-1)) {
		for x, state := range row {
			if state != 0 {
				cells[image.Pt(x, y)] = state
			}
		}
		y++
	}
	return cells, nil
}

func (s *spacetime) frames() ([]frame, error) {
	cells, err := s.history()
	if err != nil {
		return nil, err
	}
	box := image.Rect(0, 0, s.Width, s.Rows)
	f := frame{Rows: cells.rows(box)}
	if s.Centre {
		column := cellSet{}
		for y := range s.Rows {
			column[image.Pt(s.Width/2, y)] = 1
		}
		f.Outline = column.rows(box)
	}
	return []frame{f}, nil
}

// caseFrames draws each three cells over the one that they make, in the order of the bits of the rule's number.
func caseFrames(rule line.Rule) (frames []frame, err error) {
	for bits := 7; bits >= 0; bits-- {
		above := []uint8{uint8(bits >> 2), uint8(bits >> 1 & 1), uint8(bits & 1)}
		automaton, err := line.Ring(rule, above)
		if err != nil {
			return nil, err
		}
		var below byte
		for row := range automaton.Rows(0, 1, 1) {
			below = '0' + row[0]
		}
		frames = append(frames, frame{
			Label: say.Verbatim(string(below)),
			Rows:  []string{string([]byte{'0' + above[0], '0' + above[1], '0' + above[2]}), string([]byte{' ', below, ' '})},
		})
	}
	return frames, nil
}
