package apgcode

import "example.com/conway/internal/rules/ruledef"

// NameIn gives Life's names in the rules where the same code means the same picture.
func NameIn(r *ruledef.Def, code string) string {
	r = r.Plain()
	nearest := r.Range == 1 && !r.ByPosition && !r.ByGeneration
	if r.States > 2 || !nearest || r.Background != ruledef.DeadBackground || r.FillsSpace() {
		return ""
	}
	if len(r.Neighbours(ruledef.Parity{})) < ruledef.Moore.Count() {
		return ""
	}
	return Name(code)
}
