package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/conway/internal/testkit"
)

func TestArchivesOnTheCommandLine(t *testing.T) {
	const ownRule = "@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
	folder := t.TempDir()
	testkit.Must(0, os.WriteFile(filepath.Join(folder, "own.rle"), []byte("x = 1, y = 1, rule = Own\nA!\n"+ownRule), 0o600))
	archive := testkit.Zipped("Own.rule", ownRule, "a/block.rle", "2o$2o!", "b/block.rle", "2o$2o!", "blinker.rle", "3o!")
	testkit.Must(0, os.WriteFile(filepath.Join(folder, "some.zip"), []byte(archive), 0o600))
	for _, c := range []struct {
		call, want string
		status     int
	}{
		{"identify some.zip", "3 patterns:\n  a/block.rle\n  b/block.rle\n  blinker.rle\nChoose one, as with --member", 1},
		{"identify some.zip --member block", `2 patterns that fit "block"`, 1},
		{"identify some.zip --member blinker", "period 2", 0},
		{"run some.zip --member blinker --rule Own -o -", "rule = Own\n3A!", 0},
		{"run own.rle --rule Own:T8,8 -g 1 -o -", "rule = Own:T8,8\nB!", 0},
		{"run own.rle --rule Other", "no Other.rule", 2},
		{"run own.rle --rule=", "--rule: ", 2},
		{"run own.rle --member blinker", "not a zip archive", 0},
		{"run glider --member blinker", "--member needs a zip archive", 2},
	} {
		command := exec.Command("conway", strings.Fields(c.call)...)
		command.Dir = folder
		said, err := command.CombinedOutput()
		if command.ProcessState.ExitCode() != c.status || !strings.Contains(string(said), c.want) {
			t.Errorf("%s: %v: %s", c.call, err, said)
		}
	}
}
