package main

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/conway/internal/testkit"
)

func TestArchivesOnTheCommandLine(t *testing.T) {
	const ownRule = "@RULE Own\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
	folder := t.TempDir()
	testkit.Must(0, os.WriteFile(filepath.Join(folder, "own.rle"), []byte("x = 1, y = 1, rule = Own\nA!\n"+ownRule), 0o600))
	file := testkit.Must(os.Create(filepath.Join(folder, "some.zip")))
	archive := zip.NewWriter(file)
	testkit.Must(0, archive.AddFS(fstest.MapFS{
		"a/block.rle": {Data: []byte("2o$2o!")}, "b/block.rle": {Data: []byte("2o$2o!")}, "blinker.rle": {Data: []byte("3o!")},
		"Own.rule": {Data: []byte(ownRule)},
	}))
	testkit.Must(0, archive.Close())
	testkit.Must(0, file.Close())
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
