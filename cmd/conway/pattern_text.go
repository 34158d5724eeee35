package main

import (
	"fmt"
	"io"
	"strings"

	"example.com/conway/internal/draw/render"
	"example.com/conway/internal/rules/ruledef"
	"example.com/conway/internal/term/console"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func ruleLabel(r rule.Rule) string {
	name := r.Name()
	if name != "" && !strings.HasPrefix(r.String(), name) {
		return printable(fmt.Sprintf("%v (%s)", r, name))
	}
	return printable(r.String())
}

// drawPattern fits the pattern to the terminal, leaving so many rows for text.
func drawPattern(w io.Writer, p *pattern.Pattern, textRows int) {
	columns, rows := terminalSize()
	terminal := render.Terminal{Columns: max(columns-1, 1), Rows: max(rows-textRows, 8)}
	if p.Rule.States() > 2 && useColour() {
		terminal.Palette = render.RuleColours.Palette(p.Rule)
	}
	def := ruledef.Of(p.Rule)
	if lines := terminal.DrawTiles(def, p.Cells); lines != nil {
		fmt.Fprintln(console.Raw(w), strings.Join(lines, "\n"))
		return
	}
	lines, zoom := terminal.Draw(p.Cells)
	fmt.Fprintln(console.Raw(w), strings.Join(lines, "\n"))
	if note := render.Squared(def.Lattice); note != "" {
		fmt.Fprintf(w, "(%s)\n", note)
	}
	if zoom > 16 {
		fmt.Fprintf(w, "(each dot is 2^%d × 2^%[1]d cells)\n", zoom)
	} else if zoom > 0 {
		fmt.Fprintf(w, "(each dot is %d × %[1]d cells)\n", 1<<zoom)
	}
}
