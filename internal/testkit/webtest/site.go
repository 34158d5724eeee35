package webtest

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/conway/internal/explorer/site"
	"example.com/conway/internal/explorer/web"
	"example.com/conway/life"
)

// OnWorker reports whether the tests are to use the static site in the server's place: CONWAY_TRANSPORT is "worker".
func OnWorker() bool { return os.Getenv("CONWAY_TRANSPORT") == "worker" }

var (
	sharedEngine = sync.OnceValues(func() (*site.Engine, error) { return site.Compile(context.Background()) })
	plainSite    = sync.OnceValues(func() (*site.Site, error) { return newSite(site.Options{}) })
)

func newSite(options site.Options) (*site.Site, error) {
	engine, err := sharedEngine()
	if err != nil {
		return nil, err
	}
	return site.New(context.Background(), engine, options)
}

// Site returns a static site, which must not be changed. The engine is compiled once for all the tests of a package.
func Site(t *testing.T, options site.Options) *site.Site {
	t.Helper()
	build := plainSite
	if options.Lessons != "" || options.Patterns != "" {
		build = func() (*site.Site, error) { return newSite(options) }
	}
	s, err := build()
	need(t, err)
	return s
}

// Host serves a site's files as the plainest host would.
func Host(s *site.Site) http.Handler { return http.FileServerFS(filesOf(s)) }

func filesOf(s *site.Site) fs.FS {
	files := fstest.MapFS{}
	for name, content := range s.Files {
		files[name] = &fstest.MapFile{Data: content}
	}
	return files
}

// NeedServer skips a test of what the static site does not have.
func NeedServer(t *testing.T, what string) {
	t.Helper()
	if OnWorker() {
		t.Skip("the static site has no " + what)
	}
}

// OnlyLooks keeps a slow test of layout from running a second time, on the static site.
func OnlyLooks(t *testing.T) {
	t.Helper()
	if OnWorker() {
		t.Skip("the transport makes no difference to the layout")
	}
}

// withTransport puts the static site in an explorer's place if the tests are OnWorker.
func withTransport(t *testing.T, handler http.Handler) http.Handler {
	t.Helper()
	if !OnWorker() {
		return handler
	}
	server, isExplorer := handler.(*web.Server)
	if !isExplorer {
		t.Skip("the test brings its own server")
	}
	if server.Census != "" || server.Start != nil || server.Engine != (life.Options{}) || server.Boards != 0 || server.TotalMemory != 0 {
		NeedServer(t, "such options")
	}
	s := Site(t, site.Options{Lessons: server.Lessons, Patterns: server.Patterns, RuleFolders: server.RuleFolders})
	host := Host(s)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/offline.js" { // storing the whole site would cost each test a second, and the site's own tests try it
			w.Header().Set("Content-Type", "text/javascript")
			return
		}
		// Tests import the page's modules by the addresses that they have on the server.
		moved := s.Version + r.URL.Path
		if s.Files[moved] == nil || !strings.HasSuffix(moved, ".js") {
			host.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintf(w, "export * from %s;", Quote("/"+moved))
	})
}
