package render

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"slices"

	"example.com/conway/internal/base/colour"
)

// WriteSVG writes the frame with a path for each ink, in which a run of dots is one stroke.
func (f *Frame) WriteSVG(w io.Writer, title string) error {
	if f.tiled() {
		return f.writeTiledSVG(w, title)
	}
	out := bufio.NewWriter(w)
	area := image.Rect(0, 0, f.Width, f.Height).Add(image.Pt(f.cutX, f.cutY))
	StartSVG(out, area, `shape-rendering="crispEdges" fill="none"`, title, f.inks[0])
	fmt.Fprintf(out, `<g transform="scale(%d) translate(0 .5)">`+"\n", f.Scale)
	// Paths end with each band, because XML readers refuse very long attributes.
	for top := 0; top < f.dots.Height; top += bandRows {
		for ink, path := range f.strokes(top, min(top+bandRows, f.dots.Height)) {
			if path == nil {
				continue
			}
			if _, err := fmt.Fprintf(out, `<path stroke="%s" d="%s"/>`+"\n", colour.CSS(f.inks[ink]), path); err != nil {
				return err
			}
		}
	}
	fmt.Fprintln(out, "</g>")
	if f.ruled() {
		for _, ink := range slices.Compact([]uint8{f.grid, f.blockLine}) {
			f.writeLines(out, ink, area.Max)
		}
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// writeLines writes the grid's lines of one ink, as far as a corner.
func (f *Frame) writeLines(out io.Writer, ink uint8, corner image.Point) {
	fmt.Fprintf(out, `<path stroke="%s" d="`, colour.CSS(f.inks[ink]))
	for x := 0; x < corner.X; x += f.Scale {
		if f.lineBefore(f.dots.X, x/f.Scale) == ink {
			fmt.Fprintf(out, "M%d.5 0V%d", x, corner.Y)
		}
	}
	for y := 0; y < corner.Y; y += f.Scale {
		if f.lineBefore(f.dots.Y, y/f.Scale) == ink {
			fmt.Fprintf(out, "M0 %d.5H%d", y, corner.X)
		}
	}
	fmt.Fprintln(out, `"/>`)
}

func (f *Frame) strokes(top, bottom int) [][]byte {
	paths, pens := make([][]byte, len(f.inks)), make([]image.Point, len(f.inks))
	for y := top; y < bottom; y++ {
		row := f.dots.States[y*f.dots.Width:][:f.dots.Width]
		for x := 0; x < len(row); {
			ink, start := row[x], x
			for x < len(row) && row[x] == ink {
				x++
			}
			if ink != 0 {
				paths[ink] = fmt.Appendf(paths[ink], "m%d %dh%d", start-pens[ink].X, y-pens[ink].Y, x-start)
				pens[ink] = image.Pt(x, y)
			}
		}
	}
	return paths
}
