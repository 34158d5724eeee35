package hashlife

import "unsafe"

// A span says how far a result lies in the future.
type span bool

const (
	// full is the generations in which the rule reaches across a quarter of the square's side.
	full span = false
	// partial is the stride modulo that.
	partial span = true
)

// A frame holds the squares of one level that are being advanced, and their overlapping parts.
type frame struct {
	batch      []id
	claimed    [maxWidth]id
	nine, four stage
}

func (u *Universe) frame(level int) *frame {
	for len(u.frames) <= level {
		u.frames = append(u.frames, new(frame))
	}
	return u.frames[level]
}

// complete finds a stage's missing results.
//
// It returns false if it was interrupted. It then leaves its finished parts in u.pinned,
// where they survive a collection, so that starting again soon gets back to the same place.
func (u *Universe) complete(t *stage, level int, s span) bool {
	f, squares := u.frame(level), t.squares
	for rest := t.missing; len(rest) > 0; {
		some := rest[:min(len(rest), u.width)]
		rest = rest[len(some):]
		f.batch = u.claim(f.claimed[:], squares, some, s)
		if len(f.batch) > 0 && !u.advanceBatch(f, level, s) {
			for _, square := range f.batch {
				u.setResult(square, s, unknown)
			}
			u.pinned = append(u.pinned, squares...)
			return false
		}
	}
	nodes, results := u.table(), t.results[:len(squares)]
	if s == full {
		for _, i := range t.missing {
			results[i] = nodes.at(squares[i]).full
		}
	} else {
		for _, i := range t.missing {
			results[i] = u.result(squares[i], s)
		}
	}
	return true
}

// claim marks as pending those of some squares that have no result, and lists each of them once.
func (s *store) claim(batch, squares []id, some []int32, span span) []id {
	nodes, count := s.table(), 0
	if span == partial {
		for _, i := range some {
			square := squares[i]
			if s.result(square, span) == unknown {
				s.setResult(square, span, pending)
				batch[count] = square
				count++
			}
		}
		return batch[:count]
	}
	for _, i := range some {
		n := nodes.at(squares[i])
		lacks := lacking(n.full)
		n.full -= id(lacks) * (unknown - pending) // unknown becomes pending, and any other stays
		batch[count] = squares[i]
		count += lacks
	}
	return batch[:count]
}

// lacking is 1 for an unknown result, without a branch to mispredict.
func lacking(result id) int { return int((uint64(result) + 1) >> 32) }

func (s *store) result(square id, span span) id {
	switch {
	case span == full:
		return s.node(square).full
	case square == 0 || s.hasPartial.has(square):
		return s.node(square).partial
	}
	return unknown
}

func (s *store) setResult(square id, span span, result id) {
	switch {
	case span == full:
		s.node(square).full = result
	case result == unknown:
		s.hasPartial.remove(square)
	default:
		s.node(square).partial = result
		s.hasPartial.add(square)
	}
}

// advanceBatch sets the results of the frame's batch.
func (u *Universe) advanceBatch(f *frame, level int, s span) bool {
	n, ends := len(f.batch), &f.nine
	if u.interrupted(6 * n) {
		return false
	}
	f.nine.reset(9 * n)
	switch {
	case level == u.leafLevel+1 && s == full:
		u.stepAll(u.keysOf(f.batch), ends.squares, 1<<(u.leafLevel-1-u.kernel.ReachLevel))
	case level == u.leafLevel+1:
		u.stepAll(u.keysOf(f.batch), ends.squares, u.strideInLeaf)
	case s == partial && level-2 <= int(u.stride.TrailingZeroBits()):
		u.middles(u.keysOf(f.batch), ends, level)
	case u.halves(f, level, s):
		ends.reset(n)
		u.joinAll(groups[key](f.four.results, n), ends)
	default:
		return false
	}
	nodes, results := u.table(), ends.squares[:n]
	if s == full {
		for i, square := range f.batch {
			nodes.at(square).full = results[i]
		}
	} else {
		for i, square := range f.batch {
			u.setResult(square, s, results[i])
		}
	}
	return true
}

