package kernel

const (
	narrowOnes = 0x0001_0001_0001_0001
	wideOnes   = 0x0000_0001_0000_0001
)

// An eight is the words of eight lanes, narrow or wide.
type eight interface{ [2]uint64 | [4]uint64 }

func lanesGo[E eight]() laneRoutines {
	return laneRoutines{addCellsGo[E], accumulateGo[E], addTapsGo, markGo[E]}
}

func addCellsGo[E eight](outBytes, sumBytes, cells []byte, spread []uint64) {
	words, out, sums := len(*new(E)), wordsOf(outBytes), wordsOf(sumBytes)
	for i, some := range cells {
		to, from, added := out[i*words:][:words], sums[i*words:][:words], spread[int(some)*words:][:words]
		for n := 0; n < words; n += 2 {
			to[n], to[n+1] = from[n]+added[n], from[n+1]+added[n+1]
		}
	}
}

func accumulateGo[E eight](outBytes, cells []byte, running, totals []uint64) {
	words, out, total := len(*new(E)), wordsOf(outBytes), uint64(0)
	for i, some := range cells {
		to, added := out[i*words:][:words], running[int(some)*words:][:words]
		for n := 0; n < words; n += 2 {
			to[n], to[n+1] = total+added[n], total+added[n+1]
		}
		total += totals[some]
	}
}

func addTapsGo(out, counts, sums []uint64, taps []tap) {
	row := func(t tap) []uint64 { return wordsOf(bytesOf(sums)[t[tapOffset]:]) }
	var weight uint64
	for last := len(taps) - 1; last >= 0; last-- {
		if taps[last][tapWeight] != 0 {
			weight = uint64(taps[last][tapWeight])
		}
		from, a := counts[:len(out)], row(taps[last])[:len(out)]
		if last > 0 && taps[last-1][tapWeight] == 0 { // two at once halve the stores
			last--
			b := row(taps[last])[:len(out)]
			for i := range out {
				out[i] = from[i] + weight*(a[i]+b[i])
			}
		} else {
			for i := range out {
				out[i] = from[i] + weight*a[i]
			}
		}
		counts = out
	}
}

func markGo[E eight](cells, counts, thresholds []uint64) {
	// Multiplying by gather moves the lanes' top bits to the top of the word.
	words, tops, gather := len(*new(E)), uint64(narrowOnes<<15), uint64(1|1<<15|1<<30|1<<45)
	if words == 4 {
		tops, gather = wideOnes<<31, 1|1<<31
	}
	clear(cells)
	for marks := bytesOf(cells); len(thresholds) >= 2; thresholds = thresholds[2:] {
		reaches, passes := thresholds[0], thresholds[1]
		inside := func(word uint64) byte {
			return byte((word + reaches) &^ (word + passes) & tops * gather >> (64 - 8/words))
		}
		for i := range marks {
			some := counts[i*words:][:words]
			marks[i] |= inside(some[0]) | inside(some[1])<<(8/words)
			if words == 4 {
				marks[i] |= inside(some[words-2])<<4 | inside(some[words-1])<<6
			}
		}
	}
}
