package mcell

import (
	"strings"
	"testing"

	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/testkit"
	"example.com/conway/rule"
)

// next gives the new state in the middle of three rows of digits.
func next(def *ruledef.Def, rows string) uint8 {
	return def.Next(ruledef.Parity{}, func(dx, dy int) uint8 { return rows[4*(dy+1)+dx+1] - '0' })
}

var games = []struct {
	game, text string
	next       map[string]uint8
}{
	{"Vote for Life", "1358", map[string]uint8{"000 010 000": 1, "100 010 000": 0, "111 000 000": 1, "111 010 000": 0}},
	{"Weighted Life", "NW0,NN2,NE-9,WW0,ME1,EE4,SW0,SS0,SE0,HI3,RS0,RS5,RB2,RB0",
		map[string]uint8{"010 000 000": 1, "000 100 010": 0, "001 010 000": 1, "000 011 000": 1, "000 012 000": 2}},
	{"General binary", "C0,NM,Sab254a,Baab253a", map[string]uint8{"010 010 000": 1, "001 000 000": 1, "100 000 000": 0, "000 010 010": 0}},
	{"General binary", "C3,NN,S16a,Baab13a", map[string]uint8{"101 001 000": 1, "000 100 000": 0, "000 010 000": 2}},
	{"Cyclic CA", "R1/T2/C4/NM", map[string]uint8{"330 020 001": 3, "300 020 001": 2, "011 131 110": 0}},
	{"Cyclic CA", "R1/T2/C4/NN/GH", map[string]uint8{"010 100 000": 1, "110 000 000": 0, "000 010 000": 2}},
	{"Cyclic CA", "R1/T3/C2/NN", map[string]uint8{"010 010 000": 0, "010 110 000": 1, "010 101 000": 1}},
	{"Rules table", "2,1,1,0,3,0,0,0,0,0,0,0,0,0,1,2", map[string]uint8{"130 000 002": 3, "000 010 000": 1, "000 013 000": 2, "010 020 000": 0}},
	{"Rules table", historyTable, map[string]uint8{"000 010 000": 2, "111 020 000": 1}},
	{"Weighted Generations", "WeightedGen,C3,SW0;1;3,PW0;0;2;0;1;0;0;0,RS1,RB6",
		map[string]uint8{"002 000 000": 1, "200 000 000": 0, "000 011 000": 1, "000 110 000": 2}},
	{"Neumann binary", "2" + "00001000" + "00000000" + "01000000" + "00000000",
		map[string]uint8{"000 001 000": 1, "000 110 000": 1, "010 000 000": 0, "000 010 010": 0}},
}

func TestGamesKeepTheirMeaning(t *testing.T) {
	for _, g := range games {
		translated := testkit.Must(Translate(g.game, g.text))
		def := ruledef.Of(testkit.Must(rule.Library{Inline: translated.File}.Parse(translated.Text)))
		for rows, want := range g.next {
			if got := next(def, rows); got != want {
				t.Errorf("%s %s: %s gives %d; want %d", g.game, g.text, rows, got, want)
			}
		}
	}
}

func TestRefusalsNameTheGame(t *testing.T) {
	for game, text := range map[string]string{
		"1-D binary": "R1,W6E", "User DLL": "Rug", "Cyclic CA": "R3/T5/C8/NM", "Vote for Life": "B3", "Weighted Life": "NW1,QQ2",
		"Margolus": "MS,D0;1", "Neumann binary": "301", "Rules table": "", "General binary": "C0,NM,S999a",
	} {
		if _, err := Translate(game, text); err == nil || !strings.Contains(err.Error(), game) {
			t.Errorf("%s: %v", game, err)
		}
	}
}

func FuzzTranslate(f *testing.F) {
	for i, g := range games {
		f.Add(uint8(i), g.text)
	}
	f.Fuzz(func(t *testing.T, game uint8, text string) {
		translated, err := Translate(games[int(game)%len(games)].game, text)
		if err != nil || translated.File == "" {
			return
		}
		if _, err := (rule.Library{Inline: translated.File}).Parse(translated.Text + ":T8,8"); err != nil {
			t.Error(err)
		}
	})
}
