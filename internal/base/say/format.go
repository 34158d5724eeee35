package say

import (
	"fmt"
	"strconv"
	"strings"
)

// Unicode's isolates keep a value's own direction from mixing with that of the sentence around it.
const (
	beginIsolate     = "\u2068"
	beginLeftToRight = "\u2066"
	endIsolate       = "\u2069"
)

func isolate(text string) string { return beginIsolate + text + endIsolate }

func (l *Language) format(parts []Part, valueOf func(name string) any) string {
	var text strings.Builder
	for _, part := range parts {
		switch {
		case part.Name == "":
			// A translator marks a formula with these brackets.
			text.WriteString(strings.ReplaceAll(strings.ReplaceAll(part.Text, "⟦", beginLeftToRight), "⟧", endIsolate))
		case part.Kind == "number":
			text.WriteString(l.keepDirection(l.Number(plain(valueOf(part.Name)))))
		case part.Kind == "plural":
			text.WriteString(l.format(l.form(part.Forms, plain(valueOf(part.Name))), valueOf))
		default:
			text.WriteString(l.value(valueOf(part.Name)))
		}
	}
	return text.String()
}

func (l *Language) value(value any) string {
	switch v := value.(type) {
	case Message:
		if _, foreign := v.words.(verbatim); !foreign {
			return l.Say(v)
		}
	case error:
		return l.Say(Of(v))
	}
	return l.keepDirection(plain(value))
}

func (l *Language) keepDirection(text string) string {
	if !l.RightToLeft() || text == "" || allDigits(text) {
		return text
	}
	return isolate(text)
}

func plain(value any) string {
	if fraction, is := value.(float64); is {
		return strconv.FormatFloat(fraction, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// Number gives a decimal numeral the language's separators. It leaves any other text alone.
func (l *Language) Number(numeral string) string {
	size := strings.TrimPrefix(numeral, "-")
	whole, fraction, hasFraction := strings.Cut(size, ".")
	if !allDigits(whole) || hasFraction && !allDigits(fraction) {
		return numeral
	}
	var text strings.Builder
	text.WriteString(numeral[:len(numeral)-len(size)])
	for i, digit := range whole {
		if i > 0 && (len(whole)-i)%3 == 0 && len(whole) >= l.GroupFrom {
			text.WriteString(l.Group)
		}
		text.WriteRune(digit)
	}
	if hasFraction {
		text.WriteString(l.Decimal + fraction)
	}
	return text.String()
}

// form chooses the wording of a plural. All but whole numbers take the form "other".
func (l *Language) form(forms map[string][]Part, numeral string) []Part {
	if form, has := forms["="+numeral]; has {
		return form
	}
	if digits := strings.TrimPrefix(numeral, "-"); allDigits(digits) {
		// Of a long number, only the last digits matter.
		if len(digits) > 7 {
			digits = "1" + digits[len(digits)-6:]
		}
		n, _ := strconv.Atoi(digits)
		if form, has := forms[l.pluralOf(n)]; has {
			return form
		}
	}
	return forms["other"]
}

func (l *Language) pluralOf(n int) string {
	switch {
	case l != English:
		return pluralIn(l.Tag, n)
	case n == 1:
		return "one"
	}
	return "other"
}
