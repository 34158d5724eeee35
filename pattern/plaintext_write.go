package pattern

import (
	"bufio"
	"fmt"
	"strings"
)

func (p *Pattern) writePlaintext(out *bufio.Writer) error {
	cells, err := p.listing("plaintext", maxLineBytes)
	if err != nil {
		return err
	}
	p.writeRemarks(out, "!Name: ", "!Author: ", "! ")
	fmt.Fprintf(out, "!Rule: %v\n!Position: %v,%v\n", p.Rule, cells.box.X, cells.box.Y)
	// A comment that speaks of a generation would be taken for this one.
	isSpokenOf := strings.Contains(fmt.Sprint(p.Name, p.Author, p.Comments), "Generation:")
	if p.generation().Sign() != 0 || isSpokenOf {
		fmt.Fprintf(out, "!Generation: %v\n", p.generation())
	}
	p.writeRuleFileAsComments(out, "!")
	x, y := cells.left, cells.top
	for run := range cells.tree.Runs() {
		if run.Y > y && x == cells.left {
			fmt.Fprint(out, ".") // an empty first row would not be seen
		}
		if run.Y > y {
			fmt.Fprint(out, "\n", strings.Repeat(".\n", int(run.Y-y-1)))
			x, y = cells.left, run.Y
		}
		fmt.Fprint(out, strings.Repeat(".", int(run.X-x)), strings.Repeat("O", int(run.Length)))
		x = run.X + run.Length
	}
	if cells.tree.Empty() {
		fmt.Fprint(out, ".")
	}
	fmt.Fprintln(out)
	return nil
}
