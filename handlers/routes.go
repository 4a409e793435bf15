package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/web"
)

// allFeatures is the whole site. Each is declared in the file of its name.
var allFeatures = features{
	freeFeature, dailyFeature, challengeFeature, nicknameFeature, partyFeature, roomFeature,
	recordsFeature, helpFeature, assetsFeature, healthFeature,
}

// feature is all that the site needs to know of a mode, or of any other group of pages.
type feature struct {
	routes   []route
	problems []problem
	// setupFields are the fields of the form that starts one of its games.
	setupFields []string
	// pathParts gives a pattern for each variable part of its routes that a link can hold, such as ":code".
	pathParts map[string]string
	// isGame, if set, tells a page that shows one of its games, to which help and records lead back.
	isGame func(path string) bool
}

// route has a page wherever it takes a post, so a reload always works.
type route struct {
	path      string
	get, post handler
}

type features []feature

func (all features) showGameAt(path string) bool {
	return slices.ContainsFunc(all, func(f feature) bool { return f.isGame != nil && f.isGame(path) })
}

func (all features) haveSetupIn(in *InputView) bool {
	return slices.ContainsFunc(all, func(f feature) bool { return in.Sent(f.setupFields...) })
}

func (all features) links() (links web.Links) {
	for _, f := range all {
		for _, r := range f.routes {
			links.Add(r.path, f.pathParts)
		}
	}
	return links
}

func isPath(page string) func(string) bool {
	return func(path string) bool { return path == page }
}

func (s *site) router() *echo.Echo {
	router := echo.New()
	router.HTTPErrorHandler = s.replyToError
	if s.AccessLog {
		router.Use(web.AccessLog{Logger: s.Log}.Record)
	}
	router.Use(web.RecoverPanics, web.SkipAbandoned, s.guard().Protect, s.features.links().Mend)
	for _, f := range s.features {
		s.addRoutes(router, f.routes)
	}
	return router
}

func (s *site) guard() *web.Guard {
	guard := web.NewGuard(s.HTTPS())
	if err := guard.Trust(s.BaseURL); err != nil {
		s.Log.Error("the base URL is not trusted as an origin", "error", err)
	}
	return guard
}

func (s *site) addRoutes(router *echo.Echo, routes []route) {
	for _, r := range routes {
		router.Match([]string{http.MethodGet, http.MethodHead}, r.path, s.adapt(r.get))
		if r.post != nil {
			router.POST(r.path, s.adapt(withForm(r.post)))
		}
	}
}
