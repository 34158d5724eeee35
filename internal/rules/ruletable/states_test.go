package ruletable

import (
	"slices"
	"testing"
)

func englishNames(table *Table) (names []string) {
	for _, name := range table.StateNames() {
		names = append(names, name.String())
	}
	return names
}

func TestBuiltinStates(t *testing.T) {
	live := map[string][]uint8{"WireWorld": {1}, "BriansBrain": {1}, "LifeHistory": {1, 3, 5}, "Langtons-Ant": {2, 3, 4, 5, 6, 7, 8, 9}}
	for _, name := range BuiltinNames() {
		table, _ := Builtin(name)
		names := englishNames(table)
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != table.States {
			t.Errorf("%s has %d states, and the names %q", name, table.States, names)
		}
		if live[name] != nil && !slices.Equal(table.LiveStates(), live[name]) {
			t.Errorf("%s counts the states %v, want %v", name, table.LiveStates(), live[name])
		}
	}
}

func TestStatesOfAFile(t *testing.T) {
	// A wire takes a signal from a head to its north, and notices nothing else.
	const file = "@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n" +
		"var a={0,1,2,3}\nvar b=a\nvar c=a\nvar d=a\n1,a,b,c,d,2\n2,a,b,c,d,3\n3,1,a,b,c,1\n" +
		"@NAMES\n# a comment\n1   electron  tail \r\n2\n3 copper\n4 too many\n-1 too few\n"
	for name, want := range map[string][]string{
		"Signal":    {"", "electron tail", "", "copper"},
		"WireWorld": {"Empty", "Electron head", "Electron tail", "Wire"},
	} {
		table := mustParse(t, "@RULE "+name+"\n"+file)
		if !slices.Equal(englishNames(table), want) || !slices.Equal(table.LiveStates(), []uint8{1}) {
			t.Errorf("%s has the names %q, and counts %v", name, table.StateNames(), table.LiveStates())
		}
	}
}
