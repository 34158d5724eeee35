package rule

import (
	"strings"
	"testing"
)

func TestEveryNameGivesItsRule(t *testing.T) {
	for _, known := range wellKnownRules() {
		if got, err := Parse(known.text); err != nil || got.String() != known.text || got.Name() != known.names[0] {
			t.Errorf("%s is spelt %v and named %q, with error %v", known.text, got, got.Name(), err)
		}
		for _, name := range known.names {
			got, err := Parse(name)
			isBuiltInTable := got.String() == "BriansBrain"
			if err != nil || got.String() != known.text && !isBuiltInTable {
				t.Errorf("%s is %v, with error %v; want %s", name, got, err, known.text)
			}
		}
	}
}

func TestNamesThatDifferOnlyInPunctuation(t *testing.T) {
	for name, want := range map[string]string{
		"HexLife": "B3o/S234-o6H", "hexlife": "B3o/S234-o6H", "Hex Life": "B2o3m56/S2-p4oH", "Conway.": "B3/S23", "conway++": "B3/S234c",
	} {
		if got, err := Parse(name); err != nil || got.String() != want {
			t.Errorf("%s is %v, with error %v; want %s", name, got, err, want)
		}
	}
	for name, want := range map[string]string{"hex-life": "different rules", "High|Life": "is neither"} {
		if got, err := Parse(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s is %v, with error %v; want an error with %q", name, got, err, want)
		}
	}
}
