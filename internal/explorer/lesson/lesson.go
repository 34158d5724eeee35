// Package lesson reads the explorer's lessons and judges answers to their questions.
//
// A lesson is a Markdown file that names patterns and positions. Its numbers, diagrams and answer keys are worked out
// by the engines as it is read. docs/lessons.md describes the format.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A Lesson is ready for the page. Its JSON holds no answers.
type Lesson struct {
	Summary
	Blocks []Block `json:"blocks"`

	questions map[string]*question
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

const textKind = "text"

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

type header struct {
	Format         int
	Lang           string
	Title, Summary string
	Minutes        int
	Emblem         *strip
	Patterns       namedPatterns
}

// newLesson returns a lesson that has no blocks yet.
func newLesson(head header) (*Lesson, error) {
	lesson := &Lesson{Blocks: []Block{}, questions: map[string]*question{}, header: head}
	lesson.Summary = Summary{
		Lang: head.Lang, Title: head.Title, Summary: head.Summary, Minutes: head.Minutes,
		Questions: []string{}, StoredAs: map[string]string{},
	}
	if head.Emblem != nil {
		frames, err := head.Emblem.frames(head.Patterns)
		if err != nil {
			return nil, fmt.Errorf("emblem: %w", err)
		}
		lesson.Emblem = &frames[0]
	}
	return lesson, nil
}

// isIn reports whether the lesson is in a language, or in one of its regional forms.
func (l *Lesson) isIn(tag string) bool {
	return strings.HasPrefix(strings.ToLower(cmp.Or(l.Lang, "en"))+"-", strings.ToLower(tag)+"-")
}

func (l *Lesson) addFence(kind string, line int, read func(into any) error) error {
	newSource, ok := fences[kind]
	if !ok {
		return errors.New("there is no such kind of block")
	}
	block := newSource()
	if err := read(block); err != nil {
		return err
	}
	data, err := block.build(l.header.Patterns)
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
