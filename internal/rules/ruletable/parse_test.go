package ruletable

import (
	"errors"
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/conway/internal/base/colour"
)

const (
	tableHead = "@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:"
	plainHead = tableHead + "none\n"

	// treeHead and treeNodes are a rule in which a cell copies its northern neighbour.
	treeHead  = "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
	treeNodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"

	sample = `@RULE Sparks

Sparks run along a wire.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var any={0,1,2,3}
var spark={2,3}
1,spark,1,0,0,0,0,0,0,spark
2100000001
3,any,0,0,0,0,0,0,0,0

@COLORS
1 10 20 30
`
)

func cnesw(c, n, e, s, w uint8) *Neighbours {
	return &Neighbours{centre: c, north: n, east: e, south: s, west: w}
}

func TestMeaning(t *testing.T) {
	for _, c := range []struct {
		name, text string
		cells      *Neighbours
		want       uint8
	}{
		{"no match changes nothing", plainHead + "0,1,0,0,0,2", cnesw(3, 1, 0, 0, 0), 3},
		{"the first match wins", plainHead + "0,{1,2},0,0,0,2\n0,1,0,0,0,3", cnesw(0, 1, 0, 0, 0), 2},
		{"a repeated variable has one value", plainHead + "var a={1,2}\n0,a,a,0,0,3", cnesw(0, 1, 2, 0, 0), 0},
		{"inline sets are independent", plainHead + "0,{1, 2},{1,2},0,0,3", cnesw(0, 1, 2, 0, 0), 3},
		{"variables nest", plainHead + "var a={1}\nvar b={a,2}\n0,b,0,0,0,b", cnesw(0, 1, 0, 0, 0), 1},
		{"a variable of one state is an output", plainHead + "var a={3}\n0,1,0,0,0,a", cnesw(0, 1, 0, 0, 0), 3},
		{"a variable is redefined", plainHead + "var a={1}\n0,a,0,0,0,2\nvar a={3}\n0,a,0,0,0,1", cnesw(0, 3, 0, 0, 0), 1},
		{"names differ by case", plainHead + "var a={1}\nvar A={2}\n0,a,A,0,0,3", cnesw(0, 1, 2, 0, 0), 3},
		{"no equals sign", plainHead + "var a {1,3}\n0,a,0,0,0,2", cnesw(0, 3, 0, 0, 0), 2},
		{"a remark without #", plainHead + "0,1,0,0,0,2 birth", cnesw(0, 1, 0, 0, 0), 2},
		{"a remark after digits", plainHead + "010002 birth", cnesw(0, 1, 0, 0, 0), 2},
		{"values go in the order written", tableHead + "rotate4\nvar a={2,1}\n0,a,0,{1,2},0,a", cnesw(0, 1, 0, 2, 0), 2},
		{"permute gives each neighbour its own column", tableHead + "permute\n0,{1,2},1,0,0,3", cnesw(0, 1, 0, 0, 2), 3},
		{"permute uses no column twice", tableHead + "permute\n0,{1,2},1,0,0,3", cnesw(0, 2, 0, 0, 2), 0},
		{"a tree", treeHead + treeNodes, cnesw(0, 1, 0, 0, 0), 1},
		{"a bare tree", treeHead[len("@TREE"):] + treeNodes, cnesw(1, 0, 1, 1, 1), 0},
		{"a bare table", "# signals\n" + plainHead[len("@RULE Test\n@TABLE"):] + "010002", cnesw(0, 1, 0, 0, 0), 2},
		{"the first of table and tree", plainHead + "010002\n" + treeHead + treeNodes, cnesw(0, 1, 0, 0, 0), 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := mustParse(t, c.text).Next(c.cells); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}

func TestErrors(t *testing.T) {
	huge := "n_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={" + statesBelow(256) + "}\nvar b={a}\nvar c={a}\n"
	for text, want := range map[string]string{
		"@TABLE\nn_states:257":                                `line 2: n_states must be a number from 2 to 256, not "257"`,
		"@TABLE\nneighborhood:Margolus":                       `line 2: unknown neighborhood "Margolus"; the choices are Moore,`,
		"@TABLE\nstates:3":                                    `line 2: unknown setting "states"`,
		"@TABLE\nn_states:2\n\n010001":                        "line 4: the table must set neighborhood",
		"@RULE Empty\n@TABLE":                                 "line 2: the table must set n_states",
		tableHead + "rotate8":                                 `line 5: the vonNeumann neighborhood has no symmetry "rotate8"`,
		plainHead + "010002\nsymmetries:rotate4":              "line 7: symmetries cannot change",
		plainHead + "0,1,0,0,2":                               "line 6: a transition in the vonNeumann neighborhood has 6 entries, not 5",
		plainHead + "0,1,0,0,0,2,3":                           "has 6 entries, not 7",
		plainHead + "0100023":                                 "has 6 entries, not 7",
		plainHead + "0,4,0,0,0,2":                             "line 6: there is no state 4: n_states is 4",
		plainHead + "0,x,0,0,0,2":                             `line 6: "x" is neither a state nor a variable`,
		plainHead + "var a={1,2}\n0,1,0,0,0,a":                "line 7: the new state a must be one state",
		plainHead + "var a={1,2":                              "line 6: the braces of a set do not match",
		plainHead + "var a={}":                                "line 6: a set needs at least one state",
		plainHead + "var a":                                   "line 6: a variable is written like",
		strings.Replace(plainHead, "4", "11", 1) + "010002":   "line 6: a transition needs commas",
		huge + "a,a,b,b,c,c,0,0,0,1":                          "line 7: the table passes the limit of 1048576 transitions",
		"@TREE\nnum_neighbors=6":                              "line 2: num_neighbors must be 4 or 8",
		"@TREE\n1 0 0":                                        "line 2: the tree must set num_states",
		treeHead:                                              "line 4: the tree has no nodes",
		treeHead + "1 0 2":                                    `line 5: a state must be a number from 0 to 1, not "2"`,
		treeHead + "1 0":                                      "line 5: a node has 3 numbers",
		treeHead + "2 0 0":                                    "line 5: the first node must have depth 1",
		treeHead + "1 0 0\n2 0 1":                             "line 6: an earlier node must be a number from 0 to 0",
		treeHead + "1 0 0\n3 0 0":                             "line 6: a node of depth 3 cannot lead to node 0, of depth 1",
		treeHead + "1 0 0\n2 0 0":                             "line 6: the tree has 2 nodes, but num_nodes is 9",
		treeHead + strings.Repeat("1 0 0\n", 9):               "line 13: the last node is the root",
		treeHead + "1 0 0\nnum_states=3":                      "line 6: num_states cannot be set after the first node",
		strings.ReplaceAll(plainHead, "\n", "\r") + "0,9,0,0": "line 6: ",
	} {
		if _, err := Parse("Test", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.120q: got %v, want %s", text, err, want)
		}
	}
}

func statesBelow(n int) string {
	states := make([]string, n)
	for i := range states {
		states[i] = fmt.Sprint(i)
	}
	return strings.Join(states, ",")
}

func TestNoTransitions(t *testing.T) {
	for _, text := range []string{"", "<html>Not found</html>", "@RULE Shared\n@COLORS\n1 2 3 4", "@RULE One\n@RULE Two\n" + treeHead + treeNodes} {
		if _, err := Parse("Test", []byte(text)); !errors.Is(err, ErrNoTransitions) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := mustParse(t, sample)
	if want.Name != "Sparks" || want.Description != "Sparks run along a wire." || want.States != 4 || want.Shape != Moore {
		t.Fatalf("got %+v", want)
	}
	for _, change := range [][]string{
		{"\n", "\r\n"},
		{"\n", "\r"},
		{"\n", "  \n\t"},
		{"\n", "\n\u00a0"},
		{",", " ,\t", ":", " : ", "=", " = "},
		{"}\n", "} # a set\n", "@TABLE", "@TABLE # here", "01\n", "01# fades\n"},
		{"@TABLE", "@table", "n_states", "N_States", "Moore", "moore", "permute", "Permute", "var ", "VAR\t"},
		{"neighborhood", "neighbourhood", "@COLORS", "@COLOURS"},
		{"@RULE", "Code: Select all\n@RULE", "@COLORS", "@ICONS\ncircles\n@Later\n1 2 3 4\n@COLORS"},
	} {
		got := mustParse(t, strings.NewReplacer(change...).Replace(sample))
		got.File, got.icons = want.File, want.icons // they keep the spelling
		if !reflect.DeepEqual(got, want) {
			t.Errorf("after %q: got %+v", change, got)
		}
	}
}

func TestColours(t *testing.T) {
	for lines, want := range map[string][]color.RGBA{
		"":                                   nil,
		"9 1 2 3\nred":                       nil,
		"0 0 0 16 night\n2 1 2 3, pale":      colour.Hexes(0x000010, 0xff0000, 0x010203, 0xffff00),
		"0 0 255 254 0 1 blue to red":        colour.Hexes(0x303030, 0x0000ff, 0x7f0080, 0xfe0001),
		"0 0 0 2 2 2\n3 9 9 9 (2 or 3 left)": colour.Hexes(0x303030, 0x000000, 0x010101, 0x090909),
	} {
		if got := mustParse(t, plainHead+"@COLORS\n"+lines).Colours; !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", lines, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(treeHead + treeNodes)
	f.Add(randomTable(seeded(1), Hexagonal, permute, 3, 4))
	f.Fuzz(func(t *testing.T, text string) {
		table, err := Parse("Fuzz", []byte(text))
		if err != nil {
			if !errors.Is(err, ErrNoTransitions) && !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("the error has no line: %v", err)
			}
			return
		}
		for _, n := range randomNeighbours(seeded(1), table.States, 50) {
			if state := table.Next(&n); int(state) >= table.States {
				t.Fatalf("%v becomes %d, of %d states", n, state, table.States)
			}
		}
		if splitSections(text).kind == "@TABLE" {
			agreeWithPlainSearch(t, text, 20)
		}
	})
}
