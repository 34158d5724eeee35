package store

import (
	_ "embed"
	"errors"

	"example.com/conway/internal/search/census"
	"example.com/conway/internal/search/soup"
)

// fedSchema is added by a store's first search of fed soups. Earlier releases pass over its tables, so the version stays.
//
//go:embed fed.sql
var fedSchema string

// A Bookmark identifies the first so many patterns of a stream.
type Bookmark struct {
	Patterns int64
	Digest   string
}

// Lasts reports whether a bookmark is kept once it has been passed. Those that are lie ever further apart, so
// a different stream shows early.
func (b Bookmark) Lasts() bool { return b.Patterns&(b.Patterns-1) == 0 }

// Bookmarks returns those of a search of fed soups, in order, and the number of soups up to the last.
func (s *Search) Bookmarks() (marks []Bookmark, soups int64, err error) {
	err = s.store.transact(func(tx *transaction) error {
		var mark Bookmark
		for range tx.each("SELECT patterns, digest FROM bookmarks WHERE search = ? ORDER BY patterns", []any{s.id}, &mark.Patterns, &mark.Digest) {
			marks = append(marks, mark)
		}
		tx.row("SELECT coalesce(max(stop), 0) FROM counted WHERE search = ?", []any{s.id}, &soups)
		return nil
	})
	return marks, soups, err
}

// A Stretch is some patterns of a stream, counted.
type Stretch struct {
	// After is the number of patterns before it. Its last bookmark is at its end.
	After     int64
	Bookmarks []Bookmark
	census.Batch
	// Texts has that of each soup of the batch.
	Texts []string
}

// AddStretch is Add for fed soups. It fails unless the stretch follows the last.
func (s *Search) AddStretch(stretch *Stretch) (finds []Find, err error) {
	err = s.store.transact(func(tx *transaction) error {
		var last Bookmark
		tx.row("SELECT coalesce(max(patterns), 0) FROM bookmarks WHERE search = ?", []any{s.id}, &last.Patterns)
		if last.Patterns != stretch.After {
			return errors.New("another search is adding to this seed; give each stream its own --seed")
		}
		if !last.Lasts() {
			tx.exec("DELETE FROM bookmarks WHERE search = ? AND patterns = ?", s.id, last.Patterns)
		}
		for i, mark := range stretch.Bookmarks {
			if mark.Lasts() || i == len(stretch.Bookmarks)-1 {
				tx.exec("INSERT INTO bookmarks VALUES (?, ?, ?)", s.id, mark.Patterns, mark.Digest)
			}
		}
		if stretch.Len() > 0 {
			_, finds = s.add(tx, &stretch.Batch)
			s.keepTexts(tx, stretch)
		}
		return nil
	})
	return finds, err
}

// keepTexts stores those of the soups that a census names, and drops the others.
func (s *Search) keepTexts(tx *transaction, stretch *Stretch) {
	const named = "SELECT soup FROM samples WHERE search = ?1 UNION SELECT soup FROM longest WHERE search = ?1"
	var index int64
	var kept []int64
	for range tx.each("SELECT soup FROM ("+named+") WHERE soup >= ?2", []any{s.id, stretch.Start}, &index) {
		kept = append(kept, index)
	}
	for _, index := range kept {
		tx.exec("INSERT INTO inputs VALUES (?, ?, ?)", s.id, index, stretch.Texts[index-stretch.Start])
	}
	if len(kept) > 0 {
		tx.exec("DELETE FROM inputs WHERE search = ?1 AND soup NOT IN ("+named+")", s.id)
	}
}

// Texts returns the text of a fed soup in each rule in which it is kept.
func (r *Reader) Texts(fed soup.Fed) (byRule map[string]string, err error) {
	err = r.view(func(tx *transaction) error {
		byRule = map[string]string{}
		if !tx.row("SELECT 1 FROM sqlite_schema WHERE name = 'inputs'", nil, new(int)) {
			return nil
		}
		var rule, text string
		for range tx.each("SELECT rule, text FROM inputs JOIN searches ON search = id WHERE (symmetry, seed, soup) = (?, ?, ?)",
			[]any{fed.Symmetry, fed.Seed, fed.Index}, &rule, &text) {
			byRule[rule] = text
		}
		return nil
	})
	return byRule, err
}

// Text returns that of one of the search's fed soups, or "" if it is not kept.
func (s *Search) Text(index int64) (text string, err error) {
	err = s.store.transact(func(tx *transaction) error {
		tx.row("SELECT text FROM inputs WHERE search = ? AND soup = ?", []any{s.id, index}, &text)
		return nil
	})
	return text, err
}
