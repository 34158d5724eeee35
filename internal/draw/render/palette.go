// Package render draws windows of cells as images, as SVG and as text for a terminal.
package render

import (
	"fmt"
	"image/color"

	"example.com/conway/internal/base/colour"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// A Theme colours the states of any rule.
type Theme string

// The themes.
const (
	// RuleColours are those of the rule's file, or Dark if it gives none.
	RuleColours Theme = ""
	Dark        Theme = "dark"
	Light       Theme = "light"
	Mono        Theme = "mono"
)

type scheme struct {
	background, alive, trail color.RGBA
	// ramp spans the states of a rule with more than two. It varies in lightness, so they differ by more than hue.
	ramp []color.RGBA
}

var schemes = map[Theme]scheme{
	Dark:  {colour.Hex(0x101218), colour.Hex(0xffd640), colour.Hex(0x3652ad), colour.Hexes(0xffd640, 0xe8553f, 0x5b3aa0)},
	Light: {colour.Hex(0xfbf9f4), colour.Hex(0x1b2233), colour.Hex(0xf6b73c), colour.Hexes(0xf6b73c, 0xe0524d, 0x2b50a8)},
	Mono:  {colour.Hex(0xffffff), colour.Hex(0x000000), colour.Hex(0xb0b0b0), colour.Hexes(0x000000, 0xc8c8c8)},
}

// Check reports a theme that does not exist.
func (t Theme) Check() error {
	_, known := schemes[t]
	if !known && t != RuleColours {
		return fmt.Errorf("%.40q is not dark, light or mono", string(t))
	}
	return nil
}

func (t Theme) scheme() scheme {
	if s, known := schemes[t]; known {
		return s
	}
	return schemes[Dark]
}

// Palette returns a colour for each state of a rule. The caller must not change them.
func (t Theme) Palette(r rule.Rule) []color.RGBA {
	def := ruledef.Of(r)
	suitsBoth := def.Daylight != nil
	switch {
	case t == Light && suitsBoth:
		return def.Daylight
	case t == Dark && suitsBoth, t == RuleColours && def.Colours != nil:
		return def.Colours
	case t == Mono && def.Marking() != ruledef.Unmarked:
		return markedGreys(def)
	}
	return t.Colours(def.States)
}

// markedGreys keeps the live cells apart from their trail, which a ramp would make almost as dark.
func markedGreys(def *ruledef.Def) []color.RGBA {
	s := Mono.scheme()
	greys := []color.RGBA{s.background}
	for state := uint8(1); int(state) < def.States; state++ {
		switch {
		case def.Marking().Live().Has(state):
			greys = append(greys, s.alive)
		case def.Marking().Acting().Has(state):
			greys = append(greys, colour.Hex(0x787878))
		default:
			greys = append(greys, colour.Hex(0xd0d0d0))
		}
	}
	return greys
}

// Colours returns a colour for each of so many states, the background first.
func (t Theme) Colours(states int) []color.RGBA {
	s := t.scheme()
	if states == 2 {
		return []color.RGBA{s.background, s.alive}
	}
	colours, steps, last := []color.RGBA{s.background}, states-2, len(s.ramp)-1
	for step := range steps + 1 {
		from := step * last / steps
		colours = append(colours, colour.Mix(s.ramp[from], s.ramp[min(from+1, last)], step*last%steps, steps))
	}
	return colours
}

// Contrast returns a colour that stands out from a background by so many per cent.
func Contrast(background color.RGBA, percent int) color.RGBA {
	if color.GrayModel.Convert(background).(color.Gray).Y < 0x80 {
		return colour.Mix(background, colour.Hex(0xe6ecff), percent, 100)
	}
	return colour.Mix(background, colour.Hex(0x000000), percent, 100)
}

// CSS writes colours as a style sheet does.
func CSS(colours []color.RGBA) (texts []string) {
	for _, c := range colours {
		texts = append(texts, colour.CSS(c))
	}
	return texts
}
