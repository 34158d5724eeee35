package web

import (
	"fmt"
	"math"
	"strings"

	"example.com/conway/internal/cells/shape"
	"example.com/conway/internal/rules/ruledef"
)

// A drawing is an object's cells in their true shape, within a box at the origin.
type drawing struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Path draws the cells in SVG.
	Path string `json:"path"`
}

type corner struct{ x, y float64 }

// outline returns the middle of a cell, and its corners as seen from there.
func outline(c shape.Cell, lattice ruledef.Lattice) (middle corner, corners []corner) {
	const rise = 0.866 // of an equilateral triangle
	x, y := float64(c.X), float64(c.Y)
	switch lattice {
	case ruledef.Hexagons:
		const tip = 0.5 / rise
		return corner{x - y/2, y * rise}, []corner{{0, -tip}, {0.5, -tip / 2}, {0.5, tip / 2}, {0, tip}, {-0.5, tip / 2}, {-0.5, -tip / 2}}
	case ruledef.Triangles:
		const side = 1 / rise
		down := float64(1 - (c.X+c.Y)&1*2)
		return corner{x * side / 2, y - down/6}, []corner{{-side / 2, -down / 3}, {side / 2, -down / 3}, {0, 2 * down / 3}}
	default:
		return corner{x, y}, []corner{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
	}
}

// draw makes the cells of the higher states smaller, as they share one colour.
func draw(cells shape.Shape, lattice ruledef.Lattice) drawing {
	if len(cells) == 0 {
		return drawing{}
	}
	low, high := corner{math.Inf(1), math.Inf(1)}, corner{math.Inf(-1), math.Inf(-1)}
	polygons := make([][]corner, len(cells))
	for i, c := range cells {
		scale := 0.9
		if c.State > 1 {
			scale = 0.5
		}
		middle, corners := outline(c, lattice)
		for _, k := range corners {
			at := corner{middle.x + scale*k.x, middle.y + scale*k.y}
			low, high = corner{min(low.x, at.x), min(low.y, at.y)}, corner{max(high.x, at.x), max(high.y, at.y)}
			polygons[i] = append(polygons[i], at)
		}
	}
	width, height := math.Ceil(high.x-low.x), math.Ceil(high.y-low.y)
	var path strings.Builder
	for _, polygon := range polygons {
		path.WriteByte('M')
		for _, at := range polygon {
			fmt.Fprintf(&path, "%.2f %.2f ", at.x+(width-low.x-high.x)/2, at.y+(height-low.y-high.y)/2)
		}
		path.WriteByte('z')
	}
	return drawing{int(width), int(height), path.String()}
}
