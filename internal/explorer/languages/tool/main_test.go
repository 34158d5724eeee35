package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/testkit"
)

func TestANewLanguageIsListedMergedAndPruned(t *testing.T) {
	const folder = "internal/explorer/languages"
	checkout := t.TempDir()
	testkit.Must(0, os.CopyFS(checkout, fstest.MapFS{
		"a.go":                       {Data: []byte("package a\nvar a, b = say.Text(`Hello, {name}`, `name`, 1), say.Error(`bad`)")},
		folder + "/fr/language.json": {Data: []byte(`{"name": "Français", "plurals": ["one", "other"]}`)},
		folder + "/fr/engine.json":   {Data: []byte(`{"Gone": "Parti"}`)},
	}))
	tool := func(args ...string) (string, error) {
		var out strings.Builder
		err := run(checkout, args, &out)
		return out.String(), err
	}

	// As Windows saves it, with one faulty line.
	edits := strings.NewReplacer("Hello,", "Bonjour,", "bad\n", "mauvais {x}\r\n", "\n", "\r\n")
	file := filepath.Join(t.TempDir(), "fr.txt")
	testkit.Must(0, os.WriteFile(file, []byte("\ufeff"+edits.Replace(testkit.Must(tool("missing", "fr")))), 0o600))
	if _, err := tool("merge", "fr", file); err == nil || !strings.Contains(err.Error(), "fr.txt:3") {
		t.Errorf("the faulty line gave %v", err)
	}
	if left := testkit.Must(tool("missing", "fr")); strings.Contains(left, "Hello") || !strings.Contains(left, "bad") {
		t.Errorf("these are missing:\n%s", left)
	}
	testkit.Must(tool("prune", "fr"))
	french := testkit.Must(languages.Read(os.DirFS(filepath.Join(checkout, folder))))[1]
	if len(french.Messages) != 1 || french.Messages["Hello, {name}"] != "Bonjour, {name}" {
		t.Errorf("the catalogue is %q", french.Messages)
	}
}
