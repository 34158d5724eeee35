package ruletable

import "math"

// An iconShape reports whether it covers a point of a cell, which runs from -1 to 1 each way.
type iconShape func(x, y float64) bool

// iconShapes returns the built-in icons that a word under @ICONS asks for, or nil.
func iconShapes(word string, states int) []iconShape {
	switch {
	case word == "circles":
		return []iconShape{func(x, y float64) bool { return math.Hypot(x, y) < 0.9 }}
	case word == "diamonds":
		return []iconShape{func(x, y float64) bool { return math.Abs(x)+math.Abs(y) < 1 }}
	case word == "hexagons": // sheared as the grid is, so a side faces each of the six neighbours
		return []iconShape{func(x, y float64) bool { return max(math.Abs(2*x-y), math.Abs(2*y-x), math.Abs(x+y)) < 1.5 }}
	case word == "triangles" && states == 4: // each cell stands for two triangles
		const gap = 0.05
		return []iconShape{
			func(x, y float64) bool { return y-x > gap },
			func(x, y float64) bool { return x-y > gap },
			func(x, y float64) bool { return math.Abs(x-y) > gap },
		}
	}
	return nil
}

// drawIcons smooths the shapes' edges by trying several points in each pixel.
func drawIcons(shapes []iconShape) IconSet {
	const side, samples = 31, 4
	place := func(pixel, sample int) float64 { return float64(2*(pixel*samples+sample)+1)/(side*samples) - 1 }
	set := IconSet{Side: side, Tinted: true}
	for _, covers := range shapes {
		for pixel := range side * side {
			covered := 0
			for sample := range samples * samples {
				if covers(place(pixel%side, sample%samples), place(pixel/side, sample/samples)) {
					covered++
				}
			}
			set.Pixels = append(set.Pixels, 0xff, 0xff, 0xff, uint8(covered*0xff/(samples*samples)))
		}
	}
	return set
}
