package say

import "strings"

// And returns a list such as "2, 3 and 4". Its items are values, as those of [Text] are.
func And[T any](items ...T) Message { return newList(items, (*Language).and) }

// Or returns a list such as "2, 3 or 4".
func Or[T any](items ...T) Message {
	return newList(items, func(l *Language, _ string) string { return l.Or })
}

// List returns a list such as "2, 3, 4".
func List[T any](items ...T) Message {
	return newList(items, func(l *Language, _ string) string { return l.Comma })
}

type list struct {
	items []any
	// before gives what stands before the last item.
	before func(l *Language, last string) string
}

func newList[T any](items []T, before func(*Language, string) string) Message {
	if len(items) == 0 {
		return Message{}
	}
	all := &list{before: before}
	for _, item := range items {
		all.items = append(all.items, item)
	}
	return Message{all}
}

func (all *list) in(l *Language) string {
	var text strings.Builder
	for i, item := range all.items {
		words := l.value(item)
		if i > 0 && i == len(all.items)-1 {
			text.WriteString(all.before(l, words))
		} else if i > 0 {
			text.WriteString(l.Comma)
		}
		text.WriteString(words)
	}
	return text.String()
}

func (l *Language) and(last string) string {
	last = strings.TrimLeft(last, beginIsolate)
	if l.AndBeforeLatin != "" && last != "" && last[0] < 0x80 {
		return l.AndBeforeLatin
	}
	return l.And
}
