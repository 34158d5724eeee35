package mcell

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/conway/internal/base/say"
)

// These games have rules that can be spelt in another notation.

// vote lists the counts, the cell itself included, that leave a cell alive.
func vote(text string) (Rule, error) {
	if strings.Trim(text, "0123456789,/") != "" {
		return Rule{}, errSyntax
	}
	birth, survival := "B", "/S"
	for count := range 9 {
		if strings.Contains(text, strconv.Itoa(count)) {
			birth += strconv.Itoa(count)
		}
		if strings.Contains(text, strconv.Itoa(count+1)) {
			survival += strconv.Itoa(count)
		}
	}
	return Rule{Text: birth + survival}, nil
}

// A block is 3×3 cells in reading order, each 0 or 1.
type block [9]int

const middle = 4

// mapRule spells any rule of adjacent cells, in which a cell that dies may pass through more states.
func mapRule(states int, lives func(block) bool) Rule {
	var table [512 / 8]byte
	for entry := range 512 {
		var cells block
		for i := range cells {
			cells[i] = entry >> (8 - i) & 1
		}
		if lives(cells) {
			table[entry/8] |= 0x80 >> (entry % 8)
		}
	}
	text := "MAP" + base64.RawStdEncoding.EncodeToString(table[:])
	if states > 2 {
		text += "/" + strconv.Itoa(states)
	}
	return Rule{Text: text}
}

// weightedLife gives each cell of the block a weight, and lists the sums for survival and birth.
func weightedLife(text string) (Rule, error) {
	places := []string{"NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE"}
	f, err := parseFields(text, ",", append([]string{"HI", "RS", "RB"}, places...)...)
	states, statesErr := f.states("HI")
	survival, survivalErr := f.list("RS")
	birth, birthErr := f.list("RB")
	err = errors.Join(err, statesErr, survivalErr, birthErr)
	weights := block{1, 1, 1, 1, 0, 1, 1, 1, 1}
	for i, place := range places {
		weight, weightErr := f.number(place, weights[i], -maxNumber, maxNumber)
		weights[i], err = weight, errors.Join(err, weightErr)
	}
	return mapRule(states, func(cells block) bool {
		sum := 0
		for i, cell := range cells {
			sum += cell * weights[i]
		}
		if cells[middle] == 1 {
			return slices.Contains(survival, max(sum, 0))
		}
		return sum > 0 && slices.Contains(birth, sum)
	}), err
}

// generalBinary lists the outcomes for all sets of neighbours, whose bits run clockwise from the north.
func generalBinary(text string) (Rule, error) {
	f, err := parseFields(text, ",", "C", "NM", "NN", "S", "B")
	states, statesErr := f.states("C")
	survival, survivalErr := expandRuns(strings.Join(f["S"], ""))
	birth, birthErr := expandRuns(strings.Join(f["B"], ""))
	clockwise := []int{1, 2, 5, 8, 7, 6, 3, 0}
	if f["NN"] != nil {
		clockwise = []int{1, 5, 7, 3}
	}
	return mapRule(states, func(cells block) bool {
		entry := 0
		for bit, place := range clockwise {
			entry |= cells[place] << bit
		}
		if cells[middle] == 1 {
			return survival[entry]
		}
		return birth[entry]
	}), errors.Join(err, statesErr, survivalErr, birthErr)
}

// expandRuns reads a list such as 3ab2a, in which b is true.
func expandRuns(text string) (outcomes [256]bool, err error) {
	at, count := 0, 0
	for _, r := range text {
		switch {
		case '0' <= r && r <= '9' && count < len(outcomes):
			count = 10*count + int(r-'0')
		case (r == 'a' || r == 'b') && at+max(count, 1) <= len(outcomes):
			for range max(count, 1) {
				outcomes[at] = r == 'b'
				at++
			}
			count = 0
		default:
			return outcomes, errSyntax
		}
	}
	return outcomes, nil
}

func margolus(text string) (Rule, error) {
	list, found := strings.CutPrefix(text, "MS,D")
	blocks, err := numbers(list, ";", 15)
	if !found || err != nil || len(blocks) != 16 {
		return Rule{}, errSyntax
	}
	return Rule{Text: "M" + strings.ReplaceAll(list, ";", ","), HasWalls: true}, nil
}

// cyclic moves a cell on to the next state once enough of its neighbours are in that one.
// In the Greenberg–Hastings model only state 0 waits for them, which makes it Larger than Life without survival.
func cyclic(text string) (Rule, error) {
	f, err := parseFields(text, "/", "R", "T", "C", "NM", "NN", "GH")
	reach, reachErr := f.number("R", 1, 1, 10)
	states, statesErr := f.states("C")
	neighbours, shape := 4*reach*(reach+1), "NM"
	if f["NN"] != nil {
		neighbours, shape = neighbours/2, "NN"
	}
	threshold, thresholdErr := f.number("T", 3, 1, neighbours)
	larger := func(survival string) Rule {
		text := fmt.Sprintf("R%d,C%d,M1,S%s,B%d..%d,%s", reach, states, survival, threshold, neighbours, shape)
		return Rule{Text: text, ReadsEdges: f["GH"] == nil}
	}
	switch err = errors.Join(err, reachErr, statesErr, thresholdErr); {
	case err != nil:
		return Rule{}, err
	case f["GH"] != nil:
		return larger("0..0"), nil
	case states == 2: // a live cell dies if enough of its neighbours are dead
		return larger(fmt.Sprintf("%d..%d", neighbours-threshold+2, neighbours+1)), nil
	case reach == 1:
		return cyclicTable(text, states, neighbours, threshold), nil
	}
	return Rule{}, say.Error("MCell's game Cyclic CA is supported only at range 1, with two states, or as the Greenberg–Hastings model")
}
