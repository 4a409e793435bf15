package handlers

import (
	"fmt"
	"runtime"
	"time"

	"github.com/labstack/echo/v4"
)

// logAccess logs the route and not the path, which may hold a challenge's token.
func (a *app) logAccess(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err)
		}
		a.Log.Info("request", "method", c.Request().Method, "route", c.Path(),
			"status", c.Response().Status, "bytes", c.Response().Size, "took", time.Since(began))
		return nil
	}
}

// recoverPanics turns a panic into an error, which is then logged and shown like any other fault of ours.
func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v%s", cause, callers())
			}
		}()
		return next(c)
	}
}

// callers stands in for debug.Stack, which prints arguments, and one of those may be a bridge.
func callers() (trace string) {
	const skipped = 3 // runtime.Callers, this function and the deferred one.
	addresses := make([]uintptr, 24)
	frames := runtime.CallersFrames(addresses[:runtime.Callers(skipped, addresses)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		trace += fmt.Sprintf(" < %s:%d", frame.Function, frame.Line)
	}
	return trace
}
