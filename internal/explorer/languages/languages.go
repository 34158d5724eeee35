// Package languages holds the translations, in a folder for each language:
//
//	language.json  its name, direction, plurals, numbers and lists
//	page.json      the sentences of the page's scripts
//	engine.json    the sentences that are made in Go
//
// The static site's engine must not import it. That is handed the one catalogue that it needs.
package languages

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"example.com/conway/internal/base/say"
)

// Files has the folders.
//
//go:embed */*.json
var Files embed.FS

// All returns English and then the other languages, with the sentences that are made in Go.
var All = sync.OnceValue(func() []*say.Language {
	all, err := Read(Files)
	if err != nil {
		panic(err) // the tests read the same files
	}
	return all
})

// Read is [All] for any folder of languages.
func Read(files fs.FS) ([]*say.Language, error) {
	folders, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, err
	}
	all := []*say.Language{say.English}
	for _, folder := range folders {
		tag := folder.Name()
		about, err := fs.ReadFile(files, tag+"/language.json")
		if err != nil {
			continue // not a language
		}
		catalogue, err := fs.ReadFile(files, tag+"/engine.json")
		if err != nil {
			catalogue = []byte("{}") // not yet begun
		}
		l, err := say.NewLanguage(tag, about, catalogue)
		if err != nil {
			return nil, fmt.Errorf("language %s: %w", tag, err)
		}
		all = append(all, l)
	}
	return all, nil
}

// Find returns the language with a tag, or else English.
func Find(tag string) *say.Language {
	if tag == "" || tag == say.English.Tag {
		return say.English // without reading any catalogue
	}
	for _, l := range All() {
		if l.Tag == tag {
			return l
		}
	}
	return say.English
}

// Index returns the file languages/index.json, from which the page learns of them all.
func Index() []byte {
	index, _ := json.Marshal(All()) // they are plain values
	return index
}
