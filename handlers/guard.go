package handlers

import "github.com/labstack/echo/v4"

// noStore keeps Back from showing a stale board.
func noStore(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set("Cache-Control", "no-store")
		return next(c)
	}
}
