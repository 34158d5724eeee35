package source_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages/source"
)

func find(name, text string) ([]source.Message, error) {
	if strings.HasSuffix(name, ".go") {
		text = "package a\nvar _ = []any{" + text + "}"
	}
	return source.Messages(fstest.MapFS{name: {Data: []byte(text)}})
}

func TestMessagesAreFound(t *testing.T) {
	for _, c := range []struct {
		file, text string
		want       []string
	}{
		{"a.js", "f(t(\"One\"), t(\"One\"), ...rich(\n'Say \"two\"' +\n\" more\", {}), a.t(x), split(y))", []string{"One", `Say "two" more`}},
		{"a.js", "// t(x)\n/** @type {string} */ const a = t(\"Go::a verb\");\n * t(y)", []string{"Go"}},
		{"a.go", `say.Text("A {n}"+"!", "n", 1), say.Errorf("%s: %w", a, b), say.Errorf("%.9q is 5%% of %d", a, b)`, []string{"A {n}!", "{1} is 5% of {2}"}},
	} {
		messages, err := find(c.file, c.text)
		var got []string
		for _, m := range messages {
			got = append(got, m.English)
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s has %q, %v", c.text, got, err)
		}
	}
}

func TestFaultyCallsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"a.js", "\n f(t(name))", "a.js:2: the key is not a literal"},
		{"a.js", " t(`${a} b`)", "not a literal"},
		{"a.js", ` t("a" + b)`, "not a literal"},
		{"a.js", ` t("{n, plural, other {#}}")`, "must be closed, and have the forms [one other]"},
		{"a.go", `say.Text(name)`, "a.go:2: the key is not a literal"},
		{"a.go", `say.Text("{n}", "m", 1)`, "no value is given for {n}"},
		{"a.go", `say.Errorf("%d by %[1]d", n)`, "each argument once"},
	} {
		if _, err := find(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestTranslationsAreChecked(t *testing.T) {
	m := source.Message{English: "<b>{name}</b> has {n, plural, one {# cell} other {# cells}} ({english})"}
	hebrew := &say.Language{Plurals: []string{"one", "two", "other"}}
	for translation, want := range map[string]string{
		"<b>{name}</b> {n, number}":                                   "",
		"<b>{name}</b> {n, plural, =0 {a} one {b} two {c} other {#}}": "",
		"<b>{name}</b> {n, plural, one {b} other {#}}":                "the forms [one two other]",
		"<b>{name}</b> {n, plural, one {b} two {c} other {#}":         "must be closed",
		"<b>{name}</b> {n,number}":                                    "not spelt",
		"<b>{name}</b> {n}":                                           "write {n, number}",
		"<b>name</b> {n, number}":                                     "lacks {name}",
		"<b>{name}</b> {n, number} {m}":                               "has no {m}",
		"{name} {n, number}":                                          "tags",
		"<b>⟦{name}</b> {n, number}":                                  "needs its ⟧",
		" ":                                                           "empty",
	} {
		err := m.Check(translation, hebrew)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", translation, err, want)
		}
	}
}
