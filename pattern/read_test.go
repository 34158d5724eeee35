package pattern

import (
	"bytes"
	"compress/gzip"
	"errors"
	"math/big"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/conway/internal/cells/quad"
	"example.com/conway/internal/testkit"
)

func read(text string) (*Pattern, error) { return Read(strings.NewReader(text), ReadOptions{}) }

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	testkit.Must(w.Write([]byte(text)))
	testkit.Must(0, w.Close())
	return out.String()
}

// shape is the cells' rows, with a digit for each state and no regard for position.
func shape(p *Pattern) string {
	box, occupied := p.Cells.Bounds()
	if !occupied {
		return ""
	}
	var rows []string
	for _, row := range p.Cells.Window(box.X, box.Y, int(box.Width.Int64()), int(box.Height.Int64())) {
		text := ""
		for _, state := range row {
			text += string('0' + rune(state))
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

const (
	cleanRLE = "x = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo!\n"
	sample   = "0100000000000 0010000000000 0000000000000 1110000000001"
)

var pasted = map[string]string{
	"clean":                  cleanRLE,
	"gzip":                   gzipped(cleanRLE),
	"UTF-8 mark":             "\ufeff" + cleanRLE,
	"UTF-16":                 testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanRLE)),
	"gzipped UTF-16 BE":      gzipped(testkit.Must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(cleanRLE))),
	"Latin-1 comment":        "#C Zo\xeb\n" + cleanRLE,
	"CRLF":                   strings.ReplaceAll(cleanRLE, "\n", "\r\n"),
	"CR":                     strings.ReplaceAll("#C a\n"+cleanRLE, "\n", "\r"),
	"no-break spaces":        strings.ReplaceAll(cleanRLE, " ", "\u00a0"),
	"zero-width spaces":      strings.ReplaceAll(cleanRLE, "$", "$\u200b"),
	"chat and fence":         "Look at x = 5, y = 6 here!\n```rle\n" + cleanRLE + "```\nCosts 3$, bob!\n",
	"inline code":            "try `x = 13, y = 4, rule = B36/S23 bo$2bo2$3o9bo!` now",
	"forum code":             "[code]" + strings.TrimSpace(cleanRLE) + "[/code]",
	"quoted mail":            "Ann wrote:\n> > #N a\n> > x = 13, y = 4, rule = B36/S23\n> > bo$2bo2$\n> > 3o9bo!\n",
	"indented":               "\n\t  x = 13, y = 4, rule = B36/S23\n\t  bo$2bo\n\n\t  2$3o9bo!",
	"one line":               "#N a #C b x = 13, y = 4, rule = B36/S23 bo$2bo2$3o9bo!",
	"named on one line":      "x = 13, y = 4, rule = High Life bo$2bo2$ 3o9bo!",
	"glued":                  "x = 13, y = 4, rule = B36/S23bo$2bo2$3o9bo!",
	"wrapped header":         "x = 13,\ny = 4, rule =\nB36/S23\nbo$2bo2$3o9bo!",
	"rule on next line":      "x = 13, y = 4,\nrule = B36/S23\nbo$2bo2$3o9bo!",
	"viewer fields":          "x = 13, y = 4, h = 0, rule = B36/S23, v = 2\nbo$2bo2$3o9bo!",
	"spaces and comments":    "X=13 Y=4 Rule=23/36\nb o $ 2\nb o 2 $\n#C remark\n3 o 9 b o !",
	"other letters":          "x = 13, y = 4, rule = B36/S23\n.*$2.x2$AOz9.X!",
	"capitals":               "X = 13, Y = 4, RULE = B36/S23\nBO$2BO2$3O9BO!",
	"no mark, then chat":     "x = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo\nEnjoy it!\n",
	"no mark in a fence":     "```\nx = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo\n```\nbob\n",
	"HTML":                   "<pre class=\"rle\">x = 13, y = 4, rule = B36/S23<br>bo$2bo2$<br/>3o9bo!</pre>",
	"entities":               "&gt; x = 13, y = 4, rule = B36/S23\n&gt; bo&#36;2bo2$3o9bo!",
	"Markdown escapes":       "x = 13, y = 4, rule = B36/S23\\\nbo\\$2bo2\\$3o9bo\\!",
	"forum label":            "Code: Select allx = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo!",
	"hashtag":                "#Results\n" + cleanRLE,
	"CRLF twice":             strings.ReplaceAll("!Rule: B36/S23\n.O\n..O\n.\nOOO.........O\n", "\n", "\r\r\n"),
	"wrapped rule":           "x = 13, y = 4, rule = B36/\nS23\nbo$2bo2$3o9bo!",
	"rule in a sentence":     "x = 13, y = 4, rule = B3,6/S2,3 (HighLife)\nbo$2bo2$3o9bo!",
	"rule above":             "Rule: HighLife\nx = 13, y = 4\nbo$2bo2$3o9bo!",
	"header in comment":      "#C a remark x = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo!",
	"cells in a sentence":    "#r 23/36\nI found bo$2bo2$3o9bo! today.",
	"cells in a fence":       "#r 23/36\nWho paid 20$\n~~~\nbo$2bo2$3o9bo!\n~~~\n",
	"rule file first":        "```\n@RULE Other\n@TABLE\n```\nand\n```\n" + cleanRLE + "```\n",
	"typeset minus":          "#Life 1.06\n#R 23/36\n0 −3\n1 −2\n−1 0\n0 0\n1 0\n11 0\n",
	"wrapped comment":        "#Life 1.06\n#D a long\nremark\n#R 23/36\n1 0\n2 1\n0 3\n1 3\n2 3\n12 3\n",
	"no header":              "Here:\n#r 23/36\nb\no$2bo2$3o9bo!",
	"plaintext":              "!Rule: B36/S23\n.O\n..O\n\nOOO.........O\n",
	"RLE in a ! comment":     "!Rule: B36/S23\n! From x = 3, y = 1, rule = B3/S23 3o!\n.O\n..O\n\nOOO.........O\n",
	"plaintext in chat":      "See:\n---\n#r HighLife\n```\n  .*\n  ..*\n  .\n  ***.........*\n```\nNice, no?\n",
	"spaced plaintext":       "!Rule: B36/S23\n. X\n. . X\n.\nX X X . . . . . . . . . X\n",
	"spaces for dead":        "!Rule: B36/S23\n   o\n    o\n\n  ooo         o\n",
	"ellipses":               "!Rule: B36/S23\n.O\n..O\n…\nOOO………O\n",
	"hashes":                 "!Rule: B36/S23\n.#\n..#\n.\n###.........#\n",
	"digits":                 "!Rule: B36/S23\n010\n001\n000\n1110000000001\n",
	"squares":                "!Rule: B36/S23\n⬜⬛\n⬜⬜⬛\n⬜\n⬛⬛⬛⬜⬜⬜⬜⬜⬜⬜⬜⬜⬛\n",
	"Life 1.05":              "#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n..*\n.\n***\n#P 11 2\n*\nThanks\n",
	"Life 1.06":              "> #Life 1.06\n> #R 23/36\n> 1 0\n> 2\t1\n> 0 3\n> 1 3\n> 2, 3\n> 12 3\nThanks\n",
	"1.05 of coordinates":    "#Life 1.05b\n#R 23/36\n1 0\n2 1\n0 3\n1 3\n2 3\n12 3\n",
	"1.06 of rows":           "#Life 1.06\n#R 23/36\n.*\n..*\n.\n***.........*\n",
	"rows and coordinates":   "#Life 1.05\n#R 23/36\n#P 50 50\n.*\n..*\n62 53\n#P 50 53\n***\n",
	"blocks, no heading":     "#R 23/36\n#P 0 0\n#D first\n.*\n..*\n#P 0 3\n\n***.........*\n",
	"diagram in a long mail": "#r 23/36\n" + strings.Repeat("And so on.\n", 50) + ".O\n..O\n.\nOOO.........O\nBye\n",
	"stars in a long mail":   "#r 23/36\n" + strings.Repeat("And so on.\n", 50) + " *\n  *\n\n***         *\nBye\n",
	"RLE in a long mail":     "#r 23/36\n" + strings.Repeat("boo!\nAnd so on.\n", 50) + "bo$2bo2$3o9bo!\nBye\n",
	"after other code":       "#r 23/36\n```\n$CC\n*\n```\n```\n *\n  *\n\n***         *\n```\n",
	"a line of a script":     "#r 23/36\ng.parse(\"bo$2bo2$3o9bo!\")\n",
	"DOS padding":            cleanRLE + "\x1a\x00\x00\x00",
	"bare coordinates":       "#r 23/36\n1 0\n2 1\n0 3\n1 3\n2 3\n12 3\n",
	"macrocell":              "```\n[M2] (any)\n#R B36/S23\n.*$..*$$***$\n$$$....*$\n4 1 2 0 0\n```\nThanks\n",
	"MCell":                  "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$..B2$\n#L 3A9.A\n",
}

