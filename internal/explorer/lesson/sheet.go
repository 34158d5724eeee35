package lesson

import (
	"context"
	"fmt"
	"html"
	"image"

	"example.com/conway/internal/base/say"
	"example.com/conway/pattern"
)

// picture draws a box of a live board for paper. It returns nil if that is larger than a diagram may be.
func picture(p *pattern.Pattern, box image.Rectangle) *frame {
	if checkDiagramSize(box.Dx(), box.Dy()) != nil {
		return nil
	}
	return new(newFrame(p, cellsWithin(p, box), box))
}

// An Answer is a question's entry on the answer sheet.
type Answer struct {
	// Text is HTML, except that for a choice it is the choice's key. A drawing has none.
	Text    string `json:"text,omitempty"`
	Picture *frame `json:"picture,omitempty"`
	// Why is the feedback that a pupil gets for this answer, as HTML.
	Why string `json:"why"`
}

// Answers returns a right answer to each question, by its ID. Where several moves win, it names them all.
func (l *Lesson) Answers(ctx context.Context) (map[string]Answer, error) {
	answers, reader := map[string]Answer{}, say.LanguageOf(ctx)
	for id, q := range l.questions {
		answer, attempt, err := q.solve(func(m say.Message) string { return l.quote(reader, reader.Say(m)) })
		if err != nil {
			return nil, fmt.Errorf("question %q: %w", id, err)
		}
		verdict, err := l.Judge(ctx, id, attempt)
		if err != nil {
			return nil, err
		}
		answer.Why = verdict.Feedback
		answers[id] = answer
	}
	return answers, nil
}

func (q *question) solve(write func(say.Message) string) (Answer, Attempt, error) {
	switch {
	case len(q.Choices) > 0:
		return Answer{Text: q.Answer}, Attempt{Text: q.Answer}, nil
	case q.Draw != nil:
		solved, err := q.Draw.solutionPicture()
		return Answer{Picture: solved}, Attempt{Text: q.Draw.Solution}, err
	case q.Rule != nil:
		return Answer{Text: html.EscapeString(q.Rule.Solution)}, Attempt{Text: q.Rule.Solution}, nil
	case q.Move != nil:
		moves, attempt, err := q.Move.answer()
		return Answer{Text: write(moves)}, attempt, err
	case len(q.Accept) > 0:
		return Answer{Text: html.EscapeString(q.Accept[0])}, Attempt{Text: q.Answer}, nil
	}
	return Answer{Text: html.EscapeString(q.Answer)}, Attempt{Text: q.Answer}, nil
}

// solutionPicture shows the grid that the pupil has, grown if the solution needs more.
func (t *task) solutionPicture() (*frame, error) {
	solution, err := t.readDrawing(t.Solution)
	if err != nil {
		return nil, err
	}
	box, err := enclose(solution)
	return picture(solution, box.Union(t.grid.rectangle())), err
}

func (p position) answer() (say.Message, Attempt, error) {
	found, err := p.solve()
	if err != nil {
		return say.Message{}, Attempt{}, err
	}
	first := found.moves[0]
	sentences := say.Text("Take {take} from heap {heap}.", "take", first.Take, "heap", first.Heap+1)
	for _, move := range found.moves[1:] {
		sentences = say.Join(sentences, say.Text("Or take {take} from heap {heap}.", "take", move.Take, "heap", move.Heap+1))
	}
	return sentences, Attempt{Move: first}, nil
}
