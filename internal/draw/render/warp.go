package render

import (
	"math/big"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
)

// Hexagons and triangles of a pixel or less have no outline to draw, but a pattern of them still has its proportions.
// So its dots are drawn as squares and then warped: each row of hexagons starts half a dot further on than the one
// above, and each row of triangles is drawn twice. No dot is lost.

func fitWarped(lattice ruledef.Lattice, box pattern.Box, width, height int) (v View) {
	if lattice == ruledef.Hexagons {
		lean := new(big.Int).Rsh(box.Height, 1)
		box.X, box.Width = new(big.Int).Sub(box.X, lean), lean.Add(lean, box.Width)
		v = Fit(box, width, height, 1)
	} else {
		v = Fit(box, width, max(height/2, 2), 1)
		v.Height *= 2
	}
	v.lattice = lattice
	return v
}

// unwarp returns the square dot that a pixel shows.
func (v View) unwarp(x, y int) (column, row int) {
	switch {
	case v.tiled() || v.lattice == ruledef.Squares:
		return x, y
	case v.lattice == ruledef.Hexagons:
		return x + y/2, y
	}
	return x, y / 2
}

// unwarped returns the view of squares that holds every dot of a warped one.
func (v View) unwarped() View {
	column, row := v.unwarp(v.Width-1, v.Height-1)
	v.Width, v.Height, v.lattice = column+1, row+1, ruledef.Squares
	return v
}

func (v View) warp(squares pattern.Raster) pattern.Raster {
	warped := pattern.Raster{Width: v.Width, Height: v.Height, States: make([]uint8, v.Width*v.Height)}
	for y := range v.Height {
		column, row := v.unwarp(0, y)
		copy(warped.States[y*v.Width:][:v.Width], squares.States[row*squares.Width+column:])
	}
	return warped
}
