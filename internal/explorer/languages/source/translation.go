package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/conway/internal/base/atomicfile"
	"example.com/conway/internal/base/say"
)

// A Translation is a language's folder.
type Translation struct {
	*say.Language
	folder string
	// catalogues has each file's translations by their keys.
	catalogues map[string]map[string]string
}

// Open reads a language's folder, which needs only its language.json.
func Open(folder string) (*Translation, error) {
	about, err := os.ReadFile(filepath.Join(folder, "language.json"))
	if err != nil {
		return nil, err
	}
	language, err := say.NewLanguage(filepath.Base(folder), about, []byte("{}"))
	if err != nil {
		return nil, fmt.Errorf("language.json: %w", err)
	}
	t := &Translation{language, folder, map[string]map[string]string{}}
	for _, name := range []string{Page, Engine} {
		catalogue := map[string]string{}
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err == nil {
			err = json.Unmarshal(text, &catalogue)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		t.catalogues[name] = catalogue
	}
	return t, nil
}

// Of returns the translation of a message, or "".
func (t *Translation) Of(m Message) string { return t.catalogues[m.Catalogue][m.Key] }

// Set gives a message a translation, unless that is faulty.
func (t *Translation) Set(m Message, translation string) error {
	if err := m.Check(translation, t.Language); err != nil {
		return err
	}
	t.catalogues[m.Catalogue][m.Key] = translation
	return nil
}

// Prune drops the translations of all but some messages, and returns the keys that it dropped.
func (t *Translation) Prune(messages []Message) (stale []string) {
	used := map[[2]string]bool{}
	for _, m := range messages {
		used[[2]string{m.Catalogue, m.Key}] = true
	}
	for name, catalogue := range t.catalogues {
		for _, key := range slices.Sorted(maps.Keys(catalogue)) {
			if !used[[2]string{name, key}] {
				stale = append(stale, key)
				delete(catalogue, key)
			}
		}
	}
	return stale
}

// Save writes the catalogues, sorted.
func (t *Translation) Save() (err error) {
	for name, catalogue := range t.catalogues {
		err = errors.Join(err, atomicfile.Write(filepath.Join(t.folder, name), func(w io.Writer) error {
			encoder := json.NewEncoder(w)
			encoder.SetEscapeHTML(false)
			encoder.SetIndent("", "  ")
			return encoder.Encode(catalogue)
		}))
	}
	return err
}
