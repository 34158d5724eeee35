package workbench

import (
	"errors"
	"math/big"
	"strings"

	"example.com/conway/pattern"
)

// Kept returns what it takes to set a bench up again: a pattern to Load and, unless it is nil, one to Resume from.
func (at Position) Kept() (start, base *pattern.Pattern) {
	kept := *at.Start.Pattern
	kept.Rule = at.Now.Rule
	if kept.Validate() != nil || kept.Generation.Sign() < 0 && !at.Now.Def().InBlocks {
		return at.Start.Pattern, at.Base.Pattern // under its own rule, so that no cell is lost
	}
	unchanged := at.Base == at.Start || at.Base.Generation.Cmp(kept.Generation) == 0 && at.Base.Cells.Equal(kept.Cells)
	if unchanged {
		return &kept, nil
	}
	return &kept, at.Base.Pattern
}

// Resume goes on from a moment at which the rule changed. Reset still returns to the pattern that was loaded,
// and one Undo takes back both.
func (b *Bench) Resume(base *pattern.Pattern) error {
	start, m := b.Position().Start, measure(*base)
	if m.Generation.Cmp(start.Generation) < 0 {
		return errors.New("a board cannot go on from before its start")
	}
	return b.change(start, m, true)
}

// sketchSide is the most dots each way in a sketch. The Gosper gun is within it.
const sketchSide = 40

// Sketch draws cells of any extent in a few short rows, with a space for an empty dot.
func Sketch(cells pattern.Cells) []string {
	rows := []string{}
	box, occupied := cells.Bounds()
	if !occupied {
		return rows
	}
	raster := rasterOfAll(cells, box)
	for y := range raster.Height {
		row := make([]byte, raster.Width)
		for x := range row {
			row[x] = " o"[min(raster.At(x, y), 1)]
		}
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	return rows
}

// rasterOfAll draws the cells within their box, at the closest zoom that fits a sketch.
func rasterOfAll(cells pattern.Cells, box pattern.Box) pattern.Raster {
	right, bottom := new(big.Int).Add(box.X, box.Width), new(big.Int).Add(box.Y, box.Height)
	for zoom := max(0, box.Width.BitLen()-6, box.Height.BitLen()-6); ; zoom++ {
		first := cells.Raster(box.X, box.Y, 1, 1, zoom) // a dot that may begin before the box
		width, height := dotsBetween(first.X, right, zoom), dotsBetween(first.Y, bottom, zoom)
		if max(width, height) <= sketchSide {
			return cells.Raster(box.X, box.Y, width, height, zoom)
		}
	}
}

// dotsBetween counts the dots that cover the cells from start up to but not including end.
func dotsBetween(start, end *big.Int, zoom int) int {
	last := new(big.Int).Sub(end, start)
	last.Sub(last, big.NewInt(1))
	return int(last.Rsh(last, uint(zoom)).Int64()) + 1
}
