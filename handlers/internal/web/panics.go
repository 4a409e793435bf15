package web

import (
	"fmt"
	"runtime"

	"github.com/labstack/echo/v4"
)

// RecoverPanics turns a panic into an error, which is then logged and shown like any other fault of ours.
func RecoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer recoverInto(&err)
		return next(c)
	}
}

// recoverInto must be deferred itself.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v%s", cause, callers())
	}
}

// callers stands in for debug.Stack, which prints arguments, and one of those may be a secret.
func callers() (trace string) {
	const skipped = 3 // runtime.Callers, this function and the deferred one.
	addresses := make([]uintptr, 24)
	frames := runtime.CallersFrames(addresses[:runtime.Callers(skipped, addresses)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		trace += fmt.Sprintf(" < %s:%d", frame.Function, frame.Line)
	}
	return trace
}
