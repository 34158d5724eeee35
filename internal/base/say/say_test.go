package say_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"strings"
	"testing"

	"example.com/conway/internal/base/say"
)

const cells = "{n, plural, =0 {No cell} one {# cell} other {# cells}}"

var hebrew = &say.Language{
	Tag: "he", Direction: "rtl", Group: ",", GroupFrom: 4, Decimal: ".", Comma: ", ", And: " ו", AndBeforeLatin: " ו־", Or: " או ",
	Messages: map[string]string{
		cells:                 "{n, plural, one {תא אחד} two {שני תאים} other {# תאים}}",
		"Rule {rule} at {x}.": "הכלל {rule} ב־{x}.",
		"line %d: %w":         "שורה {1}: {2}",
		"%.5q is bad":         "{1} שגוי",
		"%d rows":             "{1, plural, one {שורה} other {⟦#×1⟧ שורות}}",
		"Play::a game":        "משחק",
	},
}

// visible shows Unicode's isolates as brackets.
var visible = strings.NewReplacer("\u2068", "‹", "\u2066", "«", "\u2069", "›").Replace

func TestMessages(t *testing.T) {
	huge := new(big.Int).Exp(big.NewInt(10), big.NewInt(21), nil)
	bad := say.Errorf("%.5q is bad", "B9/S23/7")
	for _, c := range []struct {
		message         say.Message
		english, hebrew string
	}{
		{say.Text(cells, "n", 0), "No cell", "0 תאים"},
		{say.Text(cells, "n", 1), "1 cell", "תא אחד"},
		{say.Text(cells, "n", 2), "2 cells", "שני תאים"},
		{say.Text(cells, "n", 20), "20 cells", "20 תאים"},
		{say.Text(cells, "n", 1.5), "1.5 cells", "‹1.5› תאים"},
		{say.Text(cells, "n", huge.Add(huge, big.NewInt(1))), "1,000,000,000,000,000,000,001 cells", "‹1,000,000,000,000,000,000,001› תאים"},
		{say.Text("Rule {rule} at {x}.", "rule", "{x}#", "x", -3), "Rule {x}# at -3.", "הכלל ‹{x}#› ב־‹-3›."},
		{say.Text("Play::a game"), "Play", "משחק"},
		{say.Text("In {a|b}, #{n}::untranslated", "n", 1000), "In {a|b}, #1000", "‹In {a|b}, #1000›"},
		{say.And(2, 3, 4), "2, 3 and 4", "2, 3 ו־4"},
		{say.And[any](2, say.Text("Play::a game")), "2 and Play", "2 ומשחק"},
		{say.Or("a"), "a", "‹a›"},
		{say.Join(say.Text("Play::a game"), say.Verbatim(""), say.Verbatim("x")), "Play x", "משחק x"},
		{say.Of(say.Errorf("line %d: %w", 7, bad)), `line 7: "B9/S2" is bad`, `שורה 7: ‹"B9/S2"› שגוי`},
		{say.Of(fmt.Errorf("a.rle: %w", bad)), `a.rle: "B9/S2" is bad`, `a.rle: ‹"B9/S2"› שגוי`},
		{say.Of(say.Errorf("%s: %w", "a.rle", io.EOF)), "a.rle: EOF", "‹a.rle›: ‹EOF›"},
		{say.Of(say.Errorf("%d rows", 3000)), "3000 rows", "«‹3,000›×1› שורות"},
		{say.Of(say.Error("100% wrong")), "100% wrong", "‹100% wrong›"},
		{say.Of(say.Text(cells, "n", 2).Err()), "2 cells", "שני תאים"},
	} {
		if got := c.message.String(); got != c.english {
			t.Errorf("got %q, want %q", got, c.english)
		}
		if got := visible(hebrew.Say(c.message)); got != c.hebrew {
			t.Errorf("%q is %q, want %q", c.english, got, c.hebrew)
		}
	}
}

func TestErrorsWrapAsThoseOfFmtDo(t *testing.T) {
	path := &fs.PathError{Op: "open", Path: "a", Err: fs.ErrNotExist}
	both := hebrew.TranslateError(say.Errorf("%w; %w", io.EOF, say.Errorf("line %d: %w", 1, path)))
	if found, _ := errors.AsType[*fs.PathError](both); found != path || !errors.Is(both, io.EOF) {
		t.Errorf("%v has lost a cause", both)
	}
	if errors.Is(say.Errorf("%v", io.EOF), io.EOF) || errors.Is(say.Error("a"), say.Error("a")) {
		t.Error("an error passes for one that it does not wrap")
	}
}

func TestTranslateReachesEveryMessageAndChangesNoOriginal(t *testing.T) {
	type inner struct{ Embedded say.Message }
	type reply struct {
		inner
		Pointer *say.Message
		List    []say.Message
		Fields  map[string]any
		Nothing say.Message `json:",omitzero"`
		Number  *big.Int
	}
	play := say.Text("Play::a game")
	original := &reply{inner{play}, &play, []say.Message{play}, map[string]any{"a": [1]any{play}, "b": nil}, say.Message{}, big.NewInt(7)}
	const english = `{"Embedded":"Play","Pointer":"Play","List":["Play"],"Fields":{"a":["Play"],"b":null},"Number":7}`
	if got, _ := json.Marshal(hebrew.Translate(original)); string(got) != strings.ReplaceAll(english, "Play", "משחק") {
		t.Errorf("the translation is %s", got)
	}
	if got, _ := json.Marshal(original); string(got) != english {
		t.Errorf("the original is now %s", got)
	}
}

// FuzzTranslations holds that no catalogue can stop the service, and that text without syntax comes through whole.
func FuzzTranslations(f *testing.F) {
	for _, seed := range []string{cells, "{n, plural,", "{n, plural, one {{a|b}} other {", "}{", "{n, number}#"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, translation string) {
		l := &say.Language{Tag: "en", Messages: map[string]string{"{n}": translation}}
		got := l.Say(say.Text("{n}", "n", 1))
		if translation != "" && !strings.ContainsAny(translation, "{⟦⟧") && got != translation {
			t.Errorf("%q became %q", translation, got)
		}
	})
}
