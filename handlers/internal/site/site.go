// Package site is what every feature stands on: a visit, its input and language, the menu, and what an error becomes.
package site

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/web"
	"bridge/handlers/settings"
	"bridge/views"
)

// Site is what all requests share. It holds no solo game, so any replica can answer any request.
type Site struct {
	settings.Settings
	Log       *slog.Logger
	Now       func() time.Time
	Generator domain.BridgeNumberGenerator
	Chance    *rand.Rand
	Store     *cookies.Store
	Features  []Feature
	Observers []echo.MiddlewareFunc // They see every request, even one that the guard refuses.
}

// Feature is all that the site needs to know of a mode, or of any other group of pages.
type Feature struct {
	Routes    []Route
	Sentences Sentences
	// Status, if set, fills in the feature's part of the menu, from which the home page reads too.
	Status func(*Visit, *views.Menu)
	// SetupFields are the fields of the form that starts one of its games.
	SetupFields []string
	// PathParts gives a pattern for each variable part of its routes that a link can hold, such as ":code".
	PathParts map[string]string
	// PlayedAt, if set, matches the pages of its games, to which help and the records lead back.
	PlayedAt *regexp.Regexp
}

// Pages matches a whole path against any of the patterns.
func Pages(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("^(" + strings.Join(patterns, "|") + ")$")
}

// Route has a page wherever it takes a post, so a reload always works.
type Route struct {
	Path      string
	Get, Post Handler
}

// Handler answers a visit. The error that it returns becomes the reply.
type Handler func(*Visit) error

// Router serves the features.
func (s *Site) Router() http.Handler {
	router := echo.New()
	router.HTTPErrorHandler = s.replyToError
	router.Use(s.observers()...)
	router.Use(web.RecoverPanics, web.SkipAbandoned, web.LimitHeaders, web.NewGuard(s.HTTPS(), s.BaseURL).Protect, s.links().Mend)
	for _, feature := range s.Features {
		s.addRoutes(router, feature.Routes)
	}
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
	}
	return links
}

// addRoutes gives each feature a queue of its own, so that rooms in trouble hold up no solo game.
func (s *Site) addRoutes(router *echo.Echo, routes []Route) {
	queue := web.NewQueue()
	for _, route := range routes {
		load := queue.Admit(func(c echo.Context) error { return route.Get(s.newVisit(c)) })
		router.Match([]string{http.MethodGet, http.MethodHead}, route.Path, load)
		if route.Post != nil {
			router.POST(route.Path, func(c echo.Context) error { return s.newVisit(c).post(route.Post) })
		}
	}
}
