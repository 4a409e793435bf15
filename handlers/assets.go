package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/handlers/internal/site"
	"bridge/static"
)

const forEver = "public, max-age=31536000, immutable"

// assets are the replies that are the same for everyone. They cost next to nothing, and so wait behind no other page.
var assets = site.Feature{Urgent: (*site.InputView).SentPlay, Routes: []site.Route{
	{Path: "/static/:hash/:name", Get: serveAsset},
	// Browsers look for these two by name. A link to them would cost every first visit a request.
	{Path: "/favicon.ico", Get: serveFile(static.HomeIcon)},
	{Path: "/apple-touch-icon.png", Get: serveFile(static.HomeIcon)},
	{Path: "/healthz", Get: reportHealth},
}}

func serveAsset(v *site.Visit) error {
	for _, file := range static.Files {
		if file.Name == v.In.PathPart("name") {
			return serveFile(file)(v)
		}
	}
	return echo.ErrNotFound
}

// loadsNothing is stricter than a page's policy, and a fifth of its length.
const loadsNothing = "default-src 'none'; frame-ancestors 'none'"

// serveFile answers under any hash, since during a deploy a page may come from a replica of
// another version. Only the true address may be cached.
func serveFile(file static.File) site.Handler {
	return func(v *site.Visit) error {
		if v.Request.URL.Path == file.Path {
			v.Reply.Header().Set("Cache-Control", forEver)
		}
		v.Reply.Header().Set("Content-Security-Policy", loadsNothing)
		v.Reply.Send(http.StatusOK, file.Type, v.Reply.Encoded(file.Content, file.Gzipped))
		return nil
	}
}

func reportHealth(v *site.Visit) error {
	v.Reply.Send(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
