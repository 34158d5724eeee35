package say

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Error is [errors.New] for an error that a reader may see in the page. The text must be a literal.
func Error(text string) error { return &failure{errors.New(text), Message{&sentence{key: text}}} }

// Errorf is [fmt.Errorf] for an error that a reader may see in the page. The format must be a literal.
// A translation names the arguments {1}, {2} and so on. Those that are errors or messages are translated too.
func Errorf(format string, args ...any) error {
	english := fmt.Errorf(format, args...)
	f := failure{english, Message{&printed{format, args}}}
	if _, several := english.(interface{ Unwrap() []error }); several {
		return &failures{f}
	}
	return &f
}

// Err returns the message as an error, which suits one with a plural or a list.
func (m Message) Err() error { return &failure{errors.New(m.String()), m} }

// Of returns what an error says. Nil says nothing.
func Of(err error) Message {
	if err == nil {
		return Message{}
	}
	if s, speaks := err.(Speaker); speaks { //nolint:errorlint // an error that wraps one says more than it
		return s.Message()
	}
	return Message{&foreign{err}}
}

// A Speaker is an error that can be translated.
type Speaker interface{ Message() Message }

type failure struct {
	english error
	message Message
}

func (f *failure) Error() string    { return f.english.Error() }
func (f *failure) Message() Message { return f.message }
func (f *failure) Unwrap() error    { return errors.Unwrap(f.english) }

type failures struct{ failure }

func (f *failures) Unwrap() []error { return causes(f.english) }

func causes(err error) []error {
	if several, are := err.(interface{ Unwrap() []error }); are {
		return several.Unwrap()
	}
	if cause := errors.Unwrap(err); cause != nil {
		return []error{cause}
	}
	return nil
}

// A foreign error has no translation, but those that it wraps and quotes may have.
type foreign struct{ err error }

func (f *foreign) in(l *Language) string {
	text := f.err.Error()
	for _, cause := range causes(f.err) {
		text = strings.Replace(text, cause.Error(), l.Say(Of(cause)), 1)
	}
	if text == f.err.Error() {
		return l.keepDirection(text)
	}
	return text
}

// A printed message is one whose key is a format for package fmt.
type printed struct {
	format string
	args   []any
}

func (p *printed) in(l *Language) string {
	texts, verbs := SplitFormat(p.format)
	value := func(name string) any {
		n, _ := strconv.Atoi(name)
		if n < 1 || n > min(len(verbs), len(p.args)) {
			return "{" + name + "}"
		}
		verb, arg := verbs[n-1], p.args[n-1]
		switch arg.(type) {
		case Message, error:
			if verb == "%w" || verb == "%v" || verb == "%s" {
				return arg
			}
		}
		return fmt.Sprintf(verb, arg)
	}
	if translation := l.Messages[p.format]; translation != "" {
		return l.format(Parse(translation), value)
	}
	parts := []Part{{Text: texts[0]}}
	for i, text := range texts[1:] {
		parts = append(parts, Part{Name: strconv.Itoa(i + 1)}, Part{Text: text})
	}
	// Such a format as "%s: %w" has no words of its own, and needs no translation.
	if l.RightToLeft() && HasWords(p.format) {
		return isolate(English.format(parts, value))
	}
	return l.format(parts, value)
}

// SplitFormat returns the verbs of a format for package fmt, and the texts around them.
func SplitFormat(format string) (texts, verbs []string) {
	text := ""
	for {
		before, after, _ := strings.Cut(format, "%")
		text += before
		end := len(after) - len(strings.TrimLeft(after, "+-#0123456789."))
		if end == len(after) {
			return append(texts, text), verbs
		}
		if format = after[end+1:]; after[end] == '%' {
			text += "%"
			continue
		}
		texts, verbs, text = append(texts, text), append(verbs, "%"+after[:end+1]), ""
	}
}

// HasWords reports whether a format for package fmt has anything to translate.
func HasWords(format string) bool {
	texts, _ := SplitFormat(format)
	return strings.ContainsAny(strings.ToLower(strings.Join(texts, "")), "abcdefghijklmnopqrstuvwxyz")
}
