package workbench

import (
	"math/big"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// zoo gives each pattern's top-left corner. The spaceships leave on paths that meet nothing.
var zoo = []struct {
	id   string
	x, y int64
	Orientation
}{
	{id: "block", x: -26, y: -19}, {id: "beehive", x: -19, y: -20}, {id: "loaf", x: -10, y: -20}, {id: "boat", x: -1, y: -20},
	{id: "tub", x: 7, y: -20}, {id: "pond", x: 15, y: -20}, {id: "eater", x: 24, y: -20},
	{id: "blinker", x: -26, y: -11}, {id: "toad", x: -18, y: -11}, {id: "beacon", x: -8, y: -12},
	{id: "pentadecathlon", x: -22, y: -2}, {id: "pulsar", x: 10, y: -11}, {id: "glider", x: 14, y: 5},
	{id: "gosper-gun", x: -26, y: 7},
	{id: "lwss", x: 20, y: 7, Orientation: Orientation{Mirror: true}}, {id: "mwss", x: -12, y: 19},
}

// Zoo returns still lifes, oscillators, spaceships and a gun, which under Life never touch.
func Zoo(r rule.Rule) (*pattern.Pattern, error) {
	var cells pattern.Cells
	for _, animal := range zoo {
		p, err := pattern.Builtin(animal.id, pattern.ReadOptions{})
		if err != nil {
			return nil, err
		}
		life := ruledef.Of(p.Rule)
		piece, _ := PieceOf(p, life, nil).Turned(life, animal.Orientation) // squares can always be turned
		cells = cells.Overlaid(piece.At(life, big.NewInt(animal.x), big.NewInt(animal.y)).Cells)
	}
	return measure(pattern.Pattern{}).with(cells, r).Pattern, nil
}
