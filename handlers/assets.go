package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"bridge/static"
)

const forEver = "public, max-age=31536000, immutable"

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
		if v.r.URL.Path == file.Path {
			v.w.Header().Set("Cache-Control", forEver)
		}
		v.send(http.StatusOK, file.Type, v.encodingOf(file))
		return nil
	}
}

func (v *visit) encodingOf(file static.File) []byte {
	if file.Gzipped != nil && v.agreeOnGzip() {
		return file.Gzipped
	}
	return file.Content
}
