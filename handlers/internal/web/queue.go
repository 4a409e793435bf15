package web

import (
	"context"
	"hash/maphash"
	"runtime"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"bridge/domain/fault"
)

const (
	// queuePatience is how long a page load may wait for its turn. Refusing it sooner would only
	// bring an impatient client back sooner, and a request that waits costs nothing.
	queuePatience = time.Second
	// turnTime is more than any page takes to draw. A load that is still at it is waiting, for the broker say.
	turnTime = 25 * time.Millisecond
	lanes    = 256
)

// ErrBusy turns a page load away, so that presses are not kept waiting behind it.
var ErrBusy = fault.New(fault.Unavailable, "too many pages are being loaded")

// Queue lets only a few page loads work at once. Each first waits in its path's lane, so that a crowd
// on one page takes turns with the other pages.
type Queue struct {
	seed    maphash.Seed
	lanes   [lanes]turns
	working turns
}

// turns is a semaphore.
type turns chan struct{}

// NewQueue is sized to the machine.
func NewQueue() *Queue {
	size := 2 * runtime.GOMAXPROCS(0)
	q := &Queue{seed: maphash.MakeSeed(), working: make(turns, size)}
	for i := range q.lanes {
		q.lanes[i] = make(turns, size)
	}
	return q
}

// Admit ends a turn as the reply begins, so that neither a stream nor a slow reader holds one.
func (q *Queue) Admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		end, err := q.await(c.Request().Context(), c.Request().URL.Path)
		if err != nil {
			return err
		}
		defer end()
		c.Response().Before(end)
		return next(c)
	}
}

func (q *Queue) await(request context.Context, path string) (end func(), _ error) {
	lane := q.laneOf(path)
	patience, cancel := context.WithTimeout(request, queuePatience)
	defer cancel()
	if !takeBoth(patience, lane, q.working) {
		return nil, ErrBusy
	}
	end = sync.OnceFunc(func() { <-q.working; <-lane })
	time.AfterFunc(turnTime, end)
	return end, nil
}

func (q *Queue) laneOf(path string) turns {
	return q.lanes[maphash.String(q.seed, path)%lanes]
}

func takeBoth(patience context.Context, first, second turns) bool {
	if !first.take(patience) {
		return false
	}
	if !second.take(patience) {
		<-first
		return false
	}
	return true
}

func (t turns) take(patience context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-patience.Done():
		return false
	}
}
