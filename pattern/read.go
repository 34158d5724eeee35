package pattern

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/base/textfile"
	"example.com/conway/internal/cells/quad"
	"example.com/conway/rule"
)

const (
	maxFileBytes = 512 << 20
	// maxCoordinate limits the positions within a file that lists cells.
	maxCoordinate = 1 << 60
	// maxListedCells limits the population of such a file.
	maxListedCells = 1_000_000_000
)

// ReadOptions configures reading. The zero value is the usual choice.
type ReadOptions struct {
	// Rule, unless empty, replaces the file's rule. Marked cells change their states as in [Pattern.WithRule].
	Rule string
	// RuleFolders are searched for rule files.
	RuleFolders []string
	// Memory is the most bytes that the text, and the cells, may take.
	// 0 stands for 2 GiB (1 GiB in WebAssembly), or a third of the machine's or container's memory if that is less.
	Memory int64
	// Warn, unless nil, is told of anything doubtful in a file that could be read.
	Warn func(message string)
}

// Load reads a pattern file, looking for rule files in its folder too.
func Load(path string, options ReadOptions) (*Pattern, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	options.RuleFolders = append(slices.Clip(options.RuleFolders), filepath.Dir(path))
	p, err := Read(file, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

// Read reads RLE, macrocell, plaintext, Life 1.05, Life 1.06 or MCell, gzipped or not, or an apgcode, and tells them apart by content.
// It accepts a pattern as it is pasted from a chat, mail or forum, and refuses one that is damaged or ambiguous.
func Read(r io.Reader, options ReadOptions) (*Pattern, error) {
	if options.Memory == 0 {
		options.Memory = limit.DefaultMemory()
	}
	text, err := textfile.Read(r, textLimit(options.Memory))
	if errors.Is(err, textfile.ErrTooLong) {
		return nil, fmt.Errorf("%w: %w", quad.ErrMemory, err)
	}
	if err != nil {
		return nil, err
	}
	d := &decoder{options: options, library: rule.Library{Folders: options.RuleFolders}}
	d.whole = stripMarkup(text)
	d.text = d.whole
	if code, alone := soleApgcode(d.text); alone {
		return FromApgcode(code, options)
	}
	err = d.decodeBesideRuleFile()
	switch {
	case errors.Is(err, errNoPattern):
		return nil, d.explainNoPattern()
	case errors.Is(err, quad.ErrMemory):
		return nil, fmt.Errorf("%w: the pattern needs more than %s", err, humanize.IBytes(uint64(options.Memory)))
	case err != nil:
		return nil, err
	}
	d.convertMarks()
	d.warnOfUnreadCells()
	d.warnOfOtherRuleFile()
	if !d.placed {
		d.centre()
	}
	p := d.Pattern
	return &p, p.Validate()
}

// textLimit grows with a large memory, since a macrocell file of any length may have been saved.
func textLimit(memory int64) int64 { return min(memory, max(maxFileBytes, memory/4)) }

// A decoder builds a pattern from a text.
type decoder struct {
	Pattern
	document
	options ReadOptions
	library rule.Library

	// whole is the text before the document was cut short at the pattern's end.
	whole []byte
	// taken is where the cells were, and ruleFile where a rule file was.
	taken, ruleFile extent
	// passedOver, unless 0, is the offset of rows that were too little to be taken for a diagram among other text.
	passedOver int
	// countedText is what textLines has found.
	countedText int
	// commentedRule is a rule file that was kept in comments.
	commentedRule []byte

	// ruleText is the rule that the text gives, at the offset ruleAt.
	ruleText   string
	ruleAt     int
	parsedText string
	parsed     rule.Rule
	// wanted is the rule of the options, if the cells are being read in other states than its own.
	wanted *rule.Rule
	// The origin is the place of the first cell. Placed is set if the text says where its cells lie.
	originX, originY big.Int
	placed           bool
}

func (d *decoder) warn(at int, format string, args ...any) {
	if d.options.Warn != nil {
		d.options.Warn(d.errorf(at, format, args...).Error())
	}
}

// parseRule remembers the last rule that it found, since a table takes long to compile.
func (d *decoder) parseRule(text string) (rule.Rule, error) {
	if text == "" || text != d.parsedText {
		r, err := d.library.Parse(text)
		if err != nil {
			return r, err
		}
		d.parsedText, d.parsed = text, r
	}
	return d.parsed, nil
}

func (d *decoder) parses(text string) bool {
	_, err := d.parseRule(text)
	return err == nil
}

// settleRule must come before the cells are read.
func (d *decoder) settleRule() (err error) {
	if len(d.commentedRule) > 0 {
		d.library.Inline = string(d.commentedRule)
	}
	switch {
	case d.options.Rule != "":
		d.Rule, err = d.library.Parse(d.options.Rule)
		d.keepMarks()
	case d.ruleText != "":
		if d.Rule, err = d.parseRule(d.ruleText); err != nil {
			err = d.errorf(d.ruleAt, "%w", err)
		}
	}
	return err
}

func (d *decoder) newCanvas() *quad.Canvas { return quad.NewCanvas(d.def().Planes(), d.options.Memory) }

func (d *decoder) finish(canvas *quad.Canvas) error {
	tree, err := canvas.Tree(&d.originX, &d.originY)
	d.Cells = cellsOf(tree)
	return err
}
