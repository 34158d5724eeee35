package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/conway/internal/base/count"
	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/base/say"
)

// asciiDigits turns the digits of any script into ASCII, and drops the unseen marks that come with a paste.
func asciiDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		if !unicode.IsDigit(r) {
			return r
		}
		// Unicode has each script's digits in a run from 0 to 9, and some runs touch.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}

// In a whole number, any of these marks before each three digits can only part thousands.
var inThousands = lazy.Regexp(`^[1-9]\d{0,2}(?:[\p{Zs},٬’']\d{3})+$`)

// readNumber returns the plain digits of a whole number, as a reader of any language types it.
func readNumber(text string) (string, error) {
	text = strings.TrimSpace(asciiDigits(text))
	if inThousands().MatchString(text) {
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	}
	n, err := count.Parse(text)
	if err != nil {
		return "", err
	}
	return n.String(), nil
}

func (q *question) prepareNumber() error {
	answer, err := readNumber(q.Answer)
	if err != nil {
		return fmt.Errorf("answer: %w", err)
	}
	if q.Hint == "" {
		return errNoHint
	}
	wrong := map[string]phrase{}
	for text, why := range q.Wrong {
		n, err := readNumber(text)
		if err != nil || n == answer {
			return fmt.Errorf("%q is not a wrong number", text)
		}
		wrong[n] = why
	}
	q.judge = func(_ context.Context, a Attempt) (mark, error) {
		n, err := readNumber(a.Text)
		if err != nil {
			return mark{}, say.Error("type a whole number in digits")
		}
		return mark{right: n == answer, why: wrong[n], stored: n}, nil
	}
	return nil
}

var errNoHint = errors.New("it needs a hint for wrong answers")

// plainWord leaves out what makes no difference to a word: case, spaces, punctuation and Hebrew's vowel points.
func plainWord(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Hebrew, r) && unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, asciiDigits(text))
}

// prepareWord accepts the answer itself too. That is the same in every language, and is what the browser stores.
func (q *question) prepareWord() error {
	var accepted []string
	for _, word := range append([]string{q.Answer}, q.Accept...) {
		accepted = append(accepted, plainWord(word))
	}
	if slices.Contains(accepted, "") {
		return errors.New("it needs an answer, and words to accept")
	}
	if q.Hint == "" {
		return errNoHint
	}
	wrong := map[string]phrase{}
	for word, why := range q.Wrong {
		if slices.Contains(accepted, plainWord(word)) {
			return fmt.Errorf("%q is not a wrong word", word)
		}
		wrong[plainWord(word)] = why
	}
	q.judge = func(_ context.Context, a Attempt) (mark, error) {
		word := plainWord(a.Text)
		if word == "" {
			return mark{}, say.Error("type your answer")
		}
		return mark{right: slices.Contains(accepted, word), why: wrong[word], stored: q.Answer}, nil
	}
	return nil
}
