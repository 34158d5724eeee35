package search

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/soup"
	"example.com/conway/internal/search/store"
	"example.com/conway/internal/testkit"
	"example.com/conway/pattern"
	"example.com/conway/rule"
)

func newJob(t *testing.T, db *store.Store, symmetry string) *Job {
	t.Helper()
	plan := testkit.Must(census.NewPlan(rule.Rule{}, symmetry, "k_fed"))
	return &Job{Plan: plan, Store: testkit.Must(db.Search(plan.Spec)), Threads: 3}
}

func feedJob(ctx context.Context, job *Job, input io.Reader) error {
	stream, err := OpenStream(ctx, input, census.MaxSoups)
	if err != nil {
		return err
	}
	return (&Feeding{Job: job, Stream: stream, Remark: func(Remark) {}}).Run(ctx)
}

func TestAnInterruptedStreamGoesOnToTheCensusOfItsSeed(t *testing.T) {
	const soups, early = 300, 101
	db := testkit.Must(store.Create(filepath.Join(t.TempDir(), "fed.db")))
	defer func() { testkit.Must(0, db.Close()) }()
	var texts []string
	for i := range soups {
		var rle strings.Builder
		testkit.Must(0, testkit.Must(soup.Open("soup:k_fed"+strconv.Itoa(i), rule.Rule{})).Write(&rle, pattern.RLE))
		texts = append(texts, rle.String()+"x = 1, y = 1\n%!\n")
	}

	// The program that feeds it stays silent, so the soups must be committed without waiting for more.
	ctx, interrupt := context.WithCancel(t.Context())
	silent, program := io.Pipe()
	defer func() { testkit.Must(0, program.Close()) }()
	job := newJob(t, db, "stdin")
	go func() {
		for job.Counted.Load() < early && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		interrupt()
	}()
	if err := feedJob(ctx, job, io.MultiReader(strings.NewReader(strings.Join(texts[:early], "")), silent)); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	job = newJob(t, db, "stdin")
	if err := feedJob(t.Context(), job, strings.NewReader(strings.Join(texts, ""))); err != nil || job.Added.Load() != soups-early {
		t.Fatalf("added %d soups: %v", job.Added.Load(), err)
	}

	seeded := newJob(t, db, "C1")
	seeded.Soups = soups
	testkit.Must(0, seeded.Run(t.Context(), Threads(seeded.Plan, 1)))
	got, want := testkit.Must(db.Census(store.Query{Rule: "B3/S23", Symmetry: "stdin"})), testkit.Must(db.Census(store.Query{Rule: "B3/S23", Symmetry: "C1"}))
	if got.Soups != soups || !reflect.DeepEqual(got.Objects, want.Objects) || !reflect.DeepEqual(got.Longest, want.Longest) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