func TestPastedTextsReadAlike(t *testing.T) {
	for name, text := range pasted {
		p, err := read(text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if shape(p) != sample || p.Rule.String() != "B36/S23" {
			t.Errorf("%s: got %q under %v", name, shape(p), p.Rule)
		}
	}
}

var damaged = map[string]string{
	"":                             "empty",
	"#C only a comment\n":          "line 1: no pattern found after the comments",
	"Dear Bob,\nsee you.\n":        `line 1: no pattern found: "Dear Bob,"`,
	"one\nx\ntwo\n":                "no pattern found",
	"<!DOCTYPE html>\n<p>Gone</p>": "web page",
	"PK\x03\x04\n" + cleanRLE:      "zip",
	"x\x00 \x00=\x00 \x003\x00":    "UTF-16",
	"@RULE A\n@TABLE\n":            "rule file",
	gzipped(cleanRLE)[:30]:         "compressed data is cut off",
	"x = , y = 3\nbo$2bo$3o!":      "line 1: the header is damaged",
	"Seebo$2bo$3o!":                "runs into the cells",
	strings.Repeat("O...................\n.O..\n", 2): "wrapped at 20",
	"x = 3, y = 3\n":                                     "line 1: the pattern is cut off",
	"x = 3, y = 3\nbo$2bo$3":                             "line 2: the pattern is cut off in the middle",
	"x = 3, y = 3\nbo$2bo\n":                             "ends in row 2 of 3",
	"x = 3, y = 3\nbo$2bo$":                              "does not fill",
	"x = 4, y = 2\nbo$2o":                                "does not fill",
	"x = 3, y = 3\nbo$\n2b%o$3o!":                        `line 3: '%' does not belong`,
	"x = 3, y = 3\nbo$\n[snip]\n3o!":                     "line 3",
	"x = 3, y = 1\nABC!":                                 "line 2: a cell is in state 2",
	"x = 1, y = 1, rule = //99\npo!":                     "must be followed by a letter",
	"\nx = 1, y = 1, rule = Nothing\no!":                 `line 2: rule "Nothing"`,
	"x = 9, y = 2, rule = B3/S232o$9o!":                  "unclear where it ends",
	"#CXRLE Pos=1;2\nx = 1, y = 1\no!":                   "line 1: the position",
	"#CXRLE Gen=soon\nx = 1, y = 1\no!":                  "line 1: the generation",
	"#CXRLE Pos=9,9\nx = 1, y = 1, rule = Life:T5,5\no!": "outside the grid",
	"999999999999o!":                                     "limit of 10,000,000",
	"99999999999999999999999bo!":                         "limit of 2^60",
	".O.\n..0k\nOOO\n":                                   `line 2: 'k' does not belong`,
	".O.\nand then\nOOO\n":                               `line 2: "and then" interrupts`,
	".O.\n..*\nOOO\n":                                    "line 2: the diagram has both",
	".O. ..O OOO\n":                                      "lost line breaks",
	".O.\n\n..O\n\nOOO\n":                                "every second line is blank",
	"#Life 1.06\n0 0\n1\n2 2\n":                          "line 3",
	"#Life 1.06\n0 0\n-":                                 "line 3",
	"#Life 1.06\n0 9999999999999999999\n":                "±2^60",
	"#Life 1.05\n#P 1\n*\n":                              "line 2: #P",
	"#Life 1.05\n#P 1 1\n**?\n":                          "line 3",
	"#Life 1.05\nx = 2, y = 2\nob$bo!\n":                 "is neither a row",
	"#Life 1.05\nob$bo!\n":                               "line 2",
	"#Life 1.06\n(0, 0)\n(1, 1)\n":                       "line 2",
	"#Life 1.05\n*\n#I gun 5 5\n":                        "line 3: #I",
	".O.\n..#\nOOO\n":                                    "line 2: the diagram has both",
	".O.\n#.#\nOOO\n":                                    "line 2: the diagram has both",
	"[M2]\n*$\n4 1 0 0":                                  "line 3: a macrocell node must be five numbers",
	"[M2]\n*$\n4 2 0 0 0\n":                              "node 2 is not defined",
	"[M2]\n*$\n5 1 0 0 0\n":                              "cannot be a quarter",
	"[M2]\n*$\n4 1 0 0 0\n**$\n":                         "line 4: the file is cut off",
	"[M2]\n*$\n**$\n4 1 0 0 1":                           "line 4: the file is cut off",
	"[M2]\n*********$\n":                                 "larger than 8 × 8",
	"[M2]\n99999 0 0 0 0\n":                              "1 to 8192",
	"[M2]\n1 0 0 0 2\n":                                  "state 2",
	"[M2] (golly) #R B3/S23 *$ 4 1 0 0 0":                "line breaks",
	"#Life 1.06 0 0 1 0 2 0":                             "line breaks",
	"*$\n4 1 0 0 0\n":                                    "[M2], is missing",
	"#MCell 4\n#GAME 1-D binary\n#L A\n":                 "line 2: MCell's game",
	"#MCell 4\n#RULE 23/3\n":                             "no #L lines",
	"#MCell 4\n#RULE 23/3\n#L 3A$1":                      "cut off",
	"#MCell 4\n#RULE 23/3\n#BOARD big\n#L A":             "line 3: the board",
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range damaged {
		if p, err := read(text); err == nil {
			t.Errorf("%q was read as %q; want an error with %q", text, shape(p), want)
		} else if !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %q; want %q in it", text, err, want)
		}
	}
}

