package render

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"math"

	"example.com/conway/internal/base/colour"
)

// writeTiledSVG writes a polygon for each cell, in a path for each ink and row, and the grid as a repeating pattern.
func (f *Frame) writeTiledSVG(w io.Writer, title string) error {
	out, t := bufio.NewWriter(w), f.tiling()
	area := image.Rect(0, 0, f.Width, f.Height).Add(image.Pt(f.cutX, f.cutY))
	StartSVG(out, area, `stroke-linejoin="round"`, title, f.inks[0])
	for y := range f.dots.Height {
		paths := make([][]byte, len(f.inks))
		for x := range f.dots.Width {
			if ink := f.dots.At(x, y); ink != 0 {
				paths[ink] = t.appendOutline(paths[ink], image.Pt(x, y))
			}
		}
		for ink, path := range paths {
			if path == nil {
				continue
			}
			if _, err := fmt.Fprintf(out, `<path fill="%s" d="%s"/>`+"\n", colour.CSS(f.inks[ink]), path); err != nil {
				return err
			}
		}
	}
	if f.ruled() {
		var lines []byte
		for i := range 9 { // these cells cover a period
			lines = t.appendOutline(lines, image.Pt(i%3, i/3))
		}
		fmt.Fprintf(out, `<pattern id="grid" width="%d" height="%d" patternUnits="userSpaceOnUse"><path fill="none" stroke="%s" d="%s"/></pattern>`+"\n",
			2*t.half, 2*t.row, colour.CSS(f.inks[f.grid]), lines)
		fmt.Fprintf(out, `<rect x="%d" y="%d" width="%d" height="%d" fill="url(#grid)"/>`+"\n", area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

func (t tiling) appendOutline(path []byte, cell image.Point) []byte {
	command := 'M'
	for _, corner := range t.corners(cell) {
		path = fmt.Appendf(path, "%c%g %g", command, corner[0], math.Round(corner[1]*100)/100)
		command = ' '
	}
	return append(path, 'z')
}
