// Package lesson reads the explorer's lessons and judges answers to their questions.
//
// A lesson is a Markdown file that names patterns and positions. Its numbers, diagrams and answer keys are worked out
// by the engines as it is read. docs/lessons.md describes the format.
package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"go.yaml.in/yaml/v3"

	"example.com/conway/internal/base/textfile"
)

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20
)

// A Lesson is ready for the page. Its JSON holds no answers.
type Lesson struct {
	Summary
	Blocks []Block `json:"blocks"`

	questions map[string]*question
	filled    string
	// path is that of its file in a library, such as he/7-nim.md.
	path string

	// A translation must agree with its original in these.
	header header
	fences []fence
	facts  []string
}

// A fence is a source, and where it stood.
type fence struct {
	kind   string
	line   int
	source source
}

// A Summary is a lesson's entry in the list of lessons.
type Summary struct {
	ID        string   `json:"id"`
	Number    int      `json:"number,omitempty"`
	Lang      string   `json:"lang,omitempty"`
	Title     string   `json:"title"`
	Summary   string   `json:"summary"`
	Minutes   int      `json:"minutes,omitempty"`
	Emblem    *frame   `json:"emblem,omitempty"`
	Questions []string `json:"questions"`
	// StoredAs has, for a question that has moved, the lesson and ID under which its progress is still kept.
	StoredAs map[string]string `json:"storedAs,omitempty"`
	// Problem says why the file, or its translation, could not be read.
	Problem string `json:"problem,omitempty"`
}

// A Block is some text, or what a fence of that kind in the file turned into.
type Block struct {
	Kind string `json:"kind"`
	Data any    `json:"data"`
}

// A source is the YAML in a fence.
type source interface {
	build(patterns namedPatterns) (any, error)
}

var fences = map[string]func() source{
	"diagram":  func() source { return new(diagram) },
	"cards":    func() source { return new(cards) },
	"try":      func() source { return new(setups) },
	"gate":     func() source { return new(gate) },
	"heaps":    func() source { return new(heapDiagram) },
	"claims":   func() source { return new(claims) },
	"mex":      func() source { return new(pile) },
	"mirror":   func() source { return new(pile) },
	"giants":   func() source { return new(giants) },
	"question": func() source { return new(question) },
}

// The renderer drops raw HTML and script links, so the page may trust what it makes.
var markdown = goldmark.New(goldmark.WithExtensions(
	extension.Typographer,
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), // the page forbids inline styles
), goldmark.WithParserOptions(parser.WithInlineParsers(util.Prioritized(closeEmphasis{parser.NewEmphasisParser()}, 0))))

type header struct {
	Format         int
	Lang           string
	Title, Summary string
	Minutes        int
	Emblem         *strip
	Patterns       namedPatterns
	// text is the header as it was written, with its two rules.
	text string
}

// Read reads a lesson and works out everything in it.
func Read(r io.Reader) (*Lesson, error) { return readIn("", r) }

// readIn is [Read] for a file in the folder of a language, which is empty for an original.
func readIn(folder string, r io.Reader) (*Lesson, error) {
	file, err := textfile.Read(r, maxFileBytes)
	if err != nil {
		return nil, err
	}
	head, body, err := readHeader(string(file))
	if err != nil {
		return nil, err
	}
	if head.Lang = cmp.Or(head.Lang, folder); head.Lang != "" {
		if head.Lang, err = canonicalTag(head.Lang); err != nil {
			return nil, err
		}
	}
	lesson := &Lesson{
		Summary:   Summary{Lang: head.Lang, Title: head.Title, Summary: head.Summary, Minutes: head.Minutes, Questions: []string{}, StoredAs: map[string]string{}},
		Blocks:    []Block{},
		questions: map[string]*question{},
		header:    head,
	}
	if folder != "" && !lesson.isIn(folder) {
		return nil, fmt.Errorf("the header says lang: %s, but the folder is for %s", head.Lang, folder)
	}
	if head.Emblem != nil {
		frames, err := head.Emblem.frames(head.Patterns)
		if err != nil {
			return nil, fmt.Errorf("emblem: %w", err)
		}
		lesson.Emblem = &frames[0]
	}
	filled, facts, err := fillIn(body, head)
	if err != nil {
		return nil, err
	}
	lesson.filled, lesson.facts = head.text+string(filled), facts
	return lesson, lesson.addBlocks(filled, head.Patterns)
}