func TestDoubtsAreWarnings(t *testing.T) {
	for text, want := range map[string]string{
		cleanRLE:                             "",
		cleanRLE + cleanRLE:                  "line 3: a second pattern",
		"#Life 1.06\n0 0\n#Life 1.06\n1 1\n": "line 3: a second pattern",
		".O..\n..O.\nOO":                     "line 3: the last row is shorter",
		"x = 3, y = 1\n3o":                   "line 2: the closing ! is missing",
		"x = 3, y = 1\n4o!":                  "line 1: the header gives the size 3 × 1, but the cells take 4 × 1",
		"x = 3, y = 9\n3o$3o!":               "the cells take 3 × 2",
		"x = 0, y = 0\n3o$3o$3o!\n":          "",
	} {
		var got string
		testkit.Must(Read(strings.NewReader(text), ReadOptions{Warn: func(message string) { got += message }}))
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q warned %q; want %q", text, got, want)
		}
	}
}

func TestPositions(t *testing.T) {
	for text, want := range map[string]string{
		"x = 3, y = 2\n$2bo!":                                         "2,1",
		"#CXRLE Pos=-5,7 Gen=9\nx = 3, y = 2\n$2bo!":                  "-3,8",
		"#CXRLE Pos=100000000000000000000000,0\nx = 1, y = 1\no!":     "100000000000000000000000,0",
		"#CXRLE\nPos=-5,7\nx = 3, y = 2\n$2bo!":                       "-3,8",
		"x = 7, y = 3, rule = Life:P21,14\nbo!":                       "-2,-1",
		"x = 0, y = 0, rule = Life:T4,4\n4o!":                         "-2,-2",
		"[M2]\n*$\n4 0 0 0 1\n":                                       "0,1",
		"[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 4 0 0\n":      "0,-63",
		"#Life 1.06\n4294967296 -3\n":                                 "4294967296,-3",
		"#MCell 4\n#RULE 23/3\n#BOARD 20x10\n#WRAP 1\n#L 4A$A$$A\n":   "-2,-2",
		"#MCell 4\n#GAME Generations\n#RULE 23/3/200\n#L $2.aAbX$A\n": "0,1",
	} {
		box, _ := testkit.Must(read(text)).Cells.Bounds()
		if got := box.X.String() + "," + box.Y.String(); got != want {
			t.Errorf("%q starts at %s, want %s", text, got, want)
		}
	}
}

