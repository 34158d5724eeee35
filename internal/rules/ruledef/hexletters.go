package ruledef

// Paul Callahan named the arrangements of a hexagon's neighbours as chemists do those on a benzene ring:
// ortho, meta and para.

func hexagonalLetters(count int) string {
	if count < 2 || count > 4 {
		return ""
	}
	return "omp"
}

// hexagonalLetter names the arrangement of a block's six neighbours. Four take the letter of their two gaps.
func hexagonalLetter(block Block) rune {
	live := block & Hexagonal
	if live.Count() == 4 {
		live ^= Hexagonal
	}
	count := live.Count()
	if count != 2 && count != 3 {
		return 0
	}
	adjacent, opposite := pairsOnRing(live, 1), pairsOnRing(live, 3)
	switch {
	case adjacent == count-1:
		return 'o'
	case count == 2 && opposite > 0, count == 3 && adjacent == 0:
		return 'p'
	}
	return 'm'
}

// pairsOnRing counts a hexagon's live neighbours that have another so many places further clockwise.
func pairsOnRing(live Block, places int) (pairs int) {
	ring := [...]Block{N, E, SE, S, W, NW}
	for i, cell := range ring {
		if live&cell != 0 && live&ring[(i+places)%len(ring)] != 0 {
			pairs++
		}
	}
	return pairs
}
