package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/static"
	"bridge/views"
)

// routes lists the whole site. Every path that takes a post also has a page, so a reload always works.
var routes = []route{
	{path: "/", get: at(freeTable, show), post: at(freeTable, startOrPlay)},
	{path: "/new", get: at(freeTable, showSetup), post: at(freeTable, start)},
	{path: dailyPath, get: at(dailyTable, show), post: at(dailyTable, play)},
	{path: challengePrefix + "*", get: at(challengeTable, show), post: at(challengeTable, play)},
	{path: partyPath, get: at(partyTable, show), post: at(partyTable, startOrPlay)},
	{path: partyPath + "/new", get: at(partyTable, showSetup), post: at(partyTable, start)},
	{path: recordsPath, get: showRecords, post: replaceRecords},
	{path: "/help", get: showHelp},
	{path: "/healthz", get: reportHealth},
	// Browsers look for these two by name. A link to them would cost every first visit a request.
	{path: "/favicon.ico", get: serveFile(static.HomeIcon)},
	{path: "/apple-touch-icon.png", get: serveFile(static.HomeIcon)},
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

func showHelp(v *visit) error {
	return v.show(views.Help{Back: v.in.CameFrom()})
}

func reportHealth(v *visit) error {
	v.send(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
