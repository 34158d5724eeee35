package service

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/rules/ruledef"
)

// ruleFolders adds the pattern folder, and the part of it that holds a file, unless a link leads out of it.
func (s *Service) ruleFolders(near string) []string {
	root, err := os.OpenRoot(s.patternFolder())
	if err != nil {
		return s.RuleFolders
	}
	defer func() { _ = root.Close() }()
	folders := slices.Clone(s.RuleFolders)
	inner := filepath.Dir(near)
	_, err = root.Stat(inner)
	if err == nil && inner != "." {
		folders = append(folders, filepath.Join(s.patternFolder(), inner))
	}
	return append(folders, s.patternFolder())
}

// gollyRules returns the folder Rules that lies beside a folder Patterns, as in a copy of Golly, or "". The given
// folder may be Patterns, a part of it, or the one that holds both.
func gollyRules(patterns string) string {
	folder, err := filepath.Abs(patterns)
	if patterns == "" || err != nil {
		return ""
	}
	if isFolder(filepath.Join(folder, "Patterns")) {
		folder = filepath.Join(folder, "Patterns")
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		rules := filepath.Join(filepath.Dir(folder), "Rules")
		if strings.EqualFold(filepath.Base(folder), "Patterns") && isFolder(rules) {
			return rules
		}
	}
	return ""
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// withRules reads something that may need a rule file. Golly's own rules are a last resort, since a file would take
// the place of the built-in rule of its name, which has colours for both themes.
func withRules[T any](s *Service, near string, read func(folders []string) (T, error)) (T, error) {
	folders := s.ruleFolders(near)
	result, err := read(folders)
	var missing *ruledef.MissingFileError
	if !errors.As(err, &missing) {
		return result, err
	}
	beside := gollyRules(s.patternFolder())
	if beside != "" {
		result, err = read(append(slices.Clip(folders), beside))
	}
	if errors.As(err, &missing) {
		err = say.Errorf("%w; %s", err, ruleFileAdvice())
	}
	return result, err
}

func ruleFileAdvice() say.Message {
	if runtime.GOOS == "js" {
		return say.Text("to use a rule file here, put its text after the pattern's")
	}
	return say.Text("to add a folder of rule files, start the explorer with --rules DIR")
}
