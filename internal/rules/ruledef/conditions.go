package ruledef

import (
	"slices"
	"strconv"
	"strings"
)

// Letters returns those that may follow a count in a rule with these neighbours.
func (b Block) Letters(count int) string {
	switch b {
	case Moore:
		return henselLetters(count)
	case Hexagonal:
		return hexagonalLetters(count)
	default:
		return ""
	}
}

// letter names the arrangement of the live cells among these neighbours. It is 0 if their count takes no letters.
func (b Block) letter(live Block) rune {
	switch b {
	case Moore:
		return henselLetter(live)
	case Hexagonal:
		return hexagonalLetter(live)
	default:
		return 0
	}
}

// A Condition is one term of a list such as 2-a34q: so many neighbours, in the arrangements that the letters name,
// or in all except those. Without letters it takes every arrangement.
type Condition struct {
	Count   int
	Except  bool
	Letters string
}

func (c Condition) String() string {
	if c.Except {
		return strconv.Itoa(c.Count) + "-" + c.Letters
	}
	return strconv.Itoa(c.Count) + c.Letters
}

// Allow lets the blocks with the given centre live if they meet the condition.
func (r *Local) Allow(centre Block, c Condition) {
	for block := range Block(Blocks) {
		counted := block&Centre == centre && (block&r.Neighbours).Count() == c.Count
		arranged := c.Letters == "" || strings.ContainsRune(c.Letters, r.Neighbours.letter(block)) != c.Except
		if counted && arranged {
			r.Lives[block] = true
		}
	}
}

// Conditions undoes Allow, with the shortest list.
func (r *Local) Conditions(centre Block) (conditions []Condition) {
	var living [9][]rune // the letters, by count
	for block := range Block(Blocks) {
		if block&Centre == centre && r.Lives[block] {
			count := (block & r.Neighbours).Count()
			living[count] = append(living[count], r.Neighbours.letter(block))
		}
	}
	for count, letters := range living {
		if letters == nil {
			continue
		}
		var with, without string
		for _, letter := range r.Neighbours.Letters(count) {
			if slices.Contains(letters, letter) {
				with += string(letter)
			} else {
				without += string(letter)
			}
		}
		c := Condition{Count: count}
		switch {
		case without == "":
		case len("-"+without) < len(with), r.Neighbours == Hexagonal && len(without) < len(with): // as each is usually written
			c.Except, c.Letters = true, without
		default:
			c.Letters = with
		}
		conditions = append(conditions, c)
	}
	return conditions
}
