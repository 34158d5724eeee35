package service

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/draw/render"
	"example.com/conway/internal/explorer/staging"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// A whole is a number of any size, which JSON carries as a decimal string.
type whole struct{ value *big.Int }

// maxDigits is enough for any coordinate of a tree.
const maxDigits = quad.MaxLevel*302/1000 + 1

func (w whole) Int() *big.Int {
	if w.value == nil {
		return new(big.Int)
	}
	return w.value
}

func (w whole) MarshalText() ([]byte, error) { return w.Int().MarshalText() }

func (w *whole) UnmarshalText(text []byte) error {
	if len(text) > maxDigits {
		return say.Errorf("a number may have at most %d digits", maxDigits)
	}
	var ok bool
	w.value, ok = new(big.Int).SetString(string(text), 10)
	if !ok {
		return errors.New("a number must be a string of decimal digits")
	}
	return nil
}

type pointJSON struct {
	X whole `json:"x"`
	Y whole `json:"y"`
}

type boxJSON struct {
	pointJSON
	Width  whole `json:"width"`
	Height whole `json:"height"`
}

func wireBox(b *pattern.Box) *boxJSON {
	if b == nil {
		return nil
	}
	return &boxJSON{pointJSON{whole{b.X}, whole{b.Y}}, whole{b.Width}, whole{b.Height}}
}

func (b *boxJSON) box() *pattern.Box {
	if b == nil {
		return nil
	}
	return &pattern.Box{X: b.X.Int(), Y: b.Y.Int(), Width: b.Width.Int(), Height: b.Height.Int()}
}

type stateJSON struct {
	Generation whole    `json:"generation"`
	Population whole    `json:"population"`
	Bounds     *boxJSON `json:"bounds"`
	// Earliest is the generation of the last change, which stepping back cannot pass.
	Earliest whole `json:"earliest"`
	CanUndo  bool  `json:"canUndo"`
	CanRedo  bool  `json:"canRedo"`
	// About is left out while it stays the same.
	About *aboutJSON `json:"about,omitempty"`
}

type aboutJSON struct {
	Name     string   `json:"name"`
	Author   string   `json:"author"`
	Comments []string `json:"comments"`
	Rule     ruleJSON `json:"rule"`
	// Script is nil unless the comments have one that tells how to show the pattern.
	Script *staging.Settings `json:"script"`
}

func (s *session) state() *stateJSON {
	at := s.bench.Position()
	now, last := at.Now, s.about
	state := &stateJSON{whole{now.Generation}, whole{now.Population}, wireBox(now.Box), whole{at.Base.Generation}, at.CanUndo, at.CanRedo, nil}
	if last == nil || last.Def() != now.Def() || last.Name != now.Name || last.Author != now.Author || !slices.Equal(last.Comments, now.Comments) {
		script := staging.Of(now.Comments, now.Def())
		state.About = &aboutJSON{now.Name, now.Author, append([]string{}, now.Comments...), wireRule(now.Rule), script}
	}
	s.about = now
	return state
}

type ruleJSON struct {
	Text        string      `json:"text"`
	Name        string      `json:"name"`
	Description say.Message `json:"description"`
	States      int         `json:"states"`
	Hexagonal   bool        `json:"hexagonal"`
	// Lattice is "squares", "hexagons" or "triangles". The triangle at 0, 0 points down, unless they are Upturned.
	Lattice  string `json:"lattice"`
	Upturned bool   `json:"upturned"`
	// InBlocks is set for a Margolus rule.
	InBlocks   bool `json:"inBlocks"`
	Reversible bool `json:"reversible"`
	Range      int  `json:"range"`
	// Background is "dead", "alive", or "flashing" if it is alive in odd generations.
	Background string `json:"background"`
	// Counts is set for a rule that only counts its nearest neighbours.
	Counts *countsJSON `json:"counts"`
	Grid   *gridJSON   `json:"grid"`
	// Colours gives, for each theme, those of the states. It is nil where the page's two colours serve.
	Colours map[render.Theme][]string `json:"colours"`
	// OwnBackground is set if the colours were chosen against that of state 0.
	OwnBackground bool `json:"ownBackground"`
	// StateNames, unless nil, has a name or "" for each state.
	StateNames []say.Message `json:"stateNames"`
	// Icons are the rule file's pictures of the states, from the smallest size up.
	Icons []iconsJSON `json:"icons,omitempty"`
	// LiveStates are those that count as neighbours.
	LiveStates []int `json:"liveStates"`
	// Marks is set for a rule that has, or may take, a suffix such as History.
	Marks *marksJSON `json:"marks"`
}

