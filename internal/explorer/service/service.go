// Package service answers the explorer's page: its boards and its JSON routes.
//
// It knows nothing of how messages travel. Package web carries them over HTTP and WebSockets, and package worker
// within the browser, so nothing here may import a network or a database.
package service

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"example.com/conway/internal/base/limit"
	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/fair"
	"example.com/conway/internal/explorer/web/api"
	"example.com/conway/internal/explorer/web/referee"
	"example.com/conway/internal/match"
	"example.com/conway/internal/search/soup"
	"example.com/conway/life"
	"example.com/conway/pattern"
)

// MaxUpload is the most bytes in a file that is opened from the page or saved by it.
const MaxUpload = 128 << 20

// Options configures a service. The zero value is the usual choice.
type Options struct {
	// Start, unless nil, is the pattern that the page opens on.
	Start *pattern.Pattern
	// Patterns, unless nil, is a folder that the page may browse. If it is a [Folder], rule files are sought in it too.
	Patterns fs.FS
	// Lessons, unless nil, is a folder of lessons to offer beside the built-in ones.
	Lessons fs.FS
	// RuleFolders are searched for rule files.
	RuleFolders []string
	// Engine configures the universe of each board.
	Engine life.Options
	// TotalMemory is the bytes that all boards and games share. By default it is 1.5 times a board's.
	TotalMemory int64
	// Routes are answered beside the built-in ones.
	Routes []api.Route
	// OpenFed, unless nil, opens a soup that only a census has the cells of.
	OpenFed func(soup.Fed, pattern.ReadOptions) (*pattern.Pattern, error)
	// Yield, unless nil, is called often by every long computation.
	Yield func()
}

// A Service holds what all boards and routes share. It is safe for concurrent use.
type Service struct {
	Options
	pool   *fair.Pool
	routes map[string]api.Route
	sharer *routeSharer
	// tidy gives closed boards' memory back to the system, which an idle collector would take minutes to do.
	tidy *time.Timer
}

// defaultTotalMemory lets one board have all of its own limit, with its history and the part that is kept for others.
func defaultTotalMemory(eachBoard int64) int64 {
	return eachBoard + min(eachBoard/2, math.MaxInt64-eachBoard)
}

// New returns a service with no boards yet.
func New(options Options) *Service {
	s := &Service{Options: options, routes: map[string]api.Route{}}
	s.Engine.Memory = cmp.Or(s.Engine.Memory, limit.DefaultMemory())
	s.TotalMemory = cmp.Or(s.TotalMemory, defaultTotalMemory(s.Engine.Memory))
	s.pool = fair.NewPool(runtime.GOMAXPROCS(0), s.TotalMemory)
	s.pool.Yield = s.Yield
	s.tidy = time.AfterFunc(math.MaxInt64, debug.FreeOSMemory)
	solvers := match.SharedSolvers()
	s.sharer = newRouteSharer(s.pool, solvers)
	for _, route := range slices.Concat(s.exploreRoutes(), s.learnRoutes(), referee.Routes(solvers), s.Routes) {
		s.routes[route.Name] = route
	}
	return s
}

// Call answers a JSON route in its turn, and in the language of ctx.
func (s *Service) Call(ctx context.Context, name string, body []byte) (result any, err error) {
	route, known := s.routes[name]
	if !known {
		return nil, fmt.Errorf("%w %.40q", api.ErrUnknown, name)
	}
	s.sharer.inTurn(ctx, func(ctx context.Context) { result, err = route.Answer(ctx, body) })
	language := say.LanguageOf(ctx)
	return language.Translate(result), language.TranslateError(err)
}
