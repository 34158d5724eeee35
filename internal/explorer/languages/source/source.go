// Package source finds the messages in conway's source, and holds translations to them.
package source

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The catalogues of a language.
const (
	Page   = "page.json"
	Engine = "engine.json"
)

// A Message is one key of one catalogue.
type Message struct {
	Catalogue, Key string
	// English is the message as a translation writes it, and Note what else a translator should know.
	English, Note string
	// File and Line are the first place that uses it.
	File string
	Line int
}

// ID is a short name that stays the same as long as the message does.
func (m Message) ID() string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(m.Catalogue+m.Key))) }

func (m Message) place() string { return fmt.Sprintf("%s:%d", m.File, m.Line) }

func newMessage(catalogue, key, file string, line int) Message {
	english, note, _ := strings.Cut(key, "::")
	return Message{catalogue, key, english, note, file, line}
}

// Messages lists those of a checkout, in the order of the source. The error names every call that it cannot read.
func Messages(checkout fs.FS) ([]Message, error) {
	var all []Message
	var faults []error
	err := fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && isLeftOut(name) {
			return fs.SkipDir
		}
		find := map[string]func(string, string) ([]Message, error){".go": inGo, ".js": inScript}[path.Ext(name)]
		if find == nil || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "/lib/say.js") {
			return nil
		}
		text, err := fs.ReadFile(checkout, name)
		found, fault := find(name, string(text))
		all, faults = append(all, found...), append(faults, fault)
		return err
	})
	for _, m := range all {
		if err := wellFormed(m.English, []string{"one", "other"}); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", m.place(), err))
		}
	}
	return withoutRepeats(all), errors.Join(append(faults, err)...)
}

func isLeftOut(folder string) bool {
	hidden := folder != "." && strings.HasPrefix(path.Base(folder), ".")
	return hidden || path.Base(folder) == "testdata" || slices.Contains([]string{"bin", "tools", "internal/testkit"}, folder)
}

func withoutRepeats(messages []Message) []Message {
	slices.SortStableFunc(messages, func(a, b Message) int { return cmp.Compare(b.Catalogue, a.Catalogue) })
	seen := map[string]bool{}
	return slices.DeleteFunc(messages, func(m Message) bool {
		repeated := seen[m.Catalogue+m.Key]
		seen[m.Catalogue+m.Key] = true
		return repeated
	})
}
