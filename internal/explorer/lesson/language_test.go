package lesson

import (
	"strings"
	"testing"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages"
)

func lessonIn(t *testing.T, tag, body string) *Lesson {
	t.Helper()
	lesson, err := Read(strings.NewReader("---\nformat: 1\nlang: " + tag + "\ntitle: T\n---\n" + body))
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

func TestFactsAreInTheLessonsLanguage(t *testing.T) {
	const body = `{{nim 3 5 | moves}}; {{travel 100000 "glider"}}{{claim "25,000" (travel 100000 "glider")}}; {{name "block" | english}}`
	for _, c := range [][3]string{
		{"en-GB", "en-GB", "2 from the heap of 5; 25,000; block"},
		{"he-IL", "he-IL", "מהערימה של 5; 25,000; block"},
		{"iw", "he", "מהערימה של 5; 25,000; block"},
		{"ka", "ka", "; 25\u00a0000; block"},
		{"pt_br", "pt-BR", "2 from the heap of 5; 25000; block"},
	} {
		lesson := lessonIn(t, c[0], body)
		if text := lesson.Blocks[0].Data.(string); lesson.Lang != c[1] || !strings.Contains(text, c[2]) {
			t.Errorf("%s: got %s in %s, want %s in %s", c[0], text, lesson.Lang, c[2], c[1])
		}
	}
}

func TestFeedbackIsInTheReadersLanguage(t *testing.T) {
	ctx := say.WithLanguage(t.Context(), languages.Find("he"))
	got, err := open(t, "nim").Judge(ctx, "move", Attempt{Move: Move{1, 1}})
	if err != nil || !strings.HasPrefix(got.Feedback, `<span lang="he" dir="rtl">`) || !strings.HasSuffix(got.Feedback, "</span> Its nim-sum is 0.") {
		t.Errorf("an English lesson in a Hebrew page: got %+v, %v", got, err)
	}
}

func TestTypedAnswers(t *testing.T) {
	lesson := lessonIn(t, "he", "```question\n{id: n, ask: A, answer: 12345, hint: H, wrong: {10: Ten.}}\n```\n"+
		"```question\n{id: w, ask: A, answer: still life, accept: [דומם, ชีวิตนิ่ง, უძრავი], hint: H, wrong: {מתנד: Blinks.}}\n```\n"+
		"```question\n{id: r, ask: A, rule: {pattern: {cells: o!}, kind: still-life, solution: B3/S0}}\n```\n")
	for _, c := range []struct{ id, stored, right string }{
		{"n", "12345", "12345|๑๒๓๔๕|๑๒,๓๔๕|12 345|12\u00a0345|\u200f12,345\u200e|١٢٬٣٤٥|１２３４５"},
		{"w", "still life", "דומם|דּוֹמֵם| דומם.|ชีวิต\u200bนิ่ง|ᲣᲫᲠᲐᲕᲘ|Still-Life"},
		{"r", "", "B๓/S๐"},
	} {
		for text := range strings.SplitSeq(c.right, "|") {
			if got, err := lesson.Judge(t.Context(), c.id, Attempt{Text: text}); err != nil || !got.Right || got.Stored != c.stored {
				t.Errorf("%q: got %+v, %v", text, got, err)
			}
		}
	}
	for _, c := range [][3]string{
		{"n", "๑๐", "Ten. H"},
		{"n", "12,34", "whole number"},
		{"n", "12.345", "whole number"},
		{"n", "1 2345", "whole number"},
		{"w", "מַתְנֵד", "Blinks. H"},
		{"w", "ชีวิตนิง", "H"}, // a Thai tone mark makes another word
		{"w", " ", "Type your answer"},
	} {
		if got, err := lesson.Judge(t.Context(), c[0], Attempt{Text: c[1]}); err != nil || got.Right || !strings.Contains(got.Feedback, c[2]) {
			t.Errorf("%q: got %+v, %v", c[1], got, err)
		}
	}
}

func TestMarkdownWithoutSpaces(t *testing.T) {
	for source, want := range map[string]string{
		"กฎ**ข้อที่**หนึ่ง":      "กฎ<strong>ข้อที่</strong>หนึ่ง",
		"ค่า**∗3**และ*(ข้อ)*นี้": "ค่า<strong>∗3</strong>และ<em>(ข้อ)</em>นี้",
		"**เกิด:**เซลล์":         "<strong>เกิด:</strong>เซลล์",
		"ไปที่[เล่น](#/play)ได้": `ไปที่<a href="#/play">เล่น</a>ได้`,
		"ו**„נים”**":             "ו<strong>„נים”</strong>",
		"ก * ข * ค":              "ก * ข * ค",
		"a**(b)**c":              "a**(b)**c", // as CommonMark has it
	} {
		if got := lessonIn(t, "th", source).Blocks[0].Data; got != "<p>"+want+"</p>\n" {
			t.Errorf("%s: got %s", source, got)
		}
	}
}
