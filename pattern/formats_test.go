package pattern

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
)

func TestLessUsualFiles(t *testing.T) {
	const ownRule = "@RULE Own-1\n@TABLE\n" + threeStates
	for text, want := range map[string]string{
		"! \"main\" (cells 5 length 3 width 4 generation 0)\n2k3h@!\n2.O\n.\n4O\n": "-3,-2 0010 0000 1111",
		"! A comment\nlj@!\nO\n! Another\n2\n.O\nThanks\n":                         "1,1 10 00 00 01",
		"! No margin\n3O\n2.O\n":                               "0,0 111 001",
		"!Name: Digits\n0110\n1.01\n":                          "0,0 0110 1001",
		"!Name: Rows\n!apart\n\nOO\n\nO\n\nOO\n":               "0,0 11 00 10 00 11",
		"x = 2, y = 9, rule = Life:P4,4\n2o$o!":                "-2,-2 11 10",
		"#MCell 4\n#RULE 23/3\n#BOARD 5x5\n#L 2A\n":            "0,0 11",
		"#MCLife 1.2\n#RULE 23/3\n#L 2A\n":                     "0,0 11",
		ownRule + "\n#CXRLE Pos=4,5\n" + inOwnRule:             "4,5 12",
		"@RULE Own-1\nTry\nx = 2, y = 1\nAB!\n" + ownRule[12:]: "0,0 12",
		"#MCell 4\n#GAME Margolus\n#RULE MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15\n#BOARD 6x8\n#WRAP 1\n#L 2A$2A\n": "0,-1 11 11",
	} {
		p, err := read(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		if got, doubts := placedShape(p), warnings(t, text); got != want || doubts != "" {
			t.Errorf("%q gives %s, and warns %q; want %s", text, got, doubts, want)
		}
		checkRoundTrips(t, p)
	}
}

func TestAPatternLargerThanItsGridIsCutDown(t *testing.T) {
	const text = "x = 6, y = 2, rule = Life:T4,4\n6o$o!"
	if got, doubts := placedShape(testkit.Must(read(text))), warnings(t, text); got != "-2,-2 1111 1000" || !strings.Contains(doubts, "2 in all") {
		t.Errorf("got %s, and %q", got, doubts)
	}
	if _, err := Read(strings.NewReader(text), ReadOptions{Rule: "Life:T5,5"}); err == nil {
		t.Error("another rule's grid cut it down")
	}
}

func TestARuleKeepsItsLooksWhenSaved(t *testing.T) {
	folder := t.TempDir()
	icons := "@ICONS\nXPM\n\"7 7 2 1\"\n\"` c #FF0000\"\n\"\\ c #00FF00\"\n" + strings.Repeat("\"```\\```\"\n", 7)
	testkit.Must(0, os.WriteFile(filepath.Join(folder, "Own-1.rule"), []byte("@RULE Own-1\n@TABLE\n"+threeStates), 0o666))
	testkit.Must(0, os.WriteFile(filepath.Join(folder, "Own-shared.rule"), []byte("@RULE Own-shared\n@NAMES\n2 ash\n"+icons), 0o666))
	options := ReadOptions{RuleFolders: []string{folder}, Warn: func(doubt string) { t.Error(doubt) }}
	p := testkit.Must(Read(strings.NewReader(inOwnRule), options))
	for _, format := range []Format{RLE, Macrocell} {
		var saved strings.Builder
		testkit.Must(0, p.Write(&saved, format))
		def := testkit.Must(Read(strings.NewReader("Look:\n"+saved.String()), options)).def()
		if len(def.Icons()) != 1 || len(def.StateNames()) != 3 || def.StateNames()[2].String() != "ash" {
			t.Errorf("%s lost them: %s", format, &saved)
		}
	}
}

func FuzzDBLife(f *testing.F)         { fuzzFormat(f, "! dblife\n2k@!\n") }
func FuzzWithinRuleFile(f *testing.F) { fuzzFormat(f, "@RULE Own-1\n@TABLE\n"+threeStates) }
