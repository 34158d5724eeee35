package pattern

import (
	"example.com/conway/internal/cells/marks"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/rule"
)

// keepMarks has a marked pattern read in the states of its own rule, though on the grid of the one that replaces it.
func (d *decoder) keepMarks() {
	d.wanted = nil
	own, err := d.parseRule(d.ruleText)
	if err != nil || !marks.Converts(ruledef.Of(own), d.def()) {
		return
	}
	wanted, marked := d.Rule, *ruledef.Of(own)
	marked.Grid = d.def().Grid
	d.Rule, d.wanted = ruledef.Wrap[rule.Rule](&marked), &wanted
}

// convertMarks undoes keepMarks once the cells have been read.
func (d *decoder) convertMarks() {
	if d.wanted == nil {
		return
	}
	cells, from, to := d.Cells.tree(), d.def(), ruledef.Of(*d.wanted)
	if warning, changes := marks.Warning(cells, from, to); changes {
		d.options.warn(warning.Err())
	}
	d.Rule, d.Cells = *d.wanted, cellsOf(marks.Convert(cells, from, to))
}
