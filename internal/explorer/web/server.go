// Package web serves the explorer: the page, its JSON routes, and a WebSocket for each board on it.
package web

import (
	"cmp"
	"embed"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/service"
	"example.com/conway/internal/explorer/web/api"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

const (
	// DefaultBoards is the most boards open at once, in all tabs, unless Options gives another number.
	DefaultBoards = 256

	policy = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

//go:embed static
var static embed.FS

// Options configures the explorer. The zero value is the usual choice.
type Options struct {
	// Start, unless nil, is the pattern that the page opens on.
	Start *pattern.Pattern
	// Patterns, unless empty, is a folder that the page may browse.
	Patterns string
	// Census is the file of a search's store, which need not exist yet.
	Census string
	// Lessons, unless empty, is a folder of lessons to offer beside the built-in ones.
	Lessons string
	// RuleFolders are searched for rule files.
	RuleFolders []string
	// Engine configures the universe of each board.
	Engine life.Options
	// TotalMemory is the bytes that all boards and games share. By default it is 1.5 times a board's.
	TotalMemory int64
	// Boards is the most that may be open at once.
	Boards int
	// Hosts are the names that the server answers to, besides localhost and numeric addresses.
	Hosts []string
	// Routes are served beside the built-in ones.
	Routes []api.Route
}

// A Server is the explorer's handler. Its boards close when their requests' contexts end.
type Server struct {
	Options
	http.Handler
	service *service.Service
	// open holds a token for each board.
	open chan struct{}
}

// Page returns the page's files.
func Page() fs.FS {
	files, _ := fs.Sub(static, "static") // the name is valid
	return files
}

// New returns the explorer.
func New(options Options) *Server {
	s := &Server{Options: options, open: make(chan struct{}, cmp.Or(options.Boards, DefaultBoards))}
	s.service = service.New(service.Options{
		Start:       s.Start,
		Patterns:    service.Folder(s.Patterns),
		Lessons:     service.Folder(s.Lessons),
		RuleFolders: s.RuleFolders,
		Engine:      s.Engine,
		TotalMemory: s.TotalMemory,
		Routes:      slices.Concat(s.censusRoutes(), s.Routes),
		OpenFed:     s.openFed,
	})
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(Page()))
	mux.Handle("GET /languages/", http.StripPrefix("/languages", http.FileServerFS(languages.Files)))
	mux.HandleFunc("GET /languages/index.json", serveLanguageIndex)
	mux.HandleFunc("GET /socket", s.serveBoard)
	mux.HandleFunc("POST /api/{name...}", s.serveRoute)
	s.Handler = s.guard(mux)
	return s
}

// guard keeps other sites out. A site can point its own name at this machine, but it cannot make the
// browser send another Host or Origin than that name.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !s.answersTo((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "The explorer does not answer to this host name. Use its numeric address, or give the name in --addr.", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host:
			http.Error(w, "The explorer does not answer other sites.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) answersTo(host string) bool {
	_, err := netip.ParseAddr(host)
	same := func(name string) bool { return name != "" && strings.EqualFold(name, host) }
	return err == nil || same("localhost") || slices.ContainsFunc(s.Hosts, same)
}
