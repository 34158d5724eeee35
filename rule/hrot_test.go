package rule

import (
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
)

var hrotSpellings = map[string][]string{
	"R2,C0,S5-9,12,B7-8":           {"R2,C2,S12,5,6-9,7,B8,7,NM", "r2, c1, s5..9,12, b7-8,", "R2,C0,M0,S5-9,12,B7-8"},
	"R2,C0,M0,S5..9,B7..8,NN":      {"R2,C2,S5,6,7-9,B7,8,NN"},
	"R3,C4,S2,B3,N+":               {"r3,c4,s2-2,b3,n+"},
	"R3,C0,M1,S8..21,B6..8,NH":     {"R3,C2,M1,S8-21,B6-8,NH"},
	"R2,C0,S,B,N#":                 {"R2,C2,S,B,N#"},
	"R2,C0,S0,6-7,10,B7-9,24":      {"r2b8001c0s000260z"},
	"R1,C5,S,B1,8":                 {"g5r1b81s00", "r1b81s00g5"},
	"R5,C3,M1,S34..58,B34..45,NM":  {"g3r5b34t45s34t58", "r5b34t45s34t58g3"},
	"R2,C0,S2,B3,N@891891":         {"R2,C2,S2,B3,NFC2E1", "R1,C2,S2,B3,NFEC2", "R2,C2,S2,B3,NFE1"},
	"R60,C0,S2,B3,NFC60E60":        {"R60,C2,S2,B3,NF"},
	"R1,C0,S2,B3,N@DBH":            {"r1,c2,s2,b3,n@dbh"},
	"R1,C3,S4,B6,NW32320232F,02AL": {"r1,c3,s4,b6,nw32320232f,02al"},
	"R3,C0,S4,B5,NL:T12,12":        {"R3,C0,S4,B5,NL:T2,0"},
	"R2,C0,S4,B5,N+|R3,C0,S,B2,NX": {"r2,c2,s4,b5,n+ | r3,c2,s,b2,nx"},
}

func TestHROTSpellings(t *testing.T) {
	for want, others := range hrotSpellings {
		for _, text := range append(others, want) {
			if got, err := Parse(text); err != nil || got.String() != want {
				t.Errorf("%s is %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestHROTRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"R0,C2,S1,B1":                    "from 1 to 500",
		"R99999999999999999999,C2,S1,B1": "from 1 to 500",
		"R251,C2,S1,B1,NL":               "from 1 to 250",
		"R51,C2,S1,B1,NG":                "from 1 to 50",
		"R2,C257,S1,B1":                  "at most 256",
		"R2,C2,S1,9,B1,N+":               "limits of S must be at most 8",
		"R2,C2,S1,B1,4-3":                "4-3 is not",
		"R2,C2,S1,,2,B1":                 "must list counts",
		"R2,C2,M1,S1,3,B1":               "M1 goes with one span",
		"R2,C2,M1,S0..3,B1..1,NX":        "start at 1",
		"R2,C2,S1,B1,NQ":                 "N must be followed",
		"R2,C2,S1,B1,N@89189":            "6 hexadecimal digits, and it has 5",
		"R1,C2,S1,B1,NW1111":             "9 or 18",
		"R1,C3,S1,B1,NW111101111,01":     "3 states",
		"R2,C2,S1,B1,NFC0":               "distances",
		"r2b0001cs000260":                "6 hexadecimal digits",
		"R2,C2,S1,B1,NM,P50":             "probabilities",
		"R2,C3,S1,B0,3":                  "needs a finite grid",
		"R1,C2,S1,B8,NW111101111,10":     "needs a finite grid",
		"R2,C2,S1,B1,NL:T21,20":          "even",
		"R2,C2,S1,B1,N+:K20*,20":         "torus or a plane",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

// The triangle in the middle points down.
func TestHROTNeighbourhoods(t *testing.T) {
	for shape, want := range map[string]string{
		"M":       "##### ##### ##.## ##### #####",
		"N":       "..#.. .###. ##.## .###. ..#..",
		"C":       ".###. ##### ##.## ##### .###.",
		"2":       "..#.. .###. ##.## .###. ..#..",
		"B":       ".#.#. #.#.# .#.#. #.#.# .#.#.",
		"D":       "#.#.# .#.#. #...# .#.#. #.#.#",
		"+":       "..#.. ..#.. ##.## ..#.. ..#..",
		"X":       "#...# .#.#. ..... .#.#. #...#",
		"*":       "#.#.# .###. ##.## .###. #.#.#",
		"#":       ".#.#. ##### .#.#. ##### .#.#.",
		"H":       "###.. ####. ##.## .#### ..###",
		"A":       "#.#.. .##.. ##.## ..##. ..#.#",
		"3":       "..#.. ..#.. ##... ...#. ....#",
		"L":       ".#######. ######### ####.#### .#######. ..#####..",
		"@c01802": "##... ..... .#.#. ..... ...#.",
	} {
		def := testkit.Must(Parse("R2,C2,S1,3,B1,N" + shape)).def()
		var rows []string
		for dy := -2; dy <= 2; dy++ {
			row := ""
			for dx := -def.Range; dx <= def.Range; dx++ {
				row += map[bool]string{true: "#", false: "."}[def.IsNeighbour(ruledef.Parity{}, dx, dy)]
			}
			rows = append(rows, row)
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("N%s is %s, want %s", shape, got, want)
		}
	}
}

func TestHROTSymmetries(t *testing.T) {
	for shape, want := range map[string]int{
		"B": 8, "G": 8, "#": 8, "H": 12, "A": 12, "3": 6, "L": 4, "@891891": 8, "@800001": 4, "@C00000": 1, "@031800H": 2, "@880000L": 4, "@800000L": 2,
	} {
		if got := len(testkit.Must(Parse("R2,C2,S1,B1,N" + shape)).def().Symmetries()); got != want {
			t.Errorf("N%s has %d, want %d", shape, got, want)
		}
	}
	for text, want := range map[string]bool{"R9,C2,S1,B1,NL": true, "R1,C2,S1,B1,N@58L": true, "R1,C2,S1,B1,N@5AL": false} {
		if got := testkit.Must(Parse(text)).def().TurnsByThirds; got != want {
			t.Errorf("%s turns by thirds: %v", text, got)
		}
	}
}

func TestHROTDescriptions(t *testing.T) {
	for text, want := range map[string]string{
		"R2,C2,S1,3-5,B,N+":            "survives with a count of 1 or 3 to 5",
		"R2,C2,S,B0-2,NA":              "Empty space is alive in every odd generation",
		"R3,C0,M1,S69..133,B57..81,NG": "from 17 for itself",
		"R1,C3,S4,B6,NW3232F2323,022":  "place weighs -7, and the states weigh 0, 2",
	} {
		if got := testkit.Must(Parse(text)).Describe(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func FuzzHROT(f *testing.F) {
	for _, others := range hrotSpellings {
		f.Add(others[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := parseHROT(text)
		if err != nil {
			return
		}
		if again, err := parseHROT(first.Text); err != nil || again.Text != first.Text {
			t.Errorf("%q is %s, which reads back as %v, %v", text, first.Text, again, err)
		}
	})
}