type iconsJSON struct {
	Side   int    `json:"side"`
	Pixels []byte `json:"pixels"`
	Tinted bool   `json:"tinted"`
}

type countsJSON struct {
	// Bit n of Birth and Survival stands for n neighbours.
	Birth      ruledef.Counts `json:"birth"`
	Survival   ruledef.Counts `json:"survival"`
	Neighbours int            `json:"neighbours"`
	// Suffix follows "B…/S…" to spell the rest of the rule.
	Suffix string `json:"suffix"`
}

// A gridJSON with a width or height of 0 is infinite that way.
type gridJSON struct {
	Width  int64 `json:"width"`
	Height int64 `json:"height"`
	Joined bool  `json:"joined"`
	ShiftX int64 `json:"shiftX"`
	ShiftY int64 `json:"shiftY"`
	TwistX bool  `json:"twistX"`
	TwistY bool  `json:"twistY"`
}

var backgroundNames = map[ruledef.Background]string{
	ruledef.DeadBackground: "dead", ruledef.LiveBackground: "alive", ruledef.FlashingBackground: "flashing",
}

var latticeNames = map[ruledef.Lattice]string{ruledef.Squares: "squares", ruledef.Hexagons: "hexagons", ruledef.Triangles: "triangles"}

func wireRule(r rule.Rule) ruleJSON {
	def := ruledef.Of(r)
	out := ruleJSON{Text: r.String(), Name: r.Name(), Description: def.Description(), States: def.States, Hexagonal: def.Lattice == ruledef.Hexagons}
	out.Lattice, out.Upturned, out.Range = latticeNames[def.Lattice], def.Upturned, def.Range
	out.InBlocks, out.Reversible = def.InBlocks, r.Reversible()
	out.Background = backgroundNames[def.Background]
	if g := def.Grid; g.Bounded() {
		out.Grid = &gridJSON{g.Width, g.Height, g.Topology != ruledef.Plane, g.ShiftX, g.ShiftY, g.TwistX, g.TwistY}
	}
	out.StateNames, out.LiveStates = def.StateNames(), []int{}
	for state := range def.States {
		if def.IsAlive(uint8(state)) {
			out.LiveStates = append(out.LiveStates, state)
		}
	}
	for _, set := range def.Icons() {
		out.Icons = append(out.Icons, iconsJSON(set))
	}
	out.OwnBackground = def.Colours != nil && def.Daylight == nil
	if out.OwnBackground {
		out.Colours = map[render.Theme][]string{render.Light: render.CSS(def.Colours), render.Dark: render.CSS(def.Colours)}
	} else if def.States > 2 {
		out.Colours = map[render.Theme][]string{render.Light: render.CSS(render.Light.Palette(r)), render.Dark: render.CSS(render.Dark.Palette(r))}
	}
	out.Marks = wireMarks(r)
	if c := def.Plain().Counting; c != nil {
		var suffix string
		if def.Plain().States > 2 {
			suffix = fmt.Sprintf("/C%d", def.States)
		}
		suffix += c.Neighbours.Suffix() + def.Marking().Suffix()
		out.Counts = &countsJSON{c.Birth, c.Survival, c.Neighbours.Count(), suffix + strings.TrimPrefix(out.Text, def.Text)}
	}
	return out
}
