package render

import (
	"image"
	"image/color"
)

// Image returns the frame's pixels.
func (f *Frame) Image() *image.Paletted {
	palette := make(color.Palette, len(f.inks))
	for i, ink := range f.inks {
		palette[i] = ink
	}
	bounds := image.Rect(0, 0, f.Width, f.Height)
	if f.Scale == 1 {
		return &image.Paletted{Pix: f.dots.States, Stride: f.Width, Rect: bounds, Palette: palette}
	}
	img := image.NewPaletted(bounds, palette)
	if f.tiled() {
		f.drawTiles(img)
		return img
	}
	row := make([]uint8, f.dots.Width*f.Scale)
	for y := range f.Height {
		dot, within := (y+f.cutY)/f.Scale, (y+f.cutY)%f.Scale
		if within == 0 || y == 0 {
			f.enlarge(row, f.dots.States[dot*f.dots.Width:][:f.dots.Width])
		}
		if within == 0 && f.ruled() {
			f.rule(img.Pix[y*f.Width:][:f.Width], f.lineBefore(f.dots.Y, dot))
		} else {
			copy(img.Pix[y*f.Width:], row[f.cutX:][:f.Width])
		}
	}
	return img
}

// rule draws a level line of the grid, under the upright lines between blocks.
func (f *Frame) rule(pixels []uint8, ink uint8) {
	fill(pixels, ink)
	for dot := range f.dots.Width {
		x := dot*f.Scale - f.cutX
		if x >= 0 && x < len(pixels) && f.lineBefore(f.dots.X, dot) != f.grid {
			pixels[x] = f.blockLine
		}
	}
}

func (f *Frame) enlarge(pixels, dots []uint8) {
	for x, ink := range dots {
		fill(pixels[x*f.Scale:][:f.Scale], ink)
		if f.ruled() {
			pixels[x*f.Scale] = f.lineBefore(f.dots.X, x)
		}
	}
}

func fill(pixels []uint8, ink uint8) {
	for i := range pixels {
		pixels[i] = ink
	}
}
