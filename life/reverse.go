package life

import (
	"example.com/conway/internal/engine/kernel"
	"example.com/conway/internal/rules/ruledef"
)

// ErrIrreversible is the cause of the error when [Universe.Advance] is to go back, and the rule cannot.
var ErrIrreversible = ruledef.ErrIrreversible

// face gives the engines the rule for one direction of time.
func (u *Universe) face(backward bool) (err error) {
	if backward == u.backward {
		return nil
	}
	def := ruledef.Of(u.about.Rule)
	if backward {
		if def, err = def.Reversed(); err != nil {
			return err
		}
	}
	compiled, err := kernel.Compile(def, u.kernel.Set)
	if err != nil {
		return err
	}
	u.Close()
	u.def, u.kernel, u.backward = def, compiled, backward
	return nil
}
