// Package site is what every feature stands on: a visit, its input and language, the menu, and what an error becomes.
package site

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/web"
	"bridge/handlers/settings"
	"bridge/views/page"
)

// Site is what all requests share. It holds no solo game, so any replica can answer any request.
type Site struct {
	settings.Settings
	Log       *slog.Logger
	Now       func() time.Time
	Generator domain.BridgeNumberGenerator
	Chance    *rand.Rand
	Store     *store.Store
	Features  []Feature
	Reach     func(*Visit) string   // The origin at which others reach the game, where the host has given none.
	Observers []echo.MiddlewareFunc // They see every request, even one that the guard refuses.

	proxyNoted atomic.Bool
}

// Feature is all that the site needs to know of a mode, or of any other group of pages.
type Feature struct {
	Routes    []Route
	Sentences Sentences
	// Status, if set, fills in the feature's part of the menu, from which the home page reads too.
	Status func(*Visit, *page.Menu)
	// SetupFields are the fields of the form that starts one of its games.
	SetupFields []string
	// PathParts gives a pattern for each variable part of its routes that a link can hold, such as ":code".
	PathParts map[string]string
	// ShortLinks lead to its routes from addresses that people would guess.
	ShortLinks map[string]string
	// PlayedAt, if set, matches the pages of its games, to which help and the records lead back.
	PlayedAt *regexp.Regexp
	// Urgent, if set, gives the feature queues of its own, so that it and the others cannot hold each other up,
	// and tells which of its small posts skip them. In the others, moves do.
	Urgent func(*InputView) bool
}

// Pages matches a whole path against any of the patterns.
func Pages(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("^(" + strings.Join(patterns, "|") + ")$")
}

// Route has a page wherever it takes a post, so a reload always works.
type Route struct {
	Path      string
	Get, Post Handler
	Lists     bool // Its post may hold a list of people, as text or as a file.
}

// Handler answers a visit. The error that it returns becomes the reply.
type Handler func(*Visit) error

// Router serves the features.
func (s *Site) Router() http.Handler {
	router := echo.New()
	router.HTTPErrorHandler = s.replyToError
	router.Use(s.observers()...)
	router.Use(web.RecoverPanics, web.SkipAbandoned, web.LimitHeaders, web.NewGuard(s.HTTPS(), s.BaseURL).Protect)
	s.addRoutes(router)
	return router
}

func (s *Site) observers() []echo.MiddlewareFunc {
	if s.AccessLog {
		return append([]echo.MiddlewareFunc{web.AccessLog{Logger: s.Log}.Record}, s.Observers...)
	}
	return s.Observers
}

func (s *Site) links() (links web.Links) {
	for _, feature := range s.Features {
		for _, route := range feature.Routes {
			links.Add(route.Path, feature.PathParts)
		}
		for short, route := range feature.ShortLinks {
			links.AddShort(short, route, feature.PathParts)
		}
	}
	return links
}

func (s *Site) addRoutes(router *echo.Echo) {
	shared, links := web.NewWorkQueue(), s.links()
	for _, feature := range s.Features {
		waiting := s.waitingFor(feature, shared)
		for _, route := range feature.Routes {
			waiting.add(router, route, links)
		}
	}
	router.Use(forStrays(s.waitingFor(Feature{}, shared).load), forStrays(links.Mend))
}

func (w waiting) add(router *echo.Echo, route Route, links web.Links) {
	show := func(c echo.Context) error { return route.Get(w.newVisit(c)) }
	router.Match([]string{http.MethodGet, http.MethodHead}, route.Path, show, w.load, links.Mend)
	if route.Post != nil {
		router.POST(route.Path, w.post(route))
	}
}

// forStrays applies a middleware only to addresses that match no route.
func forStrays(middleware echo.MiddlewareFunc) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Path() == "" {
				return middleware(next)(c)
			}
			return next(c)
		}
	}
}
