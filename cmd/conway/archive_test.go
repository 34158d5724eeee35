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

func TestAnArchiveOfSeveralPatternsSaysHowToChoose(t *testing.T) {
	path := filepath.Join(t.TempDir(), "two.zip")
	file := testkit.Must(os.Create(path))
	archive := zip.NewWriter(file)
	testkit.Must(0, archive.AddFS(fstest.MapFS{"a/block.rle": {Data: []byte("2o$2o!")}, "blinker.rle": {Data: []byte("3o!")}}))
	testkit.Must(0, archive.Close())
	testkit.Must(0, file.Close())
	said, err := exec.Command("conway", "identify", path).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "\n  a/block.rle\n  blinker.rle\nChoose one, as with --member") {
		t.Errorf("%v: %s", err, said)
	}
	said, err = exec.Command("conway", "identify", path, "--member", "blinker").CombinedOutput()
	if err != nil || !strings.Contains(string(said), "period 2") {
		t.Errorf("%v: %s", err, said)
	}
}
