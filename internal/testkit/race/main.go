//go:build linux

// Race times conway against Golly's bgolly on the same work, in turn, and prints a Markdown table.
//
//	go run ./internal/testkit/race [-runs 3] [-flags '--engine hash'] [WORKLOAD...]
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/conway/internal/engine/kernel"
	"example.com/conway/internal/testkit"
)

// A variant is a way to run conway. The first has the default settings.
type variant struct {
	name       string
	flags, env []string
}

func variants() []variant {
	list := []variant{{}, {name: "On one thread", flags: []string{"--threads", "1"}}}
	if slices.ContainsFunc(kernel.Available()[1:], func(set *kernel.ISA) bool { return set.HasAVX2 }) {
		list = append(list, variant{name: "With AVX2 only", env: []string{kernel.EnvironmentVariable + "=avx2"}})
	}
	return list
}

type racer struct {
	bgolly, golly   string
	conway, scratch string
	runs            int
	flags           []string
}

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 3, "keep the best of so many runs")
	flags := flag.String("flags", "", "more flags for conway run")
	flag.Parse()
	if err := race(racer{runs: max(*runs, 1), flags: strings.Fields(*flags)}, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func race(r racer, names []string) (err error) {
	for _, name := range names {
		if !slices.ContainsFunc(workloads, func(w workload) bool { return w.name == name }) {
			return fmt.Errorf("unknown workload %q", name)
		}
	}
	if r.bgolly, r.golly, err = testkit.FindGolly(); err != nil {
		return err
	}
	if r.scratch, err = os.MkdirTemp("", "conway-race-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.scratch)) }()
	r.conway = filepath.Join(r.scratch, "conway")
	if _, err := timed(exec.Command("go", "build", "-o", r.conway, "example.com/conway/cmd/conway")); err != nil {
		return err
	}
	header := "| Workload | Generations | bgolly | conway | Ratio"
	for _, v := range variants()[1:] {
		header += " | " + v.name
	}
	fmt.Printf("%s | MiB, bgolly | MiB, conway |\n|---|---|%s\n", header, strings.Repeat("--:|", len(variants())+4))
	for _, w := range workloads {
		if len(names) > 0 && !slices.Contains(names, w.name) {
			continue
		}
		theirs, ours, err := r.time(w)
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		fmt.Printf("| %s | 2^%d | %.2f s | %.2f s", w.name, w.log2Generations, theirs.seconds, ours[0].seconds)
		for _, our := range ours {
			fmt.Printf(" | %.1f", theirs.seconds/our.seconds)
		}
		fmt.Printf(" | %d | %d |\n", theirs.mebibytes, ours[0].mebibytes)
	}
	return nil
}

// time returns the best run of bgolly and of each variant, and fails if their populations differ.
func (r racer) time(w workload) (theirs timing, ours []timing, err error) {
	path, rules := filepath.Join(r.golly, "Patterns", w.file), filepath.Join(r.golly, "Rules")
	if w.file == "" {
		path = filepath.Join(r.scratch, "soup.rle")
		if _, err := timed(exec.Command(r.conway, "run", "soup", "--size", fmt.Sprint(w.side), "--rule", w.rule, "-o", path)); err != nil {
			return timing{}, nil, err
		}
	}
	generations := new(big.Int).Lsh(big.NewInt(1), w.log2Generations).String()
	bgolly := func(flags ...string) *exec.Cmd {
		common := []string{"-s", rules + string(filepath.Separator), "-M", "4000", "-a", w.algorithm, "-m", generations, "-i", generations}
		return exec.Command(r.bgolly, slices.Concat(common, flags, []string{path})...)
	}
	// On a bounded grid bgolly would count the cells of every generation, so it is timed quiet and counts in a run of its own.
	var quiet []string
	if strings.Contains(w.rule, ":") {
		quiet = []string{"-q", "-q"}
	}
	ours = make([]timing, len(variants()))
	for range r.runs {
		err = errors.Join(err, theirs.keepBest(bgolly(quiet...)))
		for i, v := range variants() {
			cmd := exec.Command(r.conway, slices.Concat([]string{"run", path, "-g", generations, "--rules", rules, "--json"}, v.flags, r.flags)...)
			cmd.Env = append(os.Environ(), v.env...)
			err = errors.Join(err, ours[i].keepBest(cmd))
		}
	}
	counted := theirs
	if quiet != nil && err == nil {
		counted, err = timed(bgolly())
	}
	for i := 0; i < len(ours) && err == nil; i++ {
		err = samePopulation(counted.output, ours[i].output)
	}
	return theirs, ours, err
}

func samePopulation(theirOutput, ourOutput string) error {
	var ours struct{ Population string }
	if err := json.Unmarshal([]byte(ourOutput), &ours); err != nil {
		return err
	}
	theirs := strings.ReplaceAll(strings.TrimSpace(theirOutput[strings.LastIndex(theirOutput, ":")+1:]), ",", "")
	if theirs != ours.Population {
		return fmt.Errorf("bgolly ends with %s cells and conway with %s", theirs, ours.Population)
	}
	return nil
}

type timing struct {
	output    string
	seconds   float64
	mebibytes int64
}

func (t *timing) keepBest(cmd *exec.Cmd) error {
	latest, err := timed(cmd)
	if t.seconds == 0 || latest.seconds < t.seconds {
		*t = latest
	}
	return err
}

func timed(cmd *exec.Cmd) (timing, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	start := time.Now()
	stdout, err := cmd.Output()
	if err != nil {
		return timing{}, fmt.Errorf("%s: %w: %s", filepath.Base(cmd.Path), err, stderr.String())
	}
	return timing{string(stdout), time.Since(start).Seconds(), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10}, nil
}
