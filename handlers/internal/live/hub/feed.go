package hub

import (
	"sync"
	"sync/atomic"
	"time"

	"bridge/domain/room"
)

// heartbeatInterval is the longest that a stream stays silent.
const heartbeatInterval = 1500 * time.Millisecond

func screenInterval(room.Phase) time.Duration {
	return 100 * time.Millisecond
}

// phoneInterval is longer in a race, where the answer to each press brings the standings too.
func phoneInterval(phase room.Phase) time.Duration {
	if phase == room.Racing {
		return heartbeatInterval
	}
	return time.Second
}

// feed coalesces a room's states for one kind of viewer. It waits for no one: each watcher takes
// the latest frame when it is ready, so a slow one skips.
type feed struct {
	source   *atomic.Pointer[State]
	interval func(room.Phase) time.Duration
	urgent   bool // A change of scene does not wait for the interval.
	latest   atomic.Pointer[frame]
	stale    atomic.Bool // The broker is away, so no heartbeat may say that all is current.

	mutex    sync.Mutex
	watchers int
	pushedAt time.Time
	waiting  bool        // The timer is set for a change, and not for a heartbeat.
	timer    *time.Timer // Nil while no one watches.
}

// frame is one push. With the same state as the last, it is a heartbeat.
type frame struct {
	state      *State
	superseded chan struct{}
}

func (f *feed) join() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.watchers++; f.watchers == 1 {
		f.latest.Store(&frame{state: f.source.Load(), superseded: make(chan struct{})})
		f.timer, f.waiting = time.AfterFunc(heartbeatInterval, f.beat), false
	}
}

func (f *feed) leave() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.watchers--; f.watchers == 0 {
		f.timer.Stop()
		f.timer = nil
	}
}

func (f *feed) notify() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch wait := f.interval(f.source.Load().Phase()) - time.Since(f.pushedAt); {
	case f.timer == nil:
	case wait <= 0 || f.urgent && f.source.Load().Scene() != f.latest.Load().state.Scene():
		f.push()
	case !f.waiting:
		f.waiting = true
		f.timer.Reset(wait)
	}
}

func (f *feed) beat() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch {
	case f.timer == nil:
	case f.waiting || !f.stale.Load():
		f.push()
	default:
		f.timer.Reset(heartbeatInterval)
	}
}

func (f *feed) push() {
	next := &frame{state: f.source.Load(), superseded: make(chan struct{})}
	last := f.latest.Swap(next)
	close(last.superseded)
	if next.state != last.state {
		f.pushedAt = time.Now()
	}
	f.waiting = false
	f.timer.Reset(heartbeatInterval)
}
