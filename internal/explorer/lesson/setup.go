package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/conway/pattern"
)

// A setup is what a "try it" button puts on the live board: cells, or a game.
type setup struct {
	Label, Note phrase
	Pattern     recipe
	View        string
	Speed       float64 // in generations a second
	Play        bool
	Follow      bool
	Box         *region
	Nim         *position
	Domineering *dominoes
}

type setupView struct {
	Label       phrase    `json:"label"`
	Note        phrase    `json:"note,omitempty"`
	RLE         string    `json:"rle,omitempty"`
	View        string    `json:"view"`
	Speed       float64   `json:"speed"`
	Play        bool      `json:"play"`
	Follow      bool      `json:"follow"`
	Box         region    `json:"box"`
	Nim         *position `json:"nim,omitempty"`
	Domineering *dominoes `json:"domineering,omitempty"`

	start *pattern.Pattern // nil for a game
}

const maxSpeed = 1_000_000_000

var boardViews = []string{"cells", "neighbours", "shapes"}

func (s *setup) view(patterns namedPatterns, on ...string) (*setupView, error) {
	view := &setupView{
		Label: s.Label, Note: s.Note, Play: s.Play, Follow: s.Follow, Nim: s.Nim, Domineering: s.Domineering,
		View: cmp.Or(s.View, boardViews[0]), Speed: cmp.Or(s.Speed, 8),
	}
	switch {
	case s.Label == "":
		return nil, errors.New("a button needs a label")
	case s.Nim != nil:
		return view, s.Nim.check()
	case s.Domineering != nil:
		return view, s.Domineering.check()
	case !slices.Contains(boardViews, view.View):
		return nil, fmt.Errorf("the view is one of %s, not %q", strings.Join(boardViews, ", "), view.View)
	case !(view.Speed >= 1 && view.Speed <= maxSpeed):
		return nil, fmt.Errorf("the speed is from 1 to %d generations a second", maxSpeed)
	}
	p, err := patterns.make(s.Pattern, on...)
	if err != nil {
		return nil, err
	}
	if s.Box != nil {
		view.Box = *s.Box
	} else if view.Box, err = roomAround(p); err != nil {
		return nil, err
	}
	var rle strings.Builder
	err = p.Write(&rle, pattern.RLE)
	view.RLE, view.start = rle.String(), p
	return view, err
}

func roomAround(p *pattern.Pattern) (region, error) {
	box, err := enclose(p)
	box = box.Inset(-max(4, (12-max(box.Dx(), box.Dy()))/2))
	return region{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}, err
}

type setups []setup

func (s *setups) build(patterns namedPatterns) (any, error) {
	views := make([]*setupView, len(*s))
	for i, button := range *s {
		var err error
		if views[i], err = button.view(patterns); err != nil {
			return nil, err
		}
	}
	return views, nil
}

// giants are patterns too large to ship, offered if a file in the pattern folder has one of the words in its name.
type giants []struct {
	Title phrase   `json:"title"`
	Text  phrase   `json:"text"`
	Words []string `json:"words"`
}

func (g *giants) build(namedPatterns) (any, error) { return append(giants{}, *g...), nil }
