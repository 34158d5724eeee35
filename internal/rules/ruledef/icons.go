package ruledef

import "example.com/conway/internal/rules/ruletable"

// Icons gives the pictures of the states in the rule's file, from the smallest set up, or nil if it has none.
// Each call reads them afresh.
func (d *Def) Icons() []ruletable.IconSet {
	if f, ok := d.Family.(tabled); ok {
		return f.table.Icons()
	}
	return nil
}

// FileWithIcons returns File and the icons that came with it, which play no part in telling rules apart.
func (d *Def) FileWithIcons() string {
	if f, ok := d.Family.(tabled); ok {
		return d.File + f.table.IconSection()
	}
	return d.File
}
