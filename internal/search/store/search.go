package store

import (
	"fmt"
	"maps"
	"slices"

	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/soup"
)

// A Search is the part of a store that holds one rule, symmetry and seed.
type Search struct {
	store *Store
	id    int64
}

// Search finds or begins a search. A store from an earlier release needs [Store.Revise] first.
func (s *Store) Search(spec census.Spec) (*Search, error) {
	search := &Search{store: s}
	return search, s.transact(func(tx *transaction) error {
		if tx.row("SELECT 1 FROM searches WHERE rule = ? AND fingerprint != ?", []any{spec.Rule, spec.Fingerprint}, new(int)) {
			return fmt.Errorf("the store has a census of another rule named %s, or one that a later release counted", spec.Rule)
		}
		if soup.IsFed(spec.Symmetry) {
			tx.exec(fedSchema)
		}
		key := []any{spec.Rule, spec.Symmetry, spec.Seed, spec.Fingerprint}
		if !tx.row("SELECT id FROM searches WHERE (rule, symmetry, seed, fingerprint) = (?, ?, ?, ?)", key, &search.id) {
			tx.row("INSERT INTO searches (rule, symmetry, seed, fingerprint) VALUES (?, ?, ?, ?) RETURNING id", key, &search.id)
		}
		return nil
	})
}

// Missing lists, in order, those of the first so many soups that are not counted.
func (s *Search) Missing(soups int64) (gaps []census.Range, err error) {
	err = s.store.transact(func(tx *transaction) error {
		var next int64
		var done census.Range
		for range tx.each("SELECT start, stop FROM counted WHERE search = ? AND start < ? ORDER BY start", []any{s.id, soups}, &done.Start, &done.Stop) {
			if next < done.Start {
				gaps = append(gaps, census.Range{Start: next, Stop: done.Start})
			}
			next = done.Stop
		}
		if next < soups {
			gaps = append(gaps, census.Range{Start: next, Stop: soups})
		}
		return nil
	})
	return gaps, err
}

// A Find is a kind of object that is new to a search.
type Find struct {
	Code string
	Soup int64
}

// Add commits batches together, leaving out any that has a soup already counted.
// It returns the number of soups that it added, and the new kinds.
func (s *Search) Add(batches ...*census.Batch) (soups int64, finds []Find, err error) {
	err = s.store.transact(func(tx *transaction) error {
		soups, finds = s.add(tx, batches...)
		return nil
	})
	return soups, finds, err
}

func (s *Search) add(tx *transaction, batches ...*census.Batch) (soups int64, finds []Find) {
	var sum census.Tally
	for _, batch := range batches {
		if s.claim(tx, batch.Range) {
			sum.Add(&batch.Tally)
			soups += batch.Len()
		}
	}
	for _, code := range slices.Sorted(maps.Keys(sum.Objects)) {
		entry := sum.Objects[code]
		if s.addObject(tx, code, entry) {
			finds = append(finds, Find{code, entry.Samples[0]})
		}
	}
	s.addContenders(tx, sum.Slowest)
	return soups, finds
}

// claim marks a range as counted, unless some of it is already.
func (s *Search) claim(tx *transaction, r census.Range) bool {
	var before census.Range
	tx.row("SELECT start, stop FROM counted WHERE search = ? AND start < ? ORDER BY start DESC LIMIT 1", []any{s.id, r.Stop}, &before.Start, &before.Stop)
	if before.Stop > r.Start {
		return false
	}
	if before.Stop == r.Start {
		r.Start = before.Start
	}
	tx.row("DELETE FROM counted WHERE search = ? AND start = ? RETURNING stop", []any{s.id, r.Stop}, &r.Stop)
	tx.exec("REPLACE INTO counted VALUES (?, ?, ?)", s.id, r.Start, r.Stop)
	return true
}

func (s *Search) addObject(tx *transaction, code string, entry *census.Entry) (isNew bool) {
	var total, lastSample int64
	tx.row("INSERT INTO objects VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count RETURNING count",
		[]any{s.id, code, entry.Count}, &total)
	const last = "SELECT soup FROM samples WHERE search = ?1 AND apgcode = ?2 ORDER BY soup LIMIT 1 OFFSET ?3"
	key, limited := []any{s.id, code, census.MaxSamples - 1}, !census.Unsettled(code)
	if limited && tx.row(last, key, &lastSample) && lastSample < entry.Samples[0] {
		return false
	}
	for _, index := range entry.Samples {
		tx.exec("INSERT INTO samples VALUES (?, ?, ?)", s.id, code, index)
	}
	if limited && total > census.MaxSamples {
		tx.exec("DELETE FROM samples WHERE search = ?1 AND apgcode = ?2 AND soup > ("+last+")", key...)
	}
	return total == entry.Count
}

func (s *Search) addContenders(tx *transaction, contenders []census.Contender) {
	const ranked = "FROM longest WHERE search = ?1 ORDER BY calm DESC, soup"
	var least int
	tx.row("SELECT calm "+ranked+" LIMIT 1 OFFSET ?2", []any{s.id, census.Contenders - 1}, &least)
	for _, c := range contenders {
		if c.Calm >= least {
			tx.exec("INSERT INTO longest VALUES (?, ?, ?, NULL)", s.id, c.Soup, c.Calm)
		}
	}
	tx.exec("DELETE FROM longest WHERE search = ?1 AND soup IN (SELECT soup "+ranked+" LIMIT -1 OFFSET ?2)", s.id, census.Contenders)
}

// Contenders returns some soups whose lifespans are not yet known and could be among the longest.
func (s *Search) Contenders() (contenders []census.Contender, err error) {
	err = s.store.transact(func(tx *transaction) error {
		var c census.Contender
		for range tx.each(`SELECT soup, calm FROM longest AS contender WHERE search = ?1 AND lifespan IS NULL
			AND (SELECT count(*) FROM longest WHERE search = ?1 AND lifespan > contender.calm) < ?2 ORDER BY calm DESC LIMIT ?2`,
			[]any{s.id, MaxLongest}, &c.Soup, &c.Calm) {
			contenders = append(contenders, c)
		}
		return nil
	})
	return contenders, err
}

// SetLifespan records a contender's lifespan, or 0 if it could not be proved.
func (s *Search) SetLifespan(index int64, lifespan int) error {
	return s.store.transact(func(tx *transaction) error {
		tx.exec("UPDATE longest SET lifespan = ? WHERE search = ? AND soup = ?", lifespan, s.id, index)
		return nil
	})
}
