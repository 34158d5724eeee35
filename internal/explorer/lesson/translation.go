//go:build !js

package lesson

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/conway/internal/base/lazy"
)

// checkTranslation returns the first way in which a lesson differs from its original, other than by its words.
// Progress is shared between the two, so they must ask the same questions and take the same answers.
func checkTranslation(translation *Lesson, readOriginal reader) error {
	original, err := readOriginal()
	if err != nil {
		return err
	}
	if translation.Number != original.Number {
		return fmt.Errorf("the original is lesson %d, so the file's name must say so", original.Number)
	}
	if err := compareSkeletons(translation.header, original.header); err != nil {
		return fmt.Errorf("the header: %w", err)
	}
	if err := compareFences(translation.fences, original.fences); err != nil {
		return err
	}
	if err := compareSets("fact", translation.facts, original.facts); err != nil {
		return err
	}
	return compareSets("link", translation.links(), original.links())
}

func compareFences(translated, originals []fence) error {
	for i, original := range originals {
		if i == len(translated) {
			return fmt.Errorf("it lacks the %s at line %d of the original", original.kind, original.line)
		}
		own := translated[i]
		if own.kind != original.kind {
			return fmt.Errorf("line %d: %s: the original has a %s next, at its line %d", own.line, own.kind, original.kind, original.line)
		}
		if err := compareSkeletons(own.source, original.source); err != nil {
			return fmt.Errorf("line %d: %s: %w", own.line, own.kind, err)
		}
	}
	if extra := translated[len(originals):]; len(extra) > 0 {
		return fmt.Errorf("line %d: the original has no such %s", extra[0].line, extra[0].kind)
	}
	return nil
}

func compareSkeletons(translated, original any) error {
	own, wanted := skeleton(translated), skeleton(original)
	for i := range own {
		if own[i] != wanted[i] {
			return fmt.Errorf("it has %q where the original has %q", strings.TrimSpace(own[i]), strings.TrimSpace(wanted[i]))
		}
	}
	return nil
}

// someWords stands in a skeleton for whatever is translated.
const someWords = "(words)"

// MarshalYAML tells only whether the phrase says anything.
func (p phrase) MarshalYAML() (any, error) { return masked(string(p)), nil }

func masked(text string) string {
	if text == "" {
		return ""
	}
	return someWords
}

// skeleton writes a header or a fence without its words, as lines of YAML. Only the last line is empty.
func skeleton(part any) []string {
	switch p := part.(type) {
	case header:
		p.Lang, p.Title, p.Summary = "", "", masked(p.Summary)
		part = p
	case *gate:
		part = p.withoutWords()
	case *question:
		part = p.withoutWords()
	}
	text, _ := yaml.Marshal(part) // it was read from YAML
	return append(slices.Collect(strings.Lines(string(text))), "")
}

// withoutWords keeps the tags that name an input, by which the page finds them.
func (g *gate) withoutWords() gate {
	bare := *g
	bare.Tags = slices.Clone(g.Tags)
	for i, tag := range g.Tags {
		if !slices.Contains(g.Inputs, tag.Text) {
			bare.Tags[i].Text = someWords
		}
	}
	return bare
}

// withoutWords keeps each choice's key, which is what a pupil's browser stores.
func (q *question) withoutWords() question {
	bare := *q
	bare.Choices = slices.Clone(q.Choices)
	for i, c := range q.Choices {
		bare.Choices[i].Is = c.key()
	}
	if len(q.Accept) > 0 {
		bare.Accept, bare.Wrong = []string{someWords}, nil
	}
	if number, err := readNumber(q.Answer); err == nil && len(q.Choices) == 0 {
		bare.Answer = number
	}
	return bare
}

// compareSets lets things stand in any order, as a language's sentences may need.
func compareSets(kind string, translated, originals []string) error {
	surplus := map[string]int{}
	for _, item := range translated {
		surplus[item]++
	}
	for _, item := range originals {
		if surplus[item]--; surplus[item] < 0 {
			return fmt.Errorf("the original has the %s %s more often", kind, item)
		}
	}
	if i := slices.IndexFunc(translated, func(item string) bool { return surplus[item] > 0 }); i >= 0 {
		return fmt.Errorf("it has the %s %s more often than the original", kind, translated[i])
	}
	return nil
}

var pageLink = lazy.Regexp(`href=("#[^"]*")`)

// links returns those into the page. A link to another site may well differ with the language.
func (l *Lesson) links() (addresses []string) {
	for _, block := range l.Blocks {
		text, _ := block.Data.(string)
		for _, link := range pageLink().FindAllStringSubmatch(text, -1) {
			addresses = append(addresses, link[1])
		}
	}
	return addresses
}
