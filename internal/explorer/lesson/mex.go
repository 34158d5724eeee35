package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxTakes = 6

// A pile is a heap in a game whose moves take only some numbers of stones.
type pile struct {
	Takes   []int
	Pile    int
	Caption phrase
}

type pileView struct {
	Takes []int `json:"takes"`
	// Nimbers has the value of each size, from none to the whole pile.
	Nimbers []int  `json:"nimbers"`
	Caption phrase `json:"caption"`
}

func (p *pile) build(namedPatterns) (any, error) {
	takes := slices.Compact(slices.Sorted(slices.Values(p.Takes)))
	if len(takes) < 1 || len(takes) > maxTakes || takes[0] < 1 || takes[len(takes)-1] > maxStones {
		return nil, fmt.Errorf("it needs from 1 to %d takes, each of 1 to %d stones", maxTakes, maxStones)
	}
	if p.Pile < 1 || p.Pile > maxStones {
		return nil, fmt.Errorf("the pile has from 1 to %d stones", maxStones)
	}
	written := make([]string, len(takes))
	for i, take := range takes {
		written[i] = strconv.Itoa(take)
	}
	values, err := nimbers("sub:"+strings.Join(written, ","), p.Pile)
	return pileView{takes, values, p.Caption}, err
}
