package report

import (
	"fmt"
	"math/big"
	"strings"

	"example.com/conway/internal/base/lazy"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// Catagolue spells out the counts of a range up to maxListed, and gives their limits up to maxLimited.
const maxListed, maxLimited = 5, 7

// These match canonical spellings.
var (
	lifeLike    = lazy.Regexp(`^B([\da-z-]*)/S([\da-z-]*)([HV]?)$`)
	generations = lazy.Regexp(`^([\da-z-]*)/([\da-z-]*)/(\d+)(H?)$`)
	wideSquare  = lazy.Regexp(`^R\d+,C\d+,(M\d,)?S[\d,.-]*B[\d,.-]*(NM)?$`)
)

// catagolueName returns Catagolue's spelling of a rule, or the rule as it is if there is none.
func catagolueName(text string) string {
	if m := lifeLike().FindStringSubmatch(text); m != nil {
		return strings.ToLower("b" + m[1] + "s" + m[2] + m[3])
	}
	if m := generations().FindStringSubmatch(text); m != nil {
		return strings.ToLower("g" + m[3] + "b" + m[2] + "s" + m[1] + m[4])
	}
	if wideSquare().MatchString(text) {
		if r, err := rule.Parse(text); err == nil {
			return wideName(ruledef.Of(r))
		}
	}
	return text
}

func wideName(def *ruledef.Def) string {
	if def.Range < 2 || def.Range > maxLimited {
		return def.Text
	}
	birth, survival := countsToLive(def, 0), countsToLive(def, 1)
	if birth.Bit(0) == 1 {
		return def.Text
	}
	name := fmt.Sprint("r", def.Range)
	if def.States > 2 {
		name = fmt.Sprint("g", def.States, name)
	}
	leastBirth, mostBirth, birthRuns := limits(birth)
	leastSurvival, mostSurvival, survivalRuns := limits(survival)
	switch {
	case birthRuns && survivalRuns: // these count the cell itself
		return fmt.Sprintf("%sb%dt%ds%dt%d", name, leastBirth, mostBirth, leastSurvival+1, mostSurvival+1)
	case def.Range > maxListed:
		return def.Text
	}
	digits, alone := def.Range*(def.Range+1), strings.Repeat("z", int(survival.Bit(0)))
	return fmt.Sprintf("%sb%0*xs%0*x%s", name, digits, birth.Rsh(birth, 1), digits, survival.Rsh(survival, 1), alone)
}

// countsToLive has a bit for each number of live neighbours in a square with which a cell of some state is alive next.
func countsToLive(def *ruledef.Def, state uint8) *big.Int {
	side, counts := 2*def.Range+1, new(big.Int)
	for count := range side * side {
		around := func(dx, dy int) uint8 {
			place := (dy*side + dx + side*side) % (side * side) // the centre is first
			switch {
			case place == 0:
				return state
			case place <= count:
				return 1
			}
			return 0
		}
		if def.Next(ruledef.Parity{}, around) == 1 {
			counts.SetBit(counts, count, 1)
		}
	}
	return counts
}

// limits returns the least and the greatest of some counts, and whether there are any and none between is missing.
func limits(counts *big.Int) (least, most int, unbroken bool) {
	least, most = int(counts.TrailingZeroBits()), counts.BitLen()-1
	for count := least; count <= most; count++ {
		if counts.Bit(count) == 0 {
			return least, most, false
		}
	}
	return least, most, most >= 0
}
