package mcell

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// These games need a rule file.

// ruleFile names a rule after its game and text, so that two rules do not share a name.
func ruleFile(game, text, transitions string) Rule {
	name := fmt.Sprintf("MCell-%s-%08x", strings.ReplaceAll(game, " ", "-"), crc32.ChecksumIEEE([]byte(text)))
	return Rule{Text: name, File: fmt.Sprintf("@RULE %s\nMCell: %s, %.300s\n%s", name, game, text, transitions)}
}

// A tally is a rule that adds up a score for each neighbour.
type tally struct {
	states int
	// neighbours is 8 for NW, NE, SW, SE, N, W, E and S, or 4 for the last four of those.
	neighbours int
	score      func(neighbour, state int) int
	next       func(state, sum int) int
}

// tree writes a node for each sum that the neighbours so far can have.
func (t tally) tree() string {
	var lines []string
	written := map[[2]int]int{}
	var node func(neighbour, sum int) int
	node = func(neighbour, sum int) int {
		if number, found := written[[2]int{neighbour, sum}]; found {
			return number
		}
		line := fmt.Append(nil, t.neighbours-neighbour+1)
		for state := range t.states {
			if neighbour == t.neighbours {
				line = fmt.Append(line, " ", t.next(state, sum))
			} else {
				line = fmt.Append(line, " ", node(neighbour+1, sum+t.score(neighbour, state)))
			}
		}
		written[[2]int{neighbour, sum}] = len(lines)
		lines = append(lines, string(line))
		return len(lines) - 1
	}
	node(0, 0)
	return fmt.Sprintf("@TREE\nnum_states=%d\nnum_neighbors=%d\nnum_nodes=%d\n%s\n", t.states, t.neighbours, len(lines), strings.Join(lines, "\n"))
}

// These tables are rules that have names here.
const (
	lifeTable      = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1"
	historyTable   = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2"
	wireWorldTable = "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3"
)

// rulesTable has three settings, and then for each state its next one with 0 to 9 firing cells in its neighbourhood.
func rulesTable(text string) (Rule, error) {
	switch {
	case text == lifeTable:
		return Rule{Text: "B3/S23"}, nil
	case text == wireWorldTable:
		return Rule{Text: "WireWorld"}, nil
	case text == historyTable:
		return Rule{Text: "LifeHistory"}, nil
	case strings.HasPrefix(text, historyTable+","): // Brice Due's extension, which Golly reads as LifeHistory too
		return Rule{Text: "LifeHistory", Renumbered: map[int]int{3: 5, 5: 3, 8: 4}}, nil
	}
	const settings, counts = 3, 10
	list, err := numbers(strings.TrimSuffix(text, ","), ",", maxStates-1)
	if err != nil || len(list) <= settings || len(list) > settings+counts*maxStates {
		return Rule{}, errSyntax
	}
	isVonNeumann, countsCentre, oddStatesFire, table := list[0] == 2, list[1] == 1, list[2] == 1, list[settings:]
	table[0] = 0
	t := tally{states: max((len(table)+counts-1)/counts, slices.Max(table)+1, 2), neighbours: 8}
	if isVonNeumann {
		t.neighbours = 4
	}
	table = append(table, make([]int, counts*t.states-len(table))...)
	t.score = func(_, state int) int {
		if state == 1 || oddStatesFire {
			return state & 1
		}
		return 0
	}
	t.next = func(state, sum int) int {
		if countsCentre {
			sum += t.score(0, state)
		}
		return table[counts*state+sum]
	}
	return ruleFile("Rules table", text, t.tree()), nil
}

// weightedGenerations scores a neighbour by the weight of its state times that of its place.
func weightedGenerations(text string) (Rule, error) {
	const mostStates, mostWeight = 16, 10
	f, err := parseFields(text, ",", "WeightedGen", "C", "SW", "PW", "RS", "RB")
	states, statesErr := f.number("C", 2, 2, mostStates)
	ofState, stateErr := f.list("SW")
	ofPlace, placeErr := f.list("PW")
	survival, survivalErr := f.list("RS")
	birth, birthErr := f.list("RB")
	err = errors.Join(err, statesErr, stateErr, placeErr, survivalErr, birthErr)
	if err != nil || len(ofState) < states || len(ofPlace) != 8 || max(slices.Max(ofState), slices.Max(ofPlace)) > mostWeight {
		return Rule{}, errSyntax
	}
	inReadingOrder := []int{0, 2, 5, 7, 1, 3, 4, 6}
	t := tally{states: states, neighbours: 8}
	t.score = func(neighbour, state int) int { return ofPlace[inReadingOrder[neighbour]] * ofState[state] }
	t.next = func(state, sum int) int {
		switch {
		case state == 0 && slices.Contains(birth, sum), state == 1 && slices.Contains(survival, sum):
			return 1
		case state == 0:
			return 0
		}
		return (state + 1) % states
	}
	return ruleFile("Weighted Generations", text, t.tree()), nil
}

// neumannBinary has the number of states, and then the next state for each centre, north, east, south and west in turn.
func neumannBinary(text string) (Rule, error) {
	digits, err := numbers(text, "", 4)
	if err != nil || len(digits) < 2 || digits[0] < 2 || slices.Max(digits[1:]) >= digits[0] {
		return Rule{}, errSyntax
	}
	n, table := digits[0], digits[1:]
	north, east, south, west := n*n*n, n*n, n, 1
	if len(table) != n*n*north {
		return Rule{}, errSyntax
	}
	t := tally{states: n, neighbours: 4}
	t.score = func(neighbour, state int) int { return state * []int{north, west, east, south}[neighbour] }
	t.next = func(state, sum int) int { return table[state*n*north+sum] }
	return ruleFile("Neumann binary", text, t.tree()), nil
}

func cyclicTable(text string, states, neighbours, threshold int) Rule {
	var table strings.Builder
	shape := map[int]string{4: "vonNeumann", 8: "Moore"}[neighbours]
	fmt.Fprintf(&table, "@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:permute\n", states, shape)
	all, others := "0", ""
	for state := 1; state < states; state++ {
		all += fmt.Sprint(",", state)
	}
	for i := range neighbours - threshold {
		fmt.Fprintf(&table, "var any%d={%s}\n", i, all)
		others += fmt.Sprintf("any%d,", i)
	}
	for state := range states {
		next := (state + 1) % states
		fmt.Fprintf(&table, "%d,%s%s%d\n", state, strings.Repeat(fmt.Sprint(next, ","), threshold), others, next)
	}
	r := ruleFile("Cyclic CA", text, table.String())
	r.ReadsEdges = true
	return r
}
