package circuit

import (
	"math/rand/v2"
	"testing"

	"example.com/conway/internal/rules/ruledef"
)

func TestSchedulesKeepWithinTheirScratch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for marking, all := range map[ruledef.Marking]ruledef.StateSet{ruledef.Super: 1<<26 - 1, ruledef.Investigator: 1<<21 - 1} {
		for try := range 100 {
			present := all
			if try > 2 {
				present &= ruledef.StateSet(random.Uint32() | random.Uint32())
			}
			s := CompileMarks(marking, []ruledef.Block{ruledef.Moore, ruledef.Hexagonal, ruledef.VonNeumann}[try%3], present)
			for _, program := range append(s.Rounds, s.Before, s.After[0], s.After[1]) {
				if scratch := program.Planes - MarkPlanes; scratch > MaxMarkScratch {
					t.Errorf("%s with the states %b takes %d planes of scratch", marking.Suffix(), present, scratch)
				}
			}
		}
	}
}
