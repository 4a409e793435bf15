package web

import (
	"log/slog"
	"time"

	"github.com/labstack/echo/v4"
)

// AccessLog logs one line a request.
type AccessLog struct {
	*slog.Logger
}

// Record logs the route and not the path, which may hold a token.
func (l AccessLog) Record(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		l.Info("request", "method", c.Request().Method, "route", c.Path(),
			"status", c.Response().Status, "bytes", c.Response().Size, "took", time.Since(began))
		return nil
	}
}
