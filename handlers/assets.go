package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/static"
)

const forEver = "public, max-age=31536000, immutable"

var assetsFeature = feature{routes: []route{
	{path: "/static/:hash/:name", get: serveAsset},
	// Browsers look for these two by name. A link to them would cost every first visit a request.
	{path: "/favicon.ico", get: serveFile(static.HomeIcon)},
	{path: "/apple-touch-icon.png", get: serveFile(static.HomeIcon)},
}}

func serveAsset(v *visit) error {
	for _, file := range static.Files {
		if file.Name == v.in.PathPart("name") {
			return serveFile(file)(v)
		}
	}
	return echo.ErrNotFound
}

// serveFile answers under any hash, since during a deploy a page may come from a replica of
// another version. Only the true address may be cached.
func serveFile(file static.File) handler {
	return func(v *visit) error {
		if v.request.URL.Path == file.Path {
			v.reply.Header().Set("Cache-Control", forEver)
		}
		v.reply.Send(http.StatusOK, file.Type, v.reply.Encoded(file.Content, file.Gzipped))
		return nil
	}
}
