package web

import (
	"context"
	"hash/maphash"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"bridge/domain/fault"
)

const (
	// queuePatience is how long a request may wait for its turn. Refusing it sooner would only
	// bring an impatient client back sooner, and a request that waits costs nothing.
	queuePatience = 3 * time.Second
	lanes         = 256
	// noticeable is enough work without a rest that a move would feel it.
	noticeable = time.Millisecond
)

// ErrBusy turns a request away, so that moves are not kept waiting behind it.
var ErrBusy = fault.New(fault.Unavailable, "too many requests are waiting")

// Queue lets only a few requests work at once. Each waits first behind its client's others for the same
// page, and then behind that page's, so that one client takes turns with the rest, and so does one page.
type Queue struct {
	seed             maphash.Seed
	byClient, byPage [lanes]turns
	working          turns
	longestTurn      time.Duration // A request that is still at it is taken to be waiting for something else.
	rests            bool
	unrested         atomic.Int64 // The work since the last rest.
}

// turns is a semaphore.
type turns chan struct{}

// NewWorkQueue is for requests that keep a CPU busy. It leaves half of the machine to moves:
// half of its CPUs, or half of the time of its only one.
func NewWorkQueue() *Queue {
	cpus := runtime.GOMAXPROCS(0)
	q := newQueue(max(1, cpus/2), time.Second)
	q.rests = cpus == 1
	return q
}

// NewPageQueue is for pages that may wait for the broker. Its turn outlasts the drawing of any, even on a busy machine.
func NewPageQueue() *Queue {
	return newQueue(2*runtime.GOMAXPROCS(0), 200*time.Millisecond)
}

func newQueue(size int, longestTurn time.Duration) *Queue {
	q := &Queue{seed: maphash.MakeSeed(), working: make(turns, size), longestTurn: longestTurn}
	for i := range lanes {
		q.byClient[i], q.byPage[i] = make(turns, size), make(turns, size)
	}
	return q
}

// Await returns when the request may work, and refuses one whose client has left. The caller ends the turn.
func (q *Queue) Await(request context.Context, client, page string) (end func(), _ error) {
	patience, cancel := context.WithTimeout(request, queuePatience)
	defer cancel()
	way := way{q.byClient[q.lane(client+page)], q.byPage[q.lane(page)], q.working}
	if !way.take(patience) {
		return nil, ErrBusy
	}
	return q.turn(sync.OnceFunc(way.release)), nil
}

func (q *Queue) lane(key string) uint64 {
	return maphash.String(q.seed, key) % lanes
}

func (q *Queue) turn(release func()) (end func()) {
	began, overdue := time.Now(), time.AfterFunc(q.longestTurn, release)
	return func() {
		if overdue.Stop() && q.earnsRest(time.Since(began)) {
			overdue.Reset(time.Duration(q.unrested.Swap(0)))
			return
		}
		release()
	}
}

// earnsRest adds short turns up, since a CPU that is never idle looks at the network only every 10 ms.
func (q *Queue) earnsRest(worked time.Duration) bool {
	return q.rests && time.Duration(q.unrested.Add(int64(worked))) > noticeable
}

// way is the semaphores that a request passes, in order.
type way []turns

// take holds all of them, or none.
func (w way) take(patience context.Context) bool {
	for i, next := range w {
		if !next.take(patience) {
			w[:i].release()
			return false
		}
	}
	return true
}

func (w way) release() {
	for _, held := range w {
		<-held
	}
}

func (t turns) take(patience context.Context) bool {
	select {
	case t <- struct{}{}:
		return true
	case <-patience.Done():
		return false
	}
}
