package service

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/web/api"
	"example.com/conway/pattern"
)

// maxListed limits the files of the pattern folder that the page is told of.
const maxListed = 20_000

func (s *Service) exploreRoutes() []api.Route {
	return []api.Route{
		api.JSON("setup", s.setup),
		api.JSON("folder", s.folder),
		api.JSON("line", diagram),
	}
}

type entryJSON struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Finder      string   `json:"finder"`
	Rows        []string `json:"rows"`
}

func (s *Service) setup(context.Context, struct{}) (map[string]any, error) {
	var catalogue []entryJSON
	for _, e := range pattern.Catalogue() {
		p, err := pattern.Builtin(e.ID, pattern.ReadOptions{})
		if err != nil {
			return nil, err
		}
		catalogue = append(catalogue, entryJSON{e.ID, e.Name, e.Description, e.Finder, thumbnail(p)})
	}
	setup := map[string]any{"start": s.Start != nil, "folder": s.Patterns != nil, "catalogue": catalogue}
	for _, route := range s.Routes {
		setup[route.Name] = true
	}
	return setup, nil
}

type folderJSON struct {
	Paths []string `json:"paths"`
	// Cut is set if there are more files than the list holds.
	Cut bool `json:"cut"`
}

// IsPatternFile reports whether a file of the pattern folder is offered to the page.
func IsPatternFile(name string) bool {
	extension := path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	return slices.Contains([]string{".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".l", ".txt"}, extension)
}

// folder lists the pattern files of the folder, leaving out hidden ones and links.
func (s *Service) folder(ctx context.Context, _ struct{}) (folderJSON, error) {
	list := folderJSON{Paths: []string{}}
	if s.Patterns == nil {
		return list, nil
	}
	err := fs.WalkDir(s.Patterns, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == "." && err != nil:
			return say.Error("the pattern folder cannot be read")
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && IsPatternFile(name):
			list.Cut = len(list.Paths) == maxListed
			if list.Cut {
				return fs.SkipAll
			}
			list.Paths = append(list.Paths, name)
		}
		return ctx.Err()
	})
	return list, err
}
