package rule

import "testing"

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
