package main

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func TestTheMemoryAdvisedForAMacrocellOpensIt(t *testing.T) {
	for name, r := range map[string]string{"a.mc": "Life", "a.mc.gz": "//200"} {
		p := testkit.Must(pattern.Soup(pattern.SoupOptions{Rule: testkit.Must(rule.Parse(r)), Width: 300, Height: 300, Density: 0.5}))
		path := filepath.Join(t.TempDir(), name)
		testkit.Must(0, p.Save(path))
		meter := measureFile(path)
		needed := meter.memoryToReopen(p)
		if _, err := pattern.Load(path, pattern.ReadOptions{Memory: needed}); err != nil {
			t.Errorf("%s in %d bytes: %v", name, needed, err)
		}
		if _, err := pattern.Load(path, pattern.ReadOptions{Memory: needed / 3}); !errors.Is(err, pattern.ErrMemory) {
			t.Errorf("%s in a third of %d bytes: %v", name, needed, err)
		}
		cmd, warnings := &cobra.Command{}, &strings.Builder{}
		cmd.SetErr(warnings)
		meter.warnIfHardToReopen(cmd, p, needed)
		meter.warnIfHardToReopen(cmd, p, needed-1)
		if strings.Count(warnings.String(), "--memory ") != 1 {
			t.Errorf("%s warned %q", name, warnings)
		}
	}
}
