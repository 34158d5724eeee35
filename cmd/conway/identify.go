package main

import (
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"example.com/conway/analysis"
	"example.com/conway/internal/base/prose"
	"example.com/conway/internal/study/facts"
	"example.com/conway/internal/study/fate"
	"example.com/conway/internal/term/progress"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

type identifyFlags struct {
	source
	generations int64
	time        time.Duration
	memory      int64
	marks       bool
}

func newIdentifyCommand() *cobra.Command {
	var f identifyFlags
	cmd := &cobra.Command{
		Use:   "identify PATTERN",
		Short: "Say what a pattern is, and take its census",
		Long: `Work out what a pattern does for ever: it is a still life, oscillator, spaceship, gun, puffer or rake,
or it dies or settles. Every answer is proved. If the budget runs out first, the answer is unknown.
In a rule with the suffix History, Super or Investigator, the answer is about the live cells.

` + patternHelp,
		Example: `  conway identify r-pentomino
  conway identify xq4_6frc --json
  conway identify soup --size 16 --rule HighLife --time 5s`,
		Args: oneArgument("PATTERN"),
		RunE: func(cmd *cobra.Command, args []string) error { return f.identify(cmd, args[0]) },
	}
	option(cmd, &f.generations, "generations", humanize.Comma(analysis.DefaultGenerations), between[int64](1, 1<<30),
		"give up after `N` generations, at most 2^30")
	option(cmd, &f.time, "time", analysis.DefaultTime.String(), durationFrom(time.Millisecond), "give up after a `DURATION` such as 5s or 10m")
	option(cmd, &f.memory, "memory", defaultMemory(), parseMemory, "give up if the pattern needs more than `SIZE` of memory")
	cmd.Flags().BoolVar(&f.marks, "marks", false, "in a rule such as LifeHistory, count trails and other marks as cells")
	f.register(cmd)
	return cmd
}

func (f *identifyFlags) identify(cmd *cobra.Command, argument string) error {
	restrainHeap(life.Options{Memory: f.memory})
	p, err := f.open(cmd, argument, f.memory)
	if err != nil {
		return err
	}
	var reached atomic.Int64
	start := time.Now()
	stop := progress.Show(cmd.ErrOrStderr(), func() (float64, string) {
		spent := max(float64(reached.Load())/float64(f.generations), float64(time.Since(start))/float64(f.time))
		return spent, "of the budget, generation " + humanize.Comma(reached.Load())
	})
	id, err := unlessCancelled(cmd.Context(), func() (*analysis.Identity, error) {
		return analysis.Identify(cmd.Context(), p, analysis.Options{Generations: f.generations, Time: f.time, Memory: f.memory, Progress: reached.Store, Marks: f.marks})
	})
	stop()
	if err != nil {
		return err
	}
	return answer(cmd, facts.JSON(facts.Identity(p, id)), func(w io.Writer) { printIdentity(w, p, id) })
}

func verdict(id *analysis.Identity) string {
	switch {
	case id.Reason == fate.ErrMemory.Error():
		return id.Summary() + " Raise --memory to look further."
	case strings.HasSuffix(id.Reason, "ran out"):
		return id.Summary() + " Raise -g or --time to look further."
	}
	return id.Summary()
}

func printIdentity(w io.Writer, p *pattern.Pattern, id *analysis.Identity) {
	var rows [][2]string
	add := func(applies bool, label, value string) {
		if applies {
			rows = append(rows, [2]string{label, value})
		}
	}
	populations := humanize.Comma(id.MinPopulation)
	if id.MaxPopulation > id.MinPopulation {
		populations += " to " + humanize.Comma(id.MaxPopulation)
	}
	add(id.Name != "", "Name", id.Name)
	add(id.Apgcode != "", "Apgcode", id.Apgcode)
	add(id.CatagolueCode != "", "Catagolue", id.CatagolueCode)
	add(true, "Rule", ruleLabel(p.Rule))
	add(id.MinRule != "", "Works in", id.MinRule+" to "+id.MaxRule)
	add(id.Kind == analysis.Settles && id.Period > 0, "Period", humanize.Comma(id.Period)+", once settled")
	add(id.Speed() != "", "Shift", fmt.Sprintf("(%d, %d) in each period", id.DX, id.DY))
	add(id.MaxPopulation > 0, "Population", populations)
	add(id.Heat > 0, "Heat", humanize.FtoaWithDigits(id.Heat+0.005, 2))

	counts, heading := id.Census, "It consists of:"
	switch {
	case id.Emits != nil:
		counts, heading = id.Emits, "In each period it emits:"
	case id.Kind == analysis.Settles:
		heading = "It leaves:"
	case len(counts) == 1 && counts[0].Count == 1:
		counts = nil
	}
	if _, occupied := p.Cells.Bounds(); occupied {
		drawPattern(w, p, len(rows)+len(counts)+8)
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "%s\n\n", prose.Wrap(verdict(id)))
	writeFields(w, rows)
	if len(counts) > 0 {
		fmt.Fprintf(w, "\n%s\n", heading)
		printCounts(w, counts)
	}
}

func printCounts(w io.Writer, counts []analysis.Count) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	width := len(humanize.Comma(counts[0].Count))
	for _, c := range counts {
		fmt.Fprintf(table, "  %*s\t%s\t%s\n", width, humanize.Comma(c.Count), c.Name, c.Apgcode)
	}
	_ = table.Flush() // answer reports a failed write
}
