package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// routes lists the whole site. Every path that takes a post also has a page, so a reload always works.
var routes = []route{
	{path: "/", get: at(freeTable, show), post: at(freeTable, startOrPlay)},
	{path: "/new", get: at(freeTable, showSetup), post: at(freeTable, start)},
	{path: "/static/:hash/:name", get: serveAsset},
}

type route struct {
	path      string
	get, post handler
}

func (a *app) route(router *echo.Echo) {
	for _, r := range routes {
		router.Match([]string{http.MethodGet, http.MethodHead}, r.path, a.adapt(r.get))
		if r.post != nil {
			router.POST(r.path, a.adapt(withForm(r.post)))
		}
	}
}
