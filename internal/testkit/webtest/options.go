package webtest

import (
	"fmt"
	"net/http"
	"testing"
)

const (
	loopback = "127.0.0.1"
	// ClassHost is the name that the browser itself maps to this machine. The server must answer to it.
	ClassHost = "classroom.test"
)

type settings struct {
	openTab  func(*testing.T) tab
	screen   Screen
	host     string
	seeds    []string
	preloads []string
	filters  []func(http.Handler) http.Handler
}

// An Option changes how Open opens a page.
type Option func(*settings)

// On opens the page on another screen than Desktop.
func On(screen Screen) Option {
	return func(s *settings) { s.screen = screen }
}

// PlainHTTP opens the page under ClassHost, where it has no clipboard, locks or crypto.randomUUID, as in a class.
func PlainHTTP() Option {
	return func(s *settings) { s.host = ClassHost }
}

// Through puts a handler in front of the server, or of the static site that takes its place.
func Through(filter func(next http.Handler) http.Handler) Option {
	return func(s *settings) { s.filters = append(s.filters, filter) }
}

// Seed runs a script once, before the page first loads, in an empty page with the same storage. A promise is awaited.
func Seed(script string) Option {
	return func(s *settings) { s.seeds = append(s.seeds, script) }
}

// Stored puts records in localStorage before the page first loads.
func Stored(records map[string]string) Option {
	script := ""
	for key, value := range records {
		script += fmt.Sprintf("localStorage.setItem(%s, %s);", Quote(key), Quote(value))
	}
	return Seed(script)
}

// Preload runs a script at every load, before the page's own.
func Preload(script string) Option {
	return func(s *settings) { s.preloads = append(s.preloads, script) }
}

// RefusedStorage makes every kind of storage throw, as it does when a browser is set to keep no site data.
func RefusedStorage() Option {
	return Preload(`{
		const refuse = () => { throw new DOMException("Access is denied for this document.", "SecurityError"); };
		for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
		IDBFactory.prototype.open = refuse;
	}`)
}

// FullStorage lets the page read its storage and makes every write throw.
func FullStorage() Option {
	return Preload(`{
		const refuse = () => { throw new DOMException("The quota has been exceeded.", "QuotaExceededError"); };
		Storage.prototype.setItem = IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = refuse;
	}`)
}
