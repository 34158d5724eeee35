package ruletable

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
)

const fourStates = "@RULE A\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n"

// xpm is two icons whose rows start with one pixel of each colour.
func xpm(ink string) string {
	return "XPM\n/* sizes */\n\"7 14 3 1\",\n\". c #000000\"\n\"# c " + ink + "\" ink\n\"  c #FFF\"\n" + strings.Repeat("\".# ....\"\n", 14)
}

func iconsOf(section string) []IconSet {
	return testkit.Must(Parse("", []byte(fourStates+"@ICONS\n"+section))).Icons()
}

func TestIconsAreTintedOnlyIfGrey(t *testing.T) {
	for ink, want := range map[string][]byte{
		"#808080":       {255, 255, 255, 0, 255, 255, 255, 128, 255, 255, 255, 255},
		"#FFFF80800000": {0, 0, 0, 0, 255, 128, 0, 255, 255, 255, 255, 255},
	} {
		sets := iconsOf(xpm(ink))
		if len(sets) != 1 || len(sets[0].Pixels) != 4*7*14 || !bytes.HasPrefix(sets[0].Pixels, want) || sets[0].Tinted != (ink == "#808080") {
			t.Errorf("%s gives %v", ink, sets)
		}
	}
}

func TestBuiltInIcons(t *testing.T) {
	// The opacity near each corner in reading order, and then in the middle.
	for word, want := range map[string][]byte{
		"circles": {255, 255, 255, 255, 255}, "diamonds": {0, 0, 0, 0, 255}, "hexagons": {255, 0, 0, 255, 255}, "triangles": {0, 0, 255, 0, 0},
	} {
		set := iconsOf(xpm("#808080") + word + "\n")[0]
		var got []byte
		for _, at := range [][2]int{{6, 6}, {24, 6}, {6, 24}, {24, 24}, {15, 15}} {
			got = append(got, set.Pixels[4*(at[1]*set.Side+at[0])+3])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %v", word, got)
		}
	}
}

func TestBrokenIconsArePassedOver(t *testing.T) {
	whole := xpm("#808080")
	for _, broken := range []string{
		whole[:len(whole)-10], xpm("mauve"), "XPM\n", "\"7 7 1 1\"\n", "squares\n",
		strings.Replace(whole, "7 14", "7 13", 1), strings.Replace(whole, "7 14", "8 16", 1),
		strings.Replace(whole, "14 3", "14 9223372036854775807", 1), strings.Replace(whole, "....", "...", 1),
	} {
		if sets := iconsOf(broken); sets != nil {
			t.Errorf("%q gives icons", broken)
		}
		if sets := iconsOf(broken + whole); len(sets) != 1 {
			t.Errorf("%q spoils the set after it", broken)
		}
	}
}

func FuzzIcons(f *testing.F) {
	f.Add(xpm("#808080") + "circles\n" + xpm("#f00"))
	f.Fuzz(func(t *testing.T, text string) {
		for _, set := range parseIcons(text, 4) {
			if icon := 4 * set.Side * set.Side; len(set.Pixels)%icon != 0 || len(set.Pixels) == 0 || len(set.Pixels) > 3*icon {
				t.Errorf("%d bytes for icons of side %d", len(set.Pixels), set.Side)
			}
		}
	})
}
