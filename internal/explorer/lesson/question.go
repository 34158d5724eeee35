package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/conway/internal/base/say"
)

// A question is answered by a choice, a number, a word, a drawing, a rule or a move.
type question struct {
	ID      string
	Ask     phrase
	Explain phrase // follows a right answer
	Hint    phrase // follows a wrong one
	Diagram *diagram
	Try     *setup
	// StoredAs is where the question first stood, as LESSON/ID.
	StoredAs string `yaml:"stored-as"`

	Answer  string   // the right number, or what the right choice or word is
	Accept  []string // the right words, in the lesson's language
	Choices []choice
	Wrong   map[string]phrase // feedback on likely numbers or words
	Draw    *task
	Rule    *task
	Move    *position

	judge func(context.Context, Attempt) (mark, error)
}

type choice struct {
	Text phrase
	Is   string // what the choice stands for, or its text if empty
	Why  phrase // it is wrong
}

func (c choice) key() string { return cmp.Or(c.Is, string(c.Text)) }

// An Attempt has a move or, for other questions, text: a choice's key, a number, a word, a pattern or a rule.
type Attempt struct {
	Text string `json:"text"`
	Move Move   `json:"move"`
}

// A Verdict marks an attempt. Its feedback is HTML.
type Verdict struct {
	Right bool `json:"right"`
	// Counts is false for an attempt that makes no sense, such as an empty one.
	Counts   bool   `json:"counts"`
	Feedback string `json:"feedback"`
	// Stored is a right number or word in the form that is right in every language.
	Stored string `json:"stored,omitempty"`
	// Shown is that word in the lesson's language.
	Shown string `json:"shown,omitempty"`
}

// A mark is what a question makes of an attempt.
type mark struct {
	right  bool
	found  say.Message // by the engines
	why    phrase      // the lesson's own words on this answer
	stored string      // a typed answer, as every language takes it
}

// Judge marks an attempt at a question. What the engines find is said in the language of ctx.
func (l *Lesson) Judge(ctx context.Context, id string, attempt Attempt) (Verdict, error) {
	q, ok := l.questions[id]
	if !ok {
		return Verdict{}, say.Errorf("question %q: %w", id, errNotFound)
	}
	reader := say.LanguageOf(ctx)
	m, err := q.judge(ctx, attempt)
	if err != nil {
		return Verdict{Feedback: l.quote(reader, sentence(reader, err))}, ctx.Err()
	}
	verdict, more := Verdict{Right: m.right, Counts: true}, q.Hint
	if m.right {
		verdict.Stored, more = m.stored, q.Explain
	}
	if m.right && len(q.Accept) > 0 {
		verdict.Shown = q.Accept[0]
	}
	verdict.Feedback = strings.TrimSpace(l.quote(reader, reader.Say(m.found)) + string(m.why+" "+more))
	return verdict, ctx.Err()
}

// quote returns HTML for words in the reader's language that stand among the lesson's own.
func (l *Lesson) quote(reader *say.Language, text string) string {
	if text == "" || l.isIn(reader.Tag) {
		return html.EscapeString(text)
	}
	return fmt.Sprintf("<span lang=%q dir=%q>%s</span>", reader.Tag, reader.Direction, html.EscapeString(text))
}

func sentence(reader *say.Language, err error) string {
	text := strings.TrimRight(reader.Say(say.Of(err)), ".")
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.Is(unicode.Thai, last) {
		return text // Thai has no full stop
	}
	return text + "."
}

type questionView struct {
	ID      string       `json:"id"`
	Kind    string       `json:"kind"`
	Ask     phrase       `json:"ask"`
	Diagram any          `json:"diagram,omitempty"`
	Try     *setupView   `json:"try,omitempty"`
	Choices []choiceView `json:"choices,omitempty"`
	Nim     *position    `json:"nim,omitempty"`
	// Picture stands for the button on paper.
	Picture *frame `json:"picture,omitempty"`
}

type choiceView struct {
	Key  string `json:"key"`
	Text phrase `json:"text"`
}

func (q *question) build(patterns namedPatterns) (_ any, err error) {
	if q.ID == "" || q.Ask == "" {
		return nil, errors.New("it needs an id and something to ask")
	}
	if q.StoredAs != "" && !strings.Contains(q.StoredAs, "/") {
		return nil, errors.New("stored-as needs a lesson and a question, such as nim/sum")
	}
	view := &questionView{ID: q.ID, Ask: q.Ask, Nim: q.Move}
	switch {
	case len(q.Choices) > 0:
		view.Kind, err = "choice", q.prepareChoices(view)
	case q.Draw != nil:
		view.Kind, err = "draw", q.prepareTask(patterns, q.Draw, q.Draw.readDrawing)
		// The page has its own words for this button.
		q.Try = &setup{Label: q.Ask, Pattern: q.Draw.Pattern, Box: q.Draw.Box, Speed: 4}
	case q.Rule != nil:
		view.Kind, err = "rule", q.prepareTask(patterns, q.Rule, q.Rule.readRule)
	case q.Move != nil:
		view.Kind, err = "move", q.prepareMove()
	case len(q.Accept) > 0:
		view.Kind, err = "word", q.prepareWord()
	default:
		view.Kind, err = "number", q.prepareNumber()
	}
	if err == nil && q.Diagram != nil {
		view.Diagram, err = q.Diagram.build(patterns)
	}
	if err == nil && q.Try != nil {
		err = q.prepareButton(patterns, view)
	}
	return view, err
}

func (q *question) prepareButton(patterns namedPatterns, view *questionView) (err error) {
	view.Try, err = q.Try.view(patterns)
	if err != nil || view.Try.start == nil {
		return err
	}
	if q.Draw != nil {
		q.Draw.grid = view.Try.Box
	}
	if q.Draw != nil || q.Diagram == nil {
		view.Picture = picture(view.Try.start, view.Try.Box.rectangle())
	}
	return nil
}

func (q *question) prepareChoices(view *questionView) error {
	byKey := map[string]choice{}
	for _, c := range q.Choices {
		if _, taken := byKey[c.key()]; taken {
			return fmt.Errorf("two choices are %q", c.key())
		}
		byKey[c.key()] = c
		view.Choices = append(view.Choices, choiceView{c.key(), c.Text})
	}
	if _, ok := byKey[q.Answer]; !ok {
		return fmt.Errorf("the answer, %q, is not among the choices", q.Answer)
	}
	i := slices.IndexFunc(q.Choices, func(c choice) bool { return (c.Why == "") != (c.key() == q.Answer) })
	if i >= 0 {
		return fmt.Errorf("choice %d: the answer is %q, and every choice but that needs a why", i+1, q.Answer)
	}
	q.judge = func(_ context.Context, a Attempt) (mark, error) {
		c, ok := byKey[a.Text]
		if !ok {
			return mark{}, say.Error("choose one of the answers")
		}
		return mark{right: a.Text == q.Answer, why: c.Why}, nil
	}
	return nil
}

func (q *question) prepareMove() error {
	found, err := q.Move.solve()
	if err == nil && len(found.moves) == 0 {
		err = errors.New("the position has no winning move")
	}
	q.judge = func(_ context.Context, a Attempt) (mark, error) { return q.Move.judge(a.Move) }
	return err
}
