package circuit

import (
	"testing"

	"example.com/conway/internal/rules/ruledef"
)

func TestSchedulesKeepWithinTheirScratch(t *testing.T) {
	for marking := ruledef.History; marking <= ruledef.Boundaries; marking++ {
		for _, neighbours := range []ruledef.Block{ruledef.Moore, ruledef.Hexagonal, ruledef.VonNeumann} {
			for has, schedule := range CompileMarks(marking, neighbours).schedules {
				s := schedule()
				for _, program := range append(s.Rounds, s.Before, s.After[0], s.After[1]) {
					if program.Planes > MarkPlanes+MaxMarkScratch {
						t.Errorf("%s with the kinds %05b takes %d planes", marking.Suffix(), has, program.Planes)
					}
				}
			}
		}
	}
}
