package analysis

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/rules/ruledef"
)

// Summary says in one sentence what the pattern does. A second says so if the rule's background is alive.
func (id *Identity) Summary() string {
	if id.background == ruledef.DeadBackground {
		return id.fate()
	}
	return id.fate() + " " + id.background.Remark().String()
}

func (id *Identity) fate() string {
	period := "of period " + humanize.Comma(id.Period)
	switch id.Kind {
	case StillLife:
		return "A still life."
	case Oscillator:
		return "An oscillator " + period + "."
	case Gun:
		return "A gun " + period + "."
	case Spaceship, Puffer, Rake:
		return fmt.Sprintf("A %s %s, moving at %s.", id.Kind, period, id.Speed())
	case Dies:
		if id.Lifespan == 0 {
			return "It is empty."
		}
		if id.background != ruledef.DeadBackground {
			return fmt.Sprintf("It dies out at generation %s, leaving only the background.", humanize.Comma(id.Lifespan))
		}
		return fmt.Sprintf("It dies out at generation %s.", humanize.Comma(id.Lifespan))
	case Settles:
		return fmt.Sprintf("It settles at generation %s with %s.", humanize.Comma(id.Lifespan), prose.Plural(id.Population, "cell"))
	}
	return fmt.Sprintf("Unknown: nothing was proved by generation %s, when %s.", humanize.Comma(id.Generations), id.Reason)
}
