package kernel

import "example.com/conway/internal/rules/ruledef"

// compileTurns passes the cells between the windows of two rules that have no form in common.
func compileTurns(def *ruledef.Def, form ruledef.TurnsForm, set *ISA) *Kernel {
	if def.Range > tileMargin || form.Even == nil || form.Odd == nil {
		return compileGeneral(def, set)
	}
	even, odd := compileForm(def, form.Even, set), compileForm(def, form.Odd, set)
	if even.newWindow == nil || odd.newWindow == nil {
		return compileGeneral(def, set)
	}
	k := windowKernel(set, def.Planes(), func() window { return turnsWindow(even.newWindow(), odd.newWindow()) })
	k.Tile.Generations, k.Alternates = tileMargin/def.Range, true
	return k
}

// turnsWindow keeps its cells in the first of the two.
func turnsWindow(first, second window) window {
	return window{first.planes, func(generations int, odd bool) {
		for range generations {
			if odd {
				copy(second.planes, first.planes)
				second.advance(1, true)
				copy(first.planes, second.planes)
			} else {
				first.advance(1, false)
			}
			odd = !odd
		}
	}}
}
