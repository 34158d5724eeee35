package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"example.com/conway/internal/base/say"
)

const (
	// patience is how long to wait for another process's lock, and briefly how long if there is a way on without it.
	patience = 30 * time.Second
	briefly  = 2 * time.Second
)

// attempts yields at once, and then at short intervals until the time is up.
func attempts(limit time.Duration) func(yield func() bool) {
	return func(yield func() bool) {
		deadline := time.Now().Add(limit)
		for yield() && time.Now().Before(deadline) {
			time.Sleep(5 * time.Millisecond)
		}
	}
}

// connect makes a pool of one connection. The options are those of SQLite's URIs and of the driver.
func connect(path, options string) (*sql.DB, error) {
	absolute, err := filepath.Abs(followLinks(path))
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(absolute)+"?"+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// followLinks gives the name beside which a store's log lies.
func followLinks(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path // it is new, or opening it will give the cause
	}
	return target
}

// checkType refuses other files, and touches neither them nor their journals.
//
// It leaves the header to SQLite, because closing any other descriptor of a file drops all of this process's
// POSIX locks on it.
func checkType(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	notAStore := say.Errorf("%s is not a census store", path)
	if !info.Mode().IsRegular() {
		return notAStore
	}
	// During a checkpoint the header may count pages that are yet to come, which only writable_schema forgives.
	db, err := connect(path, "mode=ro&immutable=1&_pragma=writable_schema(1)")
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // it was only read
	var id int
	err = db.QueryRow("PRAGMA application_id").Scan(&id)
	switch {
	case hasCode(err, sqlite3.SQLITE_CANTOPEN):
		return say.Errorf("%s cannot be opened; check that you may read it", path)
	case hasCode(err, sqlite3.SQLITE_NOTADB), err == nil && id != applicationID:
		return notAStore
	}
	return inFile(path, err)
}

// keepLog stops a connection from deleting the write-ahead log as it closes.
func keepLog(db *sql.DB) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	err = conn.Raw(func(driver any) error {
		_, err := driver.(sqlite.FileControl).FileControlPersistWAL("main", 1)
		return err
	})
	return errors.Join(err, conn.Close())
}

// hasCode reports whether an error is SQLite's, with one of some primary or extended codes.
func hasCode(err error, codes ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	return slices.Contains(codes, failure.Code()) || slices.Contains(codes, failure.Code()&0xff)
}

func inFile(path string, err error) error {
	if err != nil {
		return say.Errorf("%s: %w", path, err)
	}
	return nil
}