// isIn reports whether the lesson is in a language, or in one of its regional forms.
func (l *Lesson) isIn(tag string) bool {
	return strings.HasPrefix(strings.ToLower(cmp.Or(l.Lang, "en"))+"-", strings.ToLower(tag)+"-")
}

// Filled returns the path and text of a file that gives the same lesson, with all between {{ and }} worked out.
func (l *Lesson) Filled() (name, text string) {
	return path.Join(path.Dir(l.path), fmt.Sprintf("%d-%s.md", l.Number, l.ID)), l.filled
}

// readHeader also returns the file with blank lines in place of the header, so that errors give the file's lines.
func readHeader(file string) (head header, body string, err error) {
	file = strings.ReplaceAll(textfile.Unix(file), "\u00a0", " ")
	lines := strings.SplitAfter(file, "\n")
	var rules []int
	for i, line := range lines {
		if strings.TrimSpace(line) == "---" {
			rules = append(rules, i)
		}
	}
	if len(rules) < 2 || strings.TrimSpace(strings.Join(lines[:rules[0]], "")) != "" {
		return head, "", errors.New(`a lesson starts with its format and title between two lines of "---"`)
	}
	err = decode(strings.Join(lines[rules[0]+1:rules[1]], ""), rules[0]+1, &head)
	switch {
	case head.Format > formatVersion:
		err = fmt.Errorf("format %d needs a later release of conway", head.Format)
	case err == nil && (head.Format != formatVersion || head.Title == ""):
		err = fmt.Errorf(`the header needs "format: %d" and a title`, formatVersion)
	}
	head.text = strings.Join(lines[:rules[1]+1], "")
	return head, strings.Repeat("\n", rules[1]+1) + strings.Join(lines[rules[1]+1:], ""), err
}

func decode(source string, linesBefore int, into any) error {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Repeat("\n", linesBefore) + source))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (l *Lesson) addBlocks(file []byte, patterns namedPatterns) error {
	var prose strings.Builder
	endProse := func() {
		if prose.Len() > 0 {
			l.Blocks = append(l.Blocks, Block{"text", prose.String()})
			prose.Reset()
		}
	}
	for node := markdown.Parser().Parse(text.NewReader(file)).FirstChild(); node != nil; node = node.NextSibling() {
		fenced, ok := node.(*ast.FencedCodeBlock)
		if !ok || fenced.Info == nil {
			if err := markdown.Renderer().Render(&prose, file, node); err != nil {
				return err
			}
			continue
		}
		endProse()
		kind, line := string(fenced.Language(file)), 1+bytes.Count(file[:fenced.Info.Segment.Start], []byte("\n"))
		if err := l.addFence(kind, string(fenced.Lines().Value(file)), line, patterns); err != nil {
			return fmt.Errorf("line %d: %s: %w", line, kind, err)
		}
	}
	endProse()
	return nil
}

func (l *Lesson) addFence(kind, content string, line int, patterns namedPatterns) error {
	newSource, ok := fences[kind]
	if !ok {
		return errors.New("there is no such kind of block")
	}
	block := newSource()
	if err := decode(content, line, block); err != nil {
		return err
	}
	data, err := block.build(patterns)
	if err != nil {
		return err
	}
	if q, ok := block.(*question); ok {
		if l.questions[q.ID] != nil {
			return fmt.Errorf("two questions have the id %q", q.ID)
		}
		l.questions[q.ID] = q
		l.Questions = append(l.Questions, q.ID)
		if q.StoredAs != "" {
			l.StoredAs[q.ID] = q.StoredAs
		}
	}
	l.Blocks = append(l.Blocks, Block{kind, data})
	l.fences = append(l.fences, fence{kind, line, block})
	return nil
}

// A phrase is a line of Markdown in a fence. It is held as HTML.
type phrase string

// UnmarshalText renders the Markdown, without a paragraph around it.
func (p *phrase) UnmarshalText(source []byte) error {
	var html strings.Builder
	if err := markdown.Convert(source, &html); err != nil {
		return err
	}
	rendered := strings.TrimSpace(html.String())
	inner, ok := strings.CutPrefix(rendered, "<p>")
	if ok && !strings.Contains(inner, "<p>") {
		rendered = strings.TrimSuffix(inner, "</p>")
	}
	*p = phrase(rendered)
	return nil
}
