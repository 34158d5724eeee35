package languages_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/languages/source"
)

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	messages, err := source.Messages(os.DirFS("../../.."))
	if err != nil || len(messages) < 1000 {
		t.Fatalf("found %d messages: %v", len(messages), err)
	}
	for _, l := range languages.All()[1:] {
		translation, err := source.Open(l.Tag)
		if err != nil {
			t.Fatal(err)
		}
		var missing []string
		for _, m := range messages {
			if translation.Of(m) == "" {
				missing = append(missing, m.Key)
			} else if err := m.Check(translation.Of(m), l); err != nil {
				t.Errorf("%s, %q: %v", l.Tag, m.Key, err)
			}
		}
		const tool = "go run ./internal/explorer/languages/tool"
		if missing != nil {
			t.Errorf("%s lacks %d messages, such as %q; see %s missing %[1]s", l.Tag, len(missing), missing[0], tool)
		}
		if stale := translation.Prune(messages); stale != nil {
			t.Errorf("%s has %d messages that are gone, such as %q; run %s prune %[1]s", l.Tag, len(stale), stale[0], tool)
		}
	}
}

func TestEveryLanguageIsDescribedAsUnicodeHasIt(t *testing.T) {
	for _, l := range languages.All() {
		tag, err := language.Parse(l.Tag)
		if err != nil || tag.String() != l.Tag {
			t.Errorf("the folder %s should be named %v (%v)", l.Tag, tag, err)
		}
		needed := map[string]string{"name": l.Name, "comma": l.Comma, "and": l.And, "or": l.Or}
		for _, field := range slices.Sorted(maps.Keys(needed)) {
			if needed[field] == "" {
				t.Errorf("%s has no %q", l.Tag, field)
			}
		}
		if l.Direction != "ltr" && l.Direction != "rtl" || !slices.Contains(l.Plurals, "other") {
			t.Errorf("%s has the direction %q and the plurals %q", l.Tag, l.Direction, l.Plurals)
		}
		want := message.NewPrinter(tag).Sprintf("%.1f", 12345.5)
		if got := l.Number("12345.5"); got != want && strings.HasPrefix(want, "12") {
			t.Errorf("%s writes %q, want %q", l.Tag, got, want)
		}
	}
}
