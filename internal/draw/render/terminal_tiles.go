package render

import (
	"math/big"
	"strings"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
)

// Triangle returns the character of the triangle at a place. Without colours, those in states above 1 are hollow.
func Triangle(pointsDown bool, state uint8, coloured bool) Glyph {
	runes := [2]rune{'▲', '▼'}
	switch {
	case state == 0:
		runes = [2]rune{'·', '·'}
	case state > 1 && !coloured:
		runes = [2]rune{'△', '▽'}
	}
	if pointsDown {
		return Glyph{Rune: runes[1], Ink: state}
	}
	return Glyph{Rune: runes[0], Ink: state}
}

// DrawTiles returns the lines that show triangles by a character each, or hexagons in rows that are set off by half
// a cell. It returns none if the cells are squares, or do not fit so.
func (t Terminal) DrawTiles(def *ruledef.Def, cells pattern.Cells) (lines []string) {
	box, _ := cells.Bounds()
	if def.Lattice == ruledef.Squares || box.Width.Cmp(big.NewInt(int64(t.Columns))) > 0 || box.Height.Cmp(big.NewInt(int64(t.Rows))) > 0 {
		return nil
	}
	width, height, coloured := int(box.Width.Int64()), int(box.Height.Int64()), t.Palette != nil
	if def.Lattice == ruledef.Hexagons && 2*width+height-1 > t.Columns {
		return nil
	}
	for y, row := range cells.Window(box.X, box.Y, width, height) {
		var glyphs []Glyph
		for x, state := range row {
			if def.Lattice == ruledef.Triangles {
				at := ruledef.ParityOf(int64(box.X.Bit(0))+int64(x), int64(box.Y.Bit(0))+int64(y), 0)
				glyphs = append(glyphs, Triangle(def.Upright(at).PointsDown(), state, coloured))
			} else {
				glyphs = append(glyphs, square(state, 0, 0, coloured), square(state, 1, 0, coloured))
			}
		}
		var line strings.Builder
		if def.Lattice == ruledef.Hexagons {
			line.WriteString(strings.Repeat(" ", height-1-y))
		}
		var last Glyph
		for _, g := range glyphs {
			line.WriteString(t.recolour(last, g) + string(g.Rune))
			last = g
		}
		lines = append(lines, strings.TrimRight(line.String(), " ")+t.recolour(last, Glyph{}))
	}
	return lines
}

// Squared says that cells of another shape are drawn as the squares that files store. For squares it is empty.
func Squared(lattice ruledef.Lattice) string {
	return map[ruledef.Lattice]string{ruledef.Hexagons: "hexagons drawn as squares", ruledef.Triangles: "triangles drawn as squares"}[lattice]
}
