package lesson

import (
	"context"
	"fmt"
	"strings"

	"example.com/conway/analysis"
	"example.com/conway/internal/base/say"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

// The budget for finding what a pattern does.
var budget = analysis.Options{Generations: 50_000, Time: runTime / 2}

// A task asks for a drawing, or for a rule, that behaves in some way. Conditions that are zero do not apply.
type task struct {
	Pattern  recipe  // on the board at first, or to run under the reader's rule
	Box      *region // of the board, to keep in view
	Solution string  // shows that it can be done

	Kind    analysis.Kind
	Cells   int64
	Period  int64
	Lasts   int64 // at least so many generations before it dies or settles
	Changes int   // to at most so many cells of Pattern

	start *pattern.Pattern
	grid  region // on which the pupil draws
}

func (q *question) prepareTask(patterns namedPatterns, t *task, read func(string) (*pattern.Pattern, error)) (err error) {
	if t.start, err = patterns.make(t.Pattern); err != nil {
		return err
	}
	if t.Kind != "" && askedKind(t.Kind).IsZero() {
		return fmt.Errorf("there is no kind %q", t.Kind)
	}
	q.judge = func(ctx context.Context, a Attempt) (mark, error) {
		p, err := read(a.Text)
		if err != nil {
			return mark{}, err
		}
		return t.judge(ctx, p)
	}
	solved, err := q.judge(context.Background(), Attempt{Text: t.Solution})
	if err == nil && !solved.right {
		err = solved.found.Err()
	}
	if err != nil {
		return fmt.Errorf("it needs a solution that passes: %w", err)
	}
	return nil
}

func (t *task) readDrawing(text string) (*pattern.Pattern, error) {
	p, err := readCells(text, t.start.Rule.String())
	if err == nil && p.Cells.Population().Sign() == 0 {
		err = say.Error("the board is empty: click cells to bring them to life")
	}
	return p, err
}

func (t *task) readRule(text string) (*pattern.Pattern, error) {
	r, err := rule.Parse(asciiDigits(text))
	// For a mere word, the parser's message is about rule files, which a pupil cannot supply.
	if strings.TrimSpace(text) == "" || err != nil && !strings.Contains(text, "/") {
		return nil, say.Text("type a rule, such as {rule}", "rule", "B3/S23").Err()
	}
	if err != nil {
		return nil, err
	}
	p := &pattern.Pattern{Rule: r, Cells: t.start.Cells}
	return p, p.Validate()
}

func (t *task) judge(ctx context.Context, p *pattern.Pattern) (mark, error) {
	cells, err := listCells(p)
	if err != nil {
		return mark{}, err
	}
	if t.Cells > 0 && int64(len(cells)) != t.Cells {
		return mark{found: say.Text("The board has {cells, plural, one {# live cell} other {# live cells}}, and the task asks for {asked, number}.",
			"cells", len(cells), "asked", t.Cells)}, nil
	}
	if t.Changes > 0 {
		before, err := listCells(t.start)
		if err != nil {
			return mark{}, err
		}
		changed := cells.differences(before)
		if changed > t.Changes {
			return mark{found: say.Text(
				"{cells, plural, one {# cell differs} other {# cells differ}} from the start, and the task allows {allowed, number}. Press “Undo” or “Start again”.",
				"cells", changed, "allowed", t.Changes)}, nil
		}
	}
	limits := budget
	if t.Kind == analysis.StillLife || t.Period > 0 {
		// The answer shows early, so a rule that explodes need not be followed far.
		limits.Generations = min(budget.Generations, 300+10*t.Period)
	}
	id, err := analysis.Identify(ctx, p, limits)
	if err != nil {
		return mark{}, err
	}
	unmet := t.unmet(id)
	return mark{right: unmet.IsZero(), found: say.Join(describe(id), unmet)}, nil
}

// unmet says what the task asks for and the pattern lacks, if anything.
func (t *task) unmet(id *analysis.Identity) say.Message {
	switch {
	case t.Kind != "" && id.Kind != t.Kind:
		return askedKind(t.Kind)
	case t.Period > 0 && id.Period != t.Period:
		return say.Text("The task asks for period {period, number}.", "period", t.Period)
	case id.Lifespan < t.Lasts && (id.Kind != analysis.Unknown || id.Generations < t.Lasts):
		return say.Text("The task asks for at least {n, plural, one {# generation} other {# generations}} of change.", "n", t.Lasts)
	}
	return say.Message{}
}
