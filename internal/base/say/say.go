// Package say holds sentences that a reader may want in another language.
//
// The English stays in the source, where it is also the key of the catalogues. A [Message] prints as English, and
// [Language.Say] puts it into another language. The page's lib/say.js reads the same syntax:
//
//	{name}                                            a value as it is
//	{n, number}                                       a number with the language's separators
//	{n, plural, =0 {none} one {# cell} other {# cells}}  the form that a number takes, with # for the number
//	Play::a section                                   a word with a note for translators, which is not shown
//
// Any other brace is plain text.
package say

import "strings"

// A Message is some text that has yet to be put into a language. The zero value says nothing.
// JSON carries it as a string, which is English unless [Language.Translate] has been at it.
type Message struct{ words wording }

type wording interface{ in(*Language) string }

// Text returns a whole sentence or label. Its key must be a literal, and is followed by names and values in turn.
// A value may be a number, a string that needs no translation, an error, or another Message.
func Text(key string, namesAndValues ...any) Message {
	return Message{&sentence{key, namesAndValues}}
}

// Verbatim returns text that is the same in every language, such as a formula or a name from a file.
func Verbatim(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{verbatim(text)}
}

// Join returns whole sentences one after another. It leaves out those that say nothing.
func Join(sentences ...Message) Message {
	var said paragraph
	for _, m := range sentences {
		if !m.IsZero() {
			said = append(said, m)
		}
	}
	if said == nil {
		return Message{}
	}
	return Message{&said}
}

// IsZero reports whether the message says nothing, for JSON's omitzero among others.
func (m Message) IsZero() bool { return m.words == nil }

// String returns the message in English.
func (m Message) String() string { return English.Say(m) }

// MarshalText implements [encoding.TextMarshaler].
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Message) UnmarshalText(text []byte) error {
	*m = Verbatim(string(text))
	return nil
}

type sentence struct {
	key    string
	values []any
}

func (s *sentence) in(l *Language) string {
	if translation := l.Messages[s.key]; translation != "" {
		return l.format(Parse(translation), s.value)
	}
	english, _, _ := strings.Cut(s.key, "::")
	if l.RightToLeft() {
		return isolate(English.format(Parse(english), s.value))
	}
	return l.format(Parse(english), s.value)
}

func (s *sentence) value(name string) any {
	for i := 0; i+1 < len(s.values); i += 2 {
		if s.values[i] == name {
			return s.values[i+1]
		}
	}
	return "{" + name + "}"
}

type verbatim string

func (v verbatim) in(*Language) string { return string(v) }

type paragraph []Message

func (p *paragraph) in(l *Language) string {
	sentences := make([]string, len(*p))
	for i, m := range *p {
		sentences[i] = l.Say(m)
	}
	return strings.Join(sentences, " ")
}