func TestHighStates(t *testing.T) {
	for _, text := range []string{"x = 4, y = 1, rule = //256\nXp\nAyOqX!", "#MCell 4\n#RULE //256\n#L XaAjObX\n"} {
		if got := testkit.Must(read(text)).Cells.Window(new(big.Int), new(big.Int), 4, 1)[0]; !bytes.Equal(got, []uint8{24, 25, 255, 72}) {
			t.Errorf("%q has the states %v", text, got)
		}
	}
}

func TestRuleFileAfterThePatternTravelsWithIt(t *testing.T) {
	p := testkit.Must(read("x = 2, y = 1, rule = Mine\nAB!\n\n@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n"))
	if again := testkit.Must(read(written(p, RLE))); shape(again) != "12" || again.Rule.String() != "Mine" {
		t.Errorf("got %q under %v", shape(again), again.Rule)
	}
}

func TestReadingKeepsToItsMemory(t *testing.T) {
	options := ReadOptions{Memory: 1 << 20}
	if _, err := Read(strings.NewReader(gzipped(strings.Repeat(" ", 2<<20))), options); err == nil || !strings.Contains(err.Error(), "limit of 1.0 MiB") {
		t.Errorf("a long text gave %v", err)
	}
	if _, err := Read(strings.NewReader(strings.Repeat("o99b", 20000)+"$o!"), options); !errors.Is(err, quad.ErrMemory) {
		t.Errorf("scattered cells gave %v", err)
	}
}
