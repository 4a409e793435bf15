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

// Apart does work on a goroutine of its own, and waits for it. A connection's goroutine keeps the
// stack that it has once needed, and thousands of idle ones add up; this one's is soon reused.
func Apart[T any](work func() (T, error)) (value T, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer recoverInto(&err)
		growStack(0)
		value, err = work()
	}()
	<-done
	return value, err
}

// growStack has the stack grow once, while it is shallow. Otherwise a room's move doubles it
// several times over, and each time every frame on it is moved.
//
//go:noinline
func growStack(at int) byte {
	var frame [20 << 10]byte
	return frame[at]
}
