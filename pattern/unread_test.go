package pattern

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
)

func warnings(t *testing.T, text string) (all string) {
	t.Helper()
	if _, err := Read(strings.NewReader(text), ReadOptions{Warn: func(message string) { all += message + "\n" }}); err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return all
}

func TestNoCellsAreSkippedWithoutAWord(t *testing.T) {
	for text, want := range map[string]string{
		"x = 0, y = 0\nbo$2bo!$3o!\n":                    `line 2: "$3o!" looks like cells`,
		"bo$2bo$3o!\nand 2o$2o!\n":                       `line 2: "2o$2o!"`,
		"2o$2o!\n" + cleanRLE:                            `line 1: "2o$2o!"`,
		".OO\nOO.\n" + cleanRLE:                          `line 1: ".OO"`,
		cleanRLE + "[M2]\n*$\n":                          "line 3: a second pattern",
		"```\n.O\nOO\n```\nor\n```\nOO\nOO\n```\n":       `line 7: "OO"`,
		".O\nOO\n.AB\n":                                  `line 3: ".AB"`,
		"#Life 1.05\n**\n" + cleanRLE:                    "line 3: a second pattern",
		"#Life 1.05\n.*\n3*\n":                           `line 3: "3*"`,
		"#Life 1.05\n.*\nb2o\n":                          `line 3: "b2o"`,
		"!Name: a\nOO\n2o\n":                             `line 3: "2o"`,
		cleanRLE + "3o":                                  `line 3: "3o"`,
		cleanRLE + "4 -5\n":                              `line 3: "4 -5"`,
		"! \"main\" (cells 5 length 2)\nk@!\n3O\n":       "line 1: the population is given as 5, but is 3",
		"@RULE A\n" + cleanRLE + "and\n" + cleanRLE:      "line 5: a second pattern",
		"#Life 1.06\n0 0\n(1, 1)\n":                      `line 3: "(1, 1)"`,
		"#Life 1.06\n0 0\nx=1 y=1\n":                     `line 3: "x=1 y=1"`,
		"#Life 1.06\n5 5 alive\n0 0\n":                   `line 2: "5 5 alive"`,
		"1 1\n#Life 1.06\n0 0\n":                         `line 1: "1 1"`,
		"```\n#Life 1.06\n0 0\n```\n1 1\n":               `line 5: "1 1"`,
		"[M2]\n*$\n4 1 0 0 0\n(5 2 0 0 0)\n":             `line 4: "(5 2 0 0 0)"`,
		"#MCell 4\n#RULE 23/3\n#L 3A$\n\n3A\n":           `line 5: "3A"`,
		"#MCell 4\n#RULE 23/3\n#L 3A$\n2A%$A\n":          `line 4: "2A%$A"`,
		"#MCell 4\n#RULE 23/3\n#SPEED 1\n3A$\n#L 3A\n":   `line 4: "3A$"`,
		"```\n" + cleanRLE + "@RULE A\n.O.\n```\n.OO.\n": `line 7: ".OO."`,
	} {
		if got := warnings(t, text); !strings.HasPrefix(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%q warned %q; want %q", text, got, want)
		}
	}
}

func TestChatIsSkippedQuietly(t *testing.T) {
	const chat = "Ann, 12:30\nOK...\nboo! It costs 20$.\n***\n2 likes\n"
	for _, text := range []string{cleanRLE, "2o$2o!\n", ".O\nOO\n", "#Life 1.06\n0 0\n", "[M2]\n*$\n", "#MCell 4\n#L A\n"} {
		if got := warnings(t, chat+"```\n"+text+"```\n"+chat); got != "" {
			t.Errorf("%q warned %q", text, got)
		}
	}
}

// Golly puts a pair where it says, whatever #P came before, and starts the next row there.
func TestRowsAndCoordinatesMix(t *testing.T) {
	p := testkit.Must(read("#Life 1.05\n#P 1 1\n*\n3 0\n.*\n**\n"))
	want := NewCells([][]uint8{{0, 0, 0, 1, 1}, {0, 1, 1}})
	if !p.Cells.Equal(want) {
		t.Errorf("got %v", p.Cells.Window(new(big.Int), new(big.Int), 5, 3))
	}
}

func TestProseAndCodeHoldNoPattern(t *testing.T) {
	prose := strings.Repeat("And so the story went on.\n", 12)
	for _, text := range []string{
		"#\n# Licence\n#\n#\nimport os\n",
		"########\n# Title\n########\n########\n",
		"#-------\n# Title\n#-------\nset -e\n",
		"/*\n * Licence\n *\n *\n *\n */\n",
		"Title\n*****\n\nText.\n",
		"Use `x` here, and there `x` again.\n",
		"```\n1\n```\n",
		"*\n",
		"1\n",
		"1.1.0\n",
		"1\n1\n0\n1\n",
		"Then a ghost said:\nboo!\n",
		"boo! said the ghost\n",
		"#!/bin/sh\ncd build\n$CC $CFLAGS\n",
		"The sum is\n0000000000b00000000000000\n",
		prose + "***\n***\n" + prose,
		prose + "x x\nx x\n" + prose,
		prose + "10\n11\n100\n" + prose,
		strings.Repeat("local a = 1\n", 12) + "local b = pattern(\"2o$2o!\")\n",
	} {
		p, err := read(text)
		if err == nil {
			t.Errorf("%q was read as %q", text, shape(p))
		} else if !strings.Contains(err.Error(), "no pattern found") && !strings.Contains(err.Error(), "a program") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestPrintableNoiseHoldsNoPattern(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		noise := make([]byte, 100+random.IntN(2000))
		for i := range noise {
			noise[i] = byte(' ' + random.IntN(95))
			if random.IntN(20) == 0 {
				noise[i] = '\n'
			}
		}
		if p, err := read(string(noise)); err == nil {
			t.Errorf("%q was read from %q", shape(p), noise)
		}
	}
}

func TestSmallPatternsStillOpen(t *testing.T) {
	for text, want := range map[string]string{
		"O": "1", "OOO": "111", "***": "111", "o!": "1", "ooo!": "111", "##\n##\n": "11 11", "11\n11\n": "11 11", ".#.\n": "1",
		"Try\n.OOO.\n": "111", "Try\n**\n**\nthere": "11 11", "Try\n3o!\nthere": "111", "Try\nO\nO\nO\n": "1 1 1",
		"Try\nbob$bbo$ooo\nthere":    "010 001 111",
		"!Name: gaps\nO\n\nO\n\nO\n": "1 0 1 0 1",
	} {
		if p, err := read(text); err != nil || shape(p) != want {
			t.Errorf("%q gave %v, %v", text, p, err)
		}
	}
}

func TestCoordinatesAreNotTakenForADiagram(t *testing.T) {
	const block = "0 0\n1 0\n0 1\n1 1\n"
	for _, text := range []string{"block:\n" + block, block + "thanks\n", "x y\n" + block + "5 5\n"} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "put #Life 1.06 above") {
			t.Errorf("%q gave %v", text, err)
		}
	}
	if got := shape(testkit.Must(read("glider:\n0 1 0\n0 0 1\n1 1 1\n"))); got != "010 001 111" {
		t.Errorf("spaced rows gave %q", got)
	}
}
