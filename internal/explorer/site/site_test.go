package site_test

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/explorer/site"
	"example.com/conway/internal/testkit"
)

// withEngine returns a site whose version depends on some text.
func withEngine(t *testing.T, text string) *site.Site {
	return testkit.Must(site.New(t.Context(), &site.Engine{Module: []byte(text)}, site.Options{}))
}

func TestTheEngineIsAtMostFourMegabytes(t *testing.T) {
	s := plain(t)
	if size := len(s.Files[s.Version+"/site/engine.bin"]); size == 0 || size > 4_000_000 {
		t.Errorf("the engine has %d bytes", size)
	}
}

func TestTheEngineImportsNoNetworkOrDatabase(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "../worker")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages := testkit.Must(list.Output())
	if found := regexp.MustCompile(`(?m)^net(/http)?$|.*(sqlite|nats).*`).FindAll(packages, -1); found != nil {
		t.Errorf("it imports %s", found)
	}
}

func TestTheManifestHasItsIcons(t *testing.T) {
	s := plain(t)
	var manifest struct{ Icons []struct{ Src string } }
	testkit.Must(0, json.Unmarshal(s.Files["manifest.json"], &manifest))
	var sides []int
	for _, icon := range manifest.Icons {
		sides = append(sides, testkit.Must(png.DecodeConfig(bytes.NewReader(s.Files[icon.Src]))).Width)
	}
	if !slices.Equal(sides, []int{192, 512}) {
		t.Errorf("the icons' sides are %v", sides)
	}
}

func TestWritingKeepsOnePreviousVersionAndOtherFiles(t *testing.T) {
	folder := folderWith(t, map[string]string{"CNAME": "ours"})
	first, second, third := withEngine(t, "1"), withEngine(t, "2"), withEngine(t, "3")
	for _, s := range []*site.Site{first, second, third, third} {
		testkit.Must(0, s.Write(folder))
	}
	for name, want := range map[string]bool{"CNAME": true, first.Version: false, second.Version: true, third.Version: true} {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnotherSiteIsNotOverwritten(t *testing.T) {
	folder := folderWith(t, map[string]string{"index.html": "My blog"})
	err := plain(t).Write(folder)
	if err == nil || len(testkit.Must(os.ReadDir(folder))) != 1 {
		t.Errorf("writing gave %v", err)
	}
}

func TestAFaultyFileStopsTheBuildAndIsNamed(t *testing.T) {
	for name, text := range map[string]string{
		"broken.md": "Hello", "lost.rle": "x = 1, y = 1, rule = Missing\no!", "cut.zip": "PK\x03\x04",
	} {
		folder := folderWith(t, map[string]string{name: text})
		_, err := site.New(t.Context(), &site.Engine{}, site.Options{Lessons: folder, Patterns: folder})
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	for _, options := range []site.Options{{Lessons: "mistyped"}, {Patterns: "mistyped"}, {RuleFolders: []string{"mistyped"}}} {
		if _, err := site.New(t.Context(), &site.Engine{}, options); err == nil || !strings.Contains(err.Error(), "mistyped") {
			t.Errorf("%+v: %v", options, err)
		}
	}
}

func TestASiteWithinItsPatternFolderDoesNotTakeItselfIn(t *testing.T) {
	own := folderWith(t, map[string]string{"row.rle": "3o!", "site/app-0123456789ab/site/extras.zip": "no pattern"})
	s := testkit.Must(site.New(t.Context(), &site.Engine{}, site.Options{Patterns: own}))
	extras := s.Files[s.Version+"/site/extras.zip"]
	if !bytes.Contains(extras, []byte("patterns/row.rle")) || bytes.Contains(extras, []byte("patterns/site")) {
		t.Error("it has other patterns than row.rle")
	}
}
