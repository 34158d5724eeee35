// Package store keeps censuses in an SQLite file. A batch and its counts are committed together, and only once.
package store

import (
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"example.com/conway/internal/base/say"
)

const (
	// applicationID is "Cnwy", in the place that SQLite keeps for a file's type.
	applicationID = 0x436e7779
	schemaVersion = 1
)

//go:embed schema.sql
var schema string

// A Store is a file that is open for writing. It is safe for concurrent use, also by several processes.
type Store struct {
	Reader
	path string
	db   *sql.DB
}

// Create opens a store for writing, and makes it if the file is missing or empty.
func Create(path string) (*Store, error) {
	err := checkMayCreate(path)
	if err != nil {
		return nil, err
	}
	// A write lock taken at the start cannot be refused half way. A power cut may undo the last commits, each whole.
	db, err := connect(path, fmt.Sprintf("_txlock=immediate&_pragma=synchronous(NORMAL)&_pragma=busy_timeout(%d)", patience.Milliseconds()))
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, db: db}
	s.view = s.transact
	err = s.transact(func(tx *transaction) error { return checkSchema(tx, true) })
	if err == nil {
		err = s.beginLog() // only now, so that the header on disk has the type
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// checkMayCreate accepts a store, an empty file, or a new name in a folder that exists.
func checkMayCreate(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
		return err
	case err == nil && info.Mode().IsRegular() && info.Size() == 0:
		return nil
	}
	return checkType(path)
}

func checkSchema(tx *transaction, create bool) error {
	var version int
	tx.row("PRAGMA user_version", nil, &version)
	switch {
	case version == 0 && create:
		tx.exec(schema + fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, schemaVersion))
	case version != schemaVersion:
		return say.Errorf("the store has schema version %d, and this conway knows only %d", version, schemaVersion)
	}
	return nil
}

// transact commits all that work does, or nothing.
func (s *Store) transact(work func(*transaction) error) error {
	return s.explain(transact(s.db, work))
}

func (s *Store) explain(err error) error {
	if hasCode(err, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) {
		err = errors.New("a search needs write access to this file, to its folder, and to any -wal and -shm files beside it")
	}
	return inFile(s.path, err)
}

// beginLog switches to a write-ahead log, with which readers never hold up a search.
func (s *Store) beginLog() error {
	var err error
	for range attempts(patience) {
		// Until the first read takes a lock, a search that is ending may switch back.
		var mode string
		err = s.db.QueryRow("PRAGMA journal_mode = WAL; PRAGMA user_version; PRAGMA journal_mode").Scan(&mode)
		busy := hasCode(err, sqlite3.SQLITE_BUSY) // SQLite does not wait here for another writer
		if mode == "wal" || err != nil && !busy {
			break
		}
	}
	return s.explain(err)
}

// endLog leaves one plain file, which any program can read without making others beside it.
// While another connection is open, it can only move the log's commits into the file.
func (s *Store) endLog() error {
	_, err := s.db.Exec(fmt.Sprintf("PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE)", briefly.Milliseconds()))
	if err == nil {
		_, err = s.db.Exec("PRAGMA journal_mode = DELETE")
	}
	return err
}

// Close closes the file.
func (s *Store) Close() error {
	if s.endLog() != nil {
		// Nothing is lost. The log stays, since a reader who has just seen it would otherwise make it anew, as their own.
		_ = keepLog(s.db)
	}
	return s.db.Close()
}
