package service

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/web/api"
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

func (s *Service) setup(context.Context, struct{}) (map[string]any, error) {
	catalogue, err := catalogueEntries()
	if err != nil {
		return nil, err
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
	return slices.Contains([]string{".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".l", ".txt", ".zip"}, extension)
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
