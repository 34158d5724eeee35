package lesson

import (
	"fmt"
	"strconv"

	"example.com/conway/analysis"
	"example.com/conway/internal/base/say"
)

// cards introduce patterns that repeat, each with what the analysis finds.
type cards []struct {
	Pattern     recipe
	Title, Text phrase
	Generations []int64
	Smallest    bool // of its kind
}

type cardView struct {
	Title    phrase        `json:"title"`
	Text     phrase        `json:"text"`
	Kind     analysis.Kind `json:"kind"`
	Period   int64         `json:"period"`
	Movement say.Message   `json:"movement"`
	Cells    say.Message   `json:"cells"`
	Smallest bool          `json:"smallest"`
	Frames   []frame       `json:"frames"`
	Setup    *setupView    `json:"setup"`
}

func (c *cards) build(patterns namedPatterns) (any, error) {
	views := []cardView{}
	for _, card := range *c {
		id, err := patterns.identify(card.Pattern)
		if err != nil {
			return nil, err
		}
		if id.MaxPopulation == 0 {
			return nil, fmt.Errorf("%s is not a still life, oscillator or spaceship", card.Title)
		}
		pictures := strip{Pattern: card.Pattern, Generations: card.Generations, Outline: true}
		button := setup{Label: card.Title, Pattern: card.Pattern, View: "shapes", Play: true, Speed: 4, Follow: id.Kind == analysis.Spaceship}
		view := cardView{
			Title: card.Title, Text: card.Text, Smallest: card.Smallest,
			Kind: id.Kind, Period: id.Period, Movement: movement(id), Cells: say.Verbatim(strconv.FormatInt(id.MinPopulation, 10)),
		}
		if id.MaxPopulation > id.MinPopulation {
			view.Cells = say.Text("{least, number} to {most, number}::a range of cells", "least", id.MinPopulation, "most", id.MaxPopulation)
		}
		if view.Frames, err = pictures.frames(patterns); err != nil {
			return nil, err
		}
		if view.Setup, err = button.view(patterns); err != nil {
			return nil, err
		}
		views = append(views, view)
	}
	return views, nil
}