// halves finds the quarters of the batch's results, in two stages: from nine overlapping parts of each square,
// and then from four that are made of their results.
//
// For a partial result, the highest of its bits decides whether the first stage advances or only recentres,
// and the second stage takes the others. So one descent serves any number of generations.
func (u *Universe) halves(f *frame, level int, s span) bool {
	n, nine, four := len(f.batch), &f.nine, &f.four
	quarters := nine.squares[5*n:]
	straddling, middles := u.ninths(f.batch, nine), nine.results
	if s == partial && u.stride.Bit(level-3) == 0 {
		for i, quarter := range quarters {
			u.keys[5*n+i] = u.node(quarter).key
		}
		u.middles(u.keys[:9*n], nine, level-1)
		middles = nine.squares
	} else {
		u.joinAll(straddling, nine)
		nine.missing = appendMissing(nine.missing, nine.results, 5*n)
		if !u.complete(nine, level-1, full) {
			return false
		}
	}
	if !u.interrupted(5 * n) {
		four.reset(4 * n)
		u.joinAll(u.fourths(middles), four)
		if s == partial {
			four.missing = four.missing[:4*n]
			for i := range four.missing {
				four.missing[i] = int32(i)
			}
		}
		if u.complete(four, level-1, s) {
			return true
		}
	}
	u.pinned = append(u.pinned, nine.squares...)
	return false
}

func (u *Universe) keysOf(squares []id) []key {
	keys := u.keys[:len(squares)]
	for i, square := range squares {
		keys[i] = u.node(square).key
	}
	return keys
}

// ninths gives the nine overlapping parts of each square. It ends the stage with the four quarters and their results,
// and returns the keys of the five that straddle them (north, west, middle, east, south).
func (u *Universe) ninths(squares []id, t *stage) []key {
	nodes, n := u.table(), len(squares)
	quarters, results, keys := groups[key](t.squares[5*n:], n), groups[[4]id](t.results[5*n:], n), groups[[5]key](u.keys, n)
	for i, square := range squares {
		quarters[i] = nodes.at(square).key
	}
	u.prefetchNodes(t.squares[5*n:])
	for i := range quarters {
		q := (*[4]id)(unsafe.Pointer(&quarters[i]))
		nw, ne, sw, se := nodes.at(q[0]), nodes.at(q[1]), nodes.at(q[2]), nodes.at(q[3])
		k, r := &keys[i], &results[i]
		r[0], r[1], r[2], r[3] = nw.full, ne.full, sw.full, se.full
		upper, lower := between(nw.south, ne.south), between(sw.north, se.north)
		k[0] = key{between(nw.north, ne.north), upper}
		k[1] = key{nw.south, sw.north}
		k[2] = key{upper, lower}
		k[3] = key{ne.south, se.north}
		k[4] = key{lower, between(sw.south, se.south)}
	}
	return u.keys[:5*n]
}

// groups sees the start of an array as n groups of its values, whose bounds then need no checks.
func groups[Group, T any](array []T, n int) []Group {
	_ = array[:n*int(unsafe.Sizeof(*new(Group))/unsafe.Sizeof(*new(T)))]
	return unsafe.Slice((*Group)(unsafe.Pointer(unsafe.SliceData(array))), n)
}

// appendMissing lists the positions of the unknown results from first on.
func appendMissing(missing []int32, results []id, first int) []int32 {
	count, all := len(missing), missing[:len(results)]
	for i := first; i < len(results); i++ {
		all[count] = int32(i)
		count += lacking(results[i])
	}
	return all[:count]
}

// fourths returns the keys of four overlapping squares for every nine, which are given as ninths orders them.
func (u *Universe) fourths(nine []id) []key {
	n := len(nine) / 9
	fives, fours, groupsOfKeys := groups[[5]id](nine, n), groups[[4]id](nine[5*n:], n), groups[[4]key](u.keys, n)
	for i := range n {
		straddling, corners, keys := &fives[i], &fours[i], &groupsOfKeys[i]
		north, west, east, south := straddling[0], pairOf(straddling[1], straddling[2]), pairOf(straddling[2], straddling[3]), straddling[4]
		keys[0] = key{pairOf(corners[0], north), west}
		keys[1] = key{pairOf(north, corners[1]), east}
		keys[2] = key{west, pairOf(corners[2], south)}
		keys[3] = key{east, pairOf(south, corners[3])}
	}
	return u.keys[:4*n]
}

// middles finds the middle half of each square as it is now. It overwrites the keys.
func (u *Universe) middles(keys []key, t *stage, level int) {
	if level == u.leafLevel+1 {
		u.stepAll(keys, t.squares, 0)
		return
	}
	for i, k := range keys {
		keys[i] = u.middle(k)
	}
	u.joinAll(keys, t)
}

func (s *store) middle(k key) key {
	return key{
		between(s.node(k.north.west()).south, s.node(k.north.east()).south),
		between(s.node(k.south.west()).north, s.node(k.south.east()).north),
	}
}
