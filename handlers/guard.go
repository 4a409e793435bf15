package handlers

import (
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard is what every request passes before its handler.
type guard struct {
	headers http.Header // Shared by all replies: set a header anew, never edit its value in place.
	origins *http.CrossOriginProtection
}

func newGuard(config Config) *guard {
	g := &guard{headers: safeHeaders(), origins: ownOrigins(config)}
	if config.HTTPS() {
		g.headers.Set("Strict-Transport-Security", "max-age=31536000")
	}
	return g
}

// ownOrigins trusts the base URL: behind a proxy that rewrites Host, only that tells an honest post from a forged one.
func ownOrigins(config Config) *http.CrossOriginProtection {
	origins := http.NewCrossOriginProtection()
	if config.BaseURL == "" {
		return origins
	}
	if err := origins.AddTrustedOrigin(config.BaseURL); err != nil {
		config.Log.Error("the base URL is not trusted as an origin", "error", err)
	}
	return origins
}

func safeHeaders() http.Header {
	return http.Header{
		"Cache-Control":           {"no-store"}, // Or Back would show a stale board.
		"Content-Security-Policy": {contentPolicy},
		"Referrer-Policy":         {"same-origin"}, // Under no-referrer, honest posts on plain http lose their Origin.
		"X-Content-Type-Options":  {"nosniff"},
	}
}

func (g *guard) protect(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		maps.Copy(c.Response().Header(), g.headers)
		if g.origins.Check(c.Request()) != nil {
			return errCrossSite
		}
		if c.Request().ContentLength > maxBody {
			return errTooLarge
		}
		return next(c)
	}
}
