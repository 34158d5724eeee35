// Package mcell translates the games of Mirek's Cellebration, each of which has its own way of writing a rule.
package mcell

import (
	"errors"
	"strconv"
	"strings"

	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/base/say"
)

// A Rule is one of MCell's, as package rule reads it.
type Rule struct {
	Text string
	// File, unless empty, is the rule file that Text names.
	File string
	// Renumbered gives the states that have another number here.
	Renumbered map[int]int
	// HasWalls is set if states above 1 are walls, which the rule here lacks. In other rules of two states they are ages.
	HasWalls bool
	// ReadsEdges is set if MCell does not take what lies outside a plane for state 0.
	ReadsEdges bool
}

// Translate reads the #RULE of a #GAME.
func Translate(game, text string) (Rule, error) {
	is := func(names ...string) bool { return prose.NameMatches(game, names...) }
	var translate func(string) (Rule, error)
	switch {
	case is("", "Life", "Generations", "Larger than Life"):
		return Rule{Text: text}, nil
	case is("Vote for Life", "Vote"):
		translate = vote
	case is("Weighted Life"):
		translate = weightedLife
	case is("General binary"):
		translate = generalBinary
	case is("Margolus"):
		translate = margolus
	case is("Cyclic CA"):
		translate = cyclic
	case is("Rules table"):
		translate = rulesTable
	case is("Weighted Generations"):
		translate = weightedGenerations
	case is("Neumann binary"):
		translate = neumannBinary
	default:
		return Rule{}, say.Errorf("MCell's game %.40q is not supported", game)
	}
	r, err := translate(strings.Join(strings.Fields(text), ""))
	if errors.Is(err, errSyntax) || text == "" {
		return r, say.Errorf("%.60q is not a rule of MCell's game %.40q", text, game)
	}
	return r, err
}

var errSyntax = errors.New("not a rule of the game")

const (
	maxStates = 256
	// maxNumber is above any weight or sum that MCell allows.
	maxNumber = 1000
)

// numbers reads a list of numbers from 0 to at most, which may be empty.
func numbers(text, separator string, most int) (list []int, err error) {
	if text == "" {
		return nil, nil
	}
	for word := range strings.SplitSeq(text, separator) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > most {
			return nil, errSyntax
		}
		list = append(list, n)
	}
	return list, nil
}

// fields holds the values of a rule such as "NW1,RS2,RS3" under their keys.
type fields map[string][]string

// parseFields gives each word to the first of the keys that it starts with.
func parseFields(text, separator string, keys ...string) (fields, error) {
	f := fields{}
words:
	for word := range strings.SplitSeq(strings.TrimSuffix(text, separator), separator) {
		for _, key := range keys {
			if len(word) >= len(key) && strings.EqualFold(word[:len(key)], key) {
				f[key] = append(f[key], word[len(key):])
				continue words
			}
		}
		return nil, errSyntax
	}
	return f, nil
}

func (f fields) list(key string) ([]int, error) {
	return numbers(strings.Join(f[key], ";"), ";", maxNumber)
}

// number gives the usual value if the key is missing.
func (f fields) number(key string, usual, least, most int) (int, error) {
	if f[key] == nil {
		return usual, nil
	}
	n, err := strconv.Atoi(f[key][len(f[key])-1])
	if err != nil || n < least || n > most {
		return usual, errSyntax
	}
	return n, nil
}

// states takes fewer than 2 to mean 2.
func (f fields) states(key string) (int, error) {
	n, err := f.number(key, 2, 0, maxStates)
	return max(n, 2), err
}
