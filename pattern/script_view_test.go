package pattern_test

import (
	"strings"
	"testing"

	"example.com/conway/pattern"
)

func TestAScriptsViewStaysOnTheSameCell(t *testing.T) {
	for file, want := range map[string]string{
		"#C [[ X 1/2 Y -2 ]]\nx = 3, y = 1\n3o!":                   "[[ X 1/2 Y -2 ]]",
		"#C [[ X 1/2  Y -2 T 9 X 0 ]]\nx = 11, y = 5\n4$8b3o!":     "[[ X 4.5  Y 0 T 9 X 4 ]]",
		"#C [[ X 0 Y 1 PASTE 3o! 18 0 ]]\nx = 1, y = 1\no!":        "[[ X -10 Y 1 ]]",
		"#C [[ X 1 ]]\nx = 11, y = 1, rule = B3/S23:T20,20\n8b3o!": "[[ X 1 ]]",
	} {
		p, err := pattern.Read(strings.NewReader(file), pattern.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(p.Comments, "\n"); got != want {
			t.Errorf("%q has the script %s, want %s", file, got, want)
		}
	}
}
