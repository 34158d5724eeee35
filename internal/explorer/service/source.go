package service

import (
	"bytes"
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/workbench"
	"example.com/conway/internal/search/soup"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// A source says what to open: one of its fields, or else the request's body, which is a file, a name or an apgcode.
type source struct {
	// Start is the pattern given on the command line.
	Start bool
	// Path is a file in the pattern folder.
	Path string
	// Member chooses among the patterns of a zip archive.
	Member string
	Zoo    bool
	Soup   *struct {
		Seed          string
		Width, Height int
		Density       float64
	}
	// Rule, unless empty, replaces the pattern's own.
	Rule string
	// Near is a file of the pattern folder beside which the rule may lie.
	Near string
}

// longestName is above the length of any name or apgcode that is worth looking up.
const longestName = 10_000

// openPattern returns a pattern, and any warnings about its file.
func (c *call) openPattern(from source) (p *pattern.Pattern, warnings []say.Message, err error) {
	warn := func(doubt error) { warnings = append(warnings, say.Of(doubt)) }
	p, err = withRules(c.Service, cmp.Or(from.Path, from.Near), func(folders []string) (*pattern.Pattern, error) {
		warnings = []say.Message{}
		return c.readPattern(from, pattern.ReadOptions{Rule: from.Rule, Member: from.Member, RuleFolders: folders, Memory: c.memoryLimit(), WarnOf: warn})
	})
	if choice, several := errors.AsType[*pattern.ChoiceError](err); several {
		c.reply.Members = choice.Members
	}
	return p, warnings, err
}

func (c *call) readPattern(from source, options pattern.ReadOptions) (*pattern.Pattern, error) {
	body := c.request.body
	switch {
	case from.Start && c.Start != nil:
		return c.Start, nil
	case from.Path != "":
		return c.openFile(from.Path, options)
	case len(body) > MaxUpload:
		return nil, say.Errorf("a file may have at most %s", humanize.IBytes(MaxUpload))
	case len(body) > longestName || bytes.ContainsAny(bytes.TrimSpace(body), "\r\n"):
		return pattern.ReadContext(c.ctx, bytes.NewReader(body), options)
	case len(body) == 0:
		return c.makePattern(from, options.RuleFolders)
	}
	name := strings.TrimSpace(string(body))
	if fed, isFed := soup.ParseFed(name); isFed && c.OpenFed != nil {
		return c.OpenFed(fed, options)
	}
	p, err := soup.OpenNamed(name, options)
	if !errors.Is(err, pattern.ErrNotBuiltin) {
		return p, err
	}
	return pattern.ReadContext(c.ctx, bytes.NewReader(body), options)
}

// makePattern returns the zoo, a soup or an empty board.
func (c *call) makePattern(from source, ruleFolders []string) (*pattern.Pattern, error) {
	r := c.bench.Position().Now.Rule
	if from.Rule != "" && from.Rule != r.String() {
		var err error
		if r, err = (rule.Library{Folders: ruleFolders}).Parse(from.Rule); err != nil {
			return nil, err
		}
	}
	if from.Zoo {
		return workbench.Zoo(r)
	}
	if soup := from.Soup; soup != nil {
		p, err := pattern.Soup(pattern.SoupOptions{Rule: r, Seed: soup.Seed, Width: soup.Width, Height: soup.Height, Density: soup.Density, Memory: c.memoryLimit()})
		if err == nil {
			p.Name = "" // it spells out the seed, which the page makes up
		}
		return p, err
	}
	return &pattern.Pattern{Rule: r}, nil
}

// openFile reads a pattern of the folder. No path or link leads out of it, or to a hidden file.
func (c *call) openFile(path string, options pattern.ReadOptions) (*pattern.Pattern, error) {
	if c.Patterns == nil || !IsPatternFile(path) || strings.Contains("/"+filepath.ToSlash(path), "/.") {
		return nil, say.Errorf("%.200s is not in the pattern folder", path)
	}
	file, err := c.Patterns.Open(path)
	if err != nil {
		return nil, say.Errorf("%.200s is not in the pattern folder", path)
	}
	defer func() { _ = file.Close() }()
	p, err := pattern.ReadContext(c.ctx, file, options)
	if err != nil {
		return nil, say.Errorf("%s: %w", path, err)
	}
	return p, nil
}
