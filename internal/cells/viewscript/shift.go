package viewscript

import (
	"slices"
	"strconv"
	"strings"
)

// ShiftView returns a copy of the comments in which dx is added to each X of the script, and dy to each Y.
func ShiftView(comments []string, dx, dy int64) []string {
	type change struct {
		word
		to string
	}
	changes := map[int][]change{}
	for _, c := range Parse(comments) {
		by := map[string]int64{"X": dx, "Y": dy}[c.Name]
		if place, ok := c.Number(0); ok && by != 0 {
			w := c.words[1]
			changes[w.comment] = append(changes[w.comment], change{w, strconv.FormatFloat(place+float64(by), 'g', 12, 64)})
		}
	}
	shifted := slices.Clone(comments)
	for i, list := range changes {
		var text strings.Builder
		from := 0
		for _, c := range list {
			text.WriteString(comments[i][from:c.at] + c.to)
			from = c.at + len(c.text)
		}
		shifted[i] = text.String() + comments[i][from:]
	}
	return shifted
}
