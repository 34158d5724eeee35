package lesson

import (
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/base/say"
)

func TestEveryAnswerOnTheSheetIsRight(t *testing.T) {
	list, err := library.List("en")
	if err != nil {
		t.Fatal(err)
	}
	for _, summary := range list {
		lesson := open(t, summary.ID)
		for id, q := range lesson.questions {
			answer, attempt, err := q.solve(say.English.Say)
			verdict, _ := lesson.Judge(t.Context(), id, attempt)
			if err != nil || !verdict.Right || answer.Text == "" && answer.Picture == nil {
				t.Errorf("%s, %s: %+v is judged %+v (%v)", summary.ID, id, answer, verdict, err)
			}
		}
	}
}

func TestAnswers(t *testing.T) {
	lesson, err := Read(strings.NewReader("---\nformat: 1\ntitle: T\n---\n" +
		"```question\n{id: move, ask: Win., move: {heaps: [3, 3, 3]}, explain: Pair them.}\n```\n" +
		"```question\n{id: draw, ask: Draw., draw: {kind: still-life, box: [-1, 0, 2, 1], solution: 2o$2o!}}\n```\n" +
		"```question\n{id: vast, ask: Draw., draw: {kind: still-life, box: [0, 0, 900, 900], solution: 2o$2o!}}\n```\n"))
	if err != nil {
		t.Fatal(err)
	}
	answers, err := lesson.Answers(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	want := Answer{Text: "Take 3 from heap 1. Or take 3 from heap 2. Or take 3 from heap 3.", Why: "That leaves 0-3-3. Pair them."}
	if answers["move"] != want {
		t.Errorf("got %+v, want %+v", answers["move"], want)
	}
	if rows := answers["draw"].Picture.Rows; !slices.Equal(rows, []string{"011", "011"}) {
		t.Errorf("a solution that leaves its box is drawn as %q", rows)
	}
	if answers["vast"].Picture != nil {
		t.Error("a board too large for paper has a picture")
	}
}
