package web

import (
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var safeHeaders = http.Header{
	"Cache-Control":           {"no-store"}, // Or Back would show a stale page.
	"Content-Security-Policy": {contentPolicy},
	"Referrer-Policy":         {"same-origin"}, // Under no-referrer, honest posts on plain http lose their Origin.
	"X-Content-Type-Options":  {"nosniff"},
}

// MaxHeaders is the most bytes that a request may have before its body.
const MaxHeaders = 32 << 10

// statusAbandoned is what nginx logs for a client that left before its reply.
const statusAbandoned = 499

// Guard is what every request passes before its handler.
type Guard struct {
	headers http.Header // Shared by all replies: set a header anew, never edit its value in place.
	origins *http.CrossOriginProtection
}

// NewGuard asks browsers to keep to https where the site is served over it. It takes posts from baseURL:
// behind a proxy that rewrites Host, only that tells an honest post from a forged one.
func NewGuard(https bool, baseURL string) *Guard {
	g := &Guard{headers: maps.Clone(safeHeaders), origins: http.NewCrossOriginProtection()}
	if https {
		g.headers.Set("Strict-Transport-Security", "max-age=31536000")
	}
	_ = g.origins.AddTrustedOrigin(baseURL) // Checked settings hold an origin, or none.
	return g
}

// Protect sets the security headers, and refuses other sites' posts.
func (g *Guard) Protect(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		maps.Copy(c.Response().Header(), g.headers)
		if g.origins.Check(c.Request()) != nil {
			return ErrCrossSite
		}
		return next(c)
	}
}

// LimitHeaders makes MaxHeaders exact: net/http lets up to 8 KB more through.
func LimitHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if headerSize(c.Request()) > MaxHeaders {
			return c.String(http.StatusRequestHeaderFieldsTooLarge, "[ERROR] The request's headers are over 32 KB.")
		}
		return next(c)
	}
}

// headerSize is as HTTP/1.1 writes them, with the request's first line.
func headerSize(r *http.Request) int {
	size := len(r.Method) + len(r.RequestURI) + len(r.Host) + len("  HTTP/1.1\r\nHost: \r\n\r\n")
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + len(": \r\n")
		}
	}
	return size
}

// SkipAbandoned does no work for a browser that left while its request waited its turn.
func SkipAbandoned(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.Request().Context().Err() != nil {
			return c.NoContent(statusAbandoned)
		}
		return next(c)
	}
}
