package ruledef

import (
	"maps"
	"math/bits"
	"slices"
	"sync"
)

// henselShapes gives, for 1 to 4 neighbours, one arrangement for each of Alan Hensel's letters:
// bit 0 is north, and the bits go on clockwise. Five to seven neighbours take the letter of their gaps.
var henselShapes = [5]map[rune]uint8{
	1: {'c': 0b10, 'e': 0b1},
	2: {'a': 0b11, 'c': 0b1010, 'e': 0b101, 'i': 0b10001, 'k': 0b1001, 'n': 0b100010},
	3: {
		'a': 0b111, 'c': 0b101010, 'e': 0b10101, 'i': 0b1110, 'j': 0b1101,
		'k': 0b100101, 'n': 0b1011, 'q': 0b100011, 'r': 0b10011, 'y': 0b101001,
	},
	4: {
		'a': 0b1111, 'c': 0b10101010, 'e': 0b1010101, 'i': 0b11011, 'j': 0b110101, 'k': 0b101101, 'n': 0b101110,
		'q': 0b100111, 'r': 0b10111, 't': 0b111001, 'w': 0b110110, 'y': 0b101011, 'z': 0b110011,
	},
}

// henselLetters returns the letters that may follow a count, in alphabetical order.
func henselLetters(count int) string {
	if count > 8 {
		return ""
	}
	return string(slices.Sorted(maps.Keys(henselShapes[min(count, 8-count)])))
}

// henselLetter names the arrangement of a block's neighbours. It is 0 for none or all of them.
func henselLetter(block Block) rune { return lettersByBlock()[block&Moore] }

var lettersByBlock = sync.OnceValue(func() *[Blocks]rune {
	clockwise := []Block{N, NE, E, SE, S, SW, W, NW}
	var letters [Blocks]rune
	for count, shapes := range henselShapes {
		for letter, shape := range shapes {
			for symmetry := range 8 {
				ring := bits.RotateLeft8(shape, 2*symmetry)
				if symmetry >= 4 {
					ring = bits.RotateLeft8(bits.Reverse8(ring), 1)
				}
				var block Block
				for i, cell := range clockwise {
					block |= cell * Block(ring>>i&1)
				}
				letters[block] = letter
				if count < 4 {
					letters[block^Moore] = letter
				}
			}
		}
	}
	return &letters
})
