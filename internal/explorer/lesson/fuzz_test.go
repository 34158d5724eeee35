package lesson

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// FuzzRead checks that a lesson which reads can be sent to the page, holds no script, and can judge any answer.
func FuzzRead(f *testing.F) {
	const head = "---\nformat: 1\ntitle: T\npatterns: {two: {parts: [block, {from: glider, at: [9, 0], mirror: true, after: 2}]}}\n---\n"
	sample, err := os.ReadFile("testdata/3-toad.md")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(sample), "3")
	f.Add(head+`{{after 3 "two" | population}} {{nim 3 4 | misere | moves}} {{value "1/2+*"}} {{nimbers "0.77" 9}} <script>`, "")
	f.Add("---\nformat: 1\nlang: th\ntitle: T\n---\nก**“ข”**ค {{census \"block\"}}\n```question\n{id: q, ask: ก, answer: a, accept: [ข], hint: ค}\n```\n", "๑ ๐๐๐")
	f.Add(head+"```try\n- {label: A, domineering: {board: ../.#, side: right}}\n```\n", "")
	for kind, content := range map[string]string{
		"diagram":  "strips: [{pattern: two, generations: [0, 1], counts: true}, {line: {rule: 30, width: 9, rows: 4}}, {cases: 30}, {domineering: ../.#}]",
		"try":      "- {label: A, speed: .nan, pattern: {soup: {width: 9, height: 9}}, box: [0, 0, 9, 9]}",
		"cards":    "- {pattern: blinker, title: <script>, generations: [1]}",
		"gate":     "{label: A, pattern: {from: block, unless: A}, inputs: [A], output: [0, 0, 1, 1], tags: [{text: a, at: [0, 0]}]}",
		"heaps":    "{heaps: [2, 3], replies: [[1, 1]], sums: binary}",
		"mex":      "{takes: [1, 3], pile: 5}",
		"question": "{id: q, ask: Draw, draw: {kind: oscillator, cells: 3, solution: 3o!}}",
	} {
		f.Add(head+"```"+kind+"\n"+content+"\n```\n", "3o!")
	}
	f.Fuzz(func(t *testing.T, text, answer string) {
		lesson, err := Read(strings.NewReader(text))
		if err != nil {
			return
		}
		if _, err := json.Marshal(lesson); err != nil {
			t.Errorf("it cannot be sent: %v", err)
		}
		for _, block := range lesson.Blocks {
			if block.Kind == "text" && strings.Contains(block.Data.(string), "<script") {
				t.Errorf("the text holds a script: %s", block.Data)
			}
		}
		for _, id := range lesson.Questions {
			if verdict, err := lesson.Judge(t.Context(), id, Attempt{Text: answer}); err != nil || strings.Contains(verdict.Feedback, "<script") {
				t.Errorf("%q is judged %+v, %v", answer, verdict, err)
			}
		}
	})
}
