package ruletable

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/conway/internal/base/colour"
)

// An IconSet is the pictures of a rule's states at one size.
type IconSet struct {
	// Side is the width and height of each icon: 7, 15 or 31.
	Side int
	// Pixels holds red, green, blue and opacity, not premultiplied, for a strip of icons one below the other.
	// The first is for state 1, and the last serves all the states that are left. State 0 has none.
	Pixels []byte
	// Tinted is set if the icons are white shapes, to be drawn in each state's colour.
	Tinted bool
}

// Icons gives the sets under @ICONS from the smallest up, or nil if there are none.
func (t *Table) Icons() []IconSet { return parseIcons(t.icons, t.States) }

// IconSection returns @ICONS and the text under it, or "" if there is none.
func (t *Table) IconSection() string {
	if t.icons == "" {
		return ""
	}
	return joinSections("@ICONS", t.icons)
}

// parseIcons passes over a set that is broken, which cannot change how a pattern evolves.
func parseIcons(text string, states int) (sets []IconSet) {
	var blocks [][]string // a keyword, and the strings below it
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		quoted, isString := strings.CutPrefix(line, `"`)
		switch keyword := strings.ToLower(content(line)); {
		case isString && blocks != nil:
			quoted, _, _ = strings.Cut(quoted, `"`)
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], quoted)
		case keyword == "xpm" || iconShapes(keyword, states) != nil:
			blocks = append(blocks, []string{keyword})
		}
	}
	// As in Golly, a set replaces an earlier one of its size, and a built-in set replaces all.
	for _, block := range slices.Backward(blocks) {
		set, ok := parseXPM(block[1:], states-1)
		shapes := iconShapes(block[0], states)
		if shapes != nil {
			set, ok = drawIcons(shapes), true
		}
		if ok && !slices.ContainsFunc(sets, func(later IconSet) bool { return later.Side == set.Side }) {
			sets = append(sets, set)
		}
		if shapes != nil {
			break
		}
	}
	slices.SortFunc(sets, func(a, b IconSet) int { return a.Side - b.Side })
	return sets
}

// parseXPM reads the strings of a picture, and keeps at most so many of its icons.
func parseXPM(lines []string, most int) (set IconSet, ok bool) {
	if len(lines) == 0 {
		return set, false
	}
	var height, colours, keyLength int
	_, err := fmt.Sscan(lines[0], &set.Side, &height, &colours, &keyLength)
	switch {
	case err != nil, !slices.Contains([]int{7, 15, 31}, set.Side), keyLength != 1 && keyLength != 2:
		return set, false
	case height <= 0, height%set.Side != 0, colours <= 0, colours >= len(lines)-height:
		return set, false
	}
	palette := parseXPMPalette(lines[1:1+colours], keyLength)
	set.Tinted = true
	var pixels []color.RGBA
	for _, row := range lines[1+colours:][:min(height, most*set.Side)] {
		if len(row) != set.Side*keyLength {
			return set, false
		}
		for x := 0; x < len(row); x += keyLength {
			c, known := palette[row[x:x+keyLength]]
			if !known {
				return set, false
			}
			pixels = append(pixels, c)
			set.Tinted = set.Tinted && c.R == c.G && c.G == c.B
		}
	}
	for _, c := range pixels {
		switch {
		case set.Tinted:
			c = color.RGBA{0xff, 0xff, 0xff, c.R}
		case c == colour.Hex(0):
			c.A = 0
		}
		set.Pixels = append(set.Pixels, c.R, c.G, c.B, c.A)
	}
	return set, true
}

// parseXPMPalette reads lines such as "A c #FF8000".
func parseXPMPalette(lines []string, keyLength int) map[string]color.RGBA {
	palette := map[string]color.RGBA{}
	for _, line := range lines {
		words := strings.Fields(strings.ToLower(line[min(keyLength, len(line)):]))
		at := slices.Index(words, "c") + 1
		if at == 0 || at == len(words) {
			continue
		}
		if c, ok := parseXPMColour(words[at]); ok {
			palette[line[:keyLength]] = c
		}
	}
	return palette
}

// parseXPMColour takes one to four digits for each channel. Black is what Golly leaves transparent.
func parseXPMColour(text string) (color.RGBA, bool) {
	switch text {
	case "none", "black":
		return colour.Hex(0), true
	case "white":
		return colour.Hex(0xffffff), true
	}
	digits, isHex := strings.CutPrefix(text, "#")
	n, err := strconv.ParseUint(digits, 16, 48)
	if !isHex || err != nil || len(digits)%3 != 0 || len(digits) > 12 {
		return color.RGBA{}, false
	}
	bits := 4 * len(digits) / 3
	full := uint64(1)<<bits - 1
	channel := func(place int) uint8 { return uint8(n >> (place * bits) & full * 0xff / full) }
	return color.RGBA{channel(2), channel(1), channel(0), 0xff}, true
}
