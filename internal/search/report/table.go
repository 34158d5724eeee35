package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/soup"
)

// A table shows so much of a code, which keeps it narrow. Such a code is no use to the eye, and its sample is.
const maxCodeWidth = 26

// Table writes the census for people. With a limit above 0 it lists only that many kinds, the commonest and
// the rarest, beside the soups that did not settle.
func (r *Report) Table(w io.Writer, limit int) {
	seeds := prose.Plural(int64(len(r.Seeds)), "seed")
	if len(r.Seeds) == 1 {
		seeds = "seed " + r.Seeds[0]
	}
	fmt.Fprintf(w, "%s, symmetry %s, %s\n%s left %s of %s.\n", r.Rule, r.Symmetry, seeds,
		prose.Plural(r.Soups, "soup"), prose.Plural(r.Objects, "object"), prose.Plural(int64(len(r.Kinds)), "kind"))
	if len(r.Kinds) > 0 {
		r.kindTable(w, limit)
	}
	if len(r.Longest) > 0 {
		fmt.Fprint(w, "\nLongest-lived soups, in generations:\n")
		longest := r.Longest
		if limit > 0 {
			longest = longest[:min(len(longest), 3)]
		}
		for _, l := range longest {
			fmt.Fprintf(w, "  %*s  %s\n", len(humanize.Comma(longest[0].Lifespan)), humanize.Comma(l.Lifespan), l.Soup)
		}
	}
	if len(r.Kinds) > 0 && soup.IsFed(r.Symmetry) {
		fmt.Fprint(w, "\nTo get a sample back, give it to 'conway census --soup'.\n")
	} else if len(r.Kinds) > 0 {
		// A soup's id does not hold its rule, and would run as Life without it.
		fmt.Fprintf(w, "\nTo see a sample, give it to 'conway watch' with --rule %s.\n", r.Rule)
	}
}

func (r *Report) kindTable(w io.Writer, limit int) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	width, skipped := max(len(humanize.Comma(r.Kinds[0].Count)), len("Count")), int64(0)
	fmt.Fprintf(table, "\n  %*s\tApgcode\tName\tSample\n", width, "Count")
	for i, k := range r.Kinds {
		if limit > 0 && len(r.Kinds) > limit+1 && i >= (limit+1)/2 && i < len(r.Kinds)-limit/2 && !census.Unsettled(k.Apgcode) {
			skipped++
			continue
		}
		if skipped > 0 {
			fmt.Fprintf(table, "  %*s\t(%s more)\tsee --all\t\n", width, "", humanize.Comma(skipped))
			skipped = 0
		}
		code := k.Apgcode
		if limit > 0 && len(code) > maxCodeWidth {
			code = code[:maxCodeWidth-3] + "..."
		}
		fmt.Fprintf(table, "  %*s\t%s\t%s\t%s\n", width, humanize.Comma(k.Count), code, k.Name, strings.Join(k.Samples[:min(len(k.Samples), 1)], ""))
	}
	_ = table.Flush() // w keeps its error
}

// Samples writes every soup that is kept for the kinds, one to a line.
func (r *Report) Samples(w io.Writer) {
	for _, k := range r.Kinds {
		for _, name := range k.Samples {
			fmt.Fprintln(w, name)
		}
	}
}
