package hub

import (
	"context"
	"sync"

	"bridge/domain/room"
)

// Watcher is one stream's place in a room's feed. It is for one goroutine, but any may Close it.
type Watcher struct {
	feed    *feed
	seen    *frame
	version uint64

	ctx    context.Context
	end    context.CancelCauseFunc
	unhook []func() bool
	leave  func()
}

func newWatcher(ctx context.Context, from *feed, leave func()) *Watcher {
	w := &Watcher{feed: from, leave: sync.OnceFunc(leave)}
	w.ctx, w.end = context.WithCancelCause(ctx)
	return w
}

func (w *Watcher) endWith(other context.Context, cause error) {
	w.unhook = append(w.unhook, context.AfterFunc(other, func() { w.end(cause) }))
}

// Next returns the room at once the first time, and then waits for a newer one. No state and no
// error is a heartbeat: nothing has changed. Heartbeats pause while the broker is away.
// It fails with ErrNotFound once the room has closed, and with ErrUnavailable after EndStreams.
func (w *Watcher) Next() (*State, error) {
	if w.seen == nil {
		w.seen = w.feed.latest.Load()
		return w.take(w.feed.source.Load())
	}
	select {
	case <-w.seen.superseded:
	case <-w.ctx.Done():
	}
	w.seen = w.feed.latest.Load()
	return w.take(w.seen.state)
}

func (w *Watcher) take(state *State) (*State, error) {
	switch {
	case state.Phase() == room.Closed:
		return nil, ErrNotFound
	case w.ctx.Err() != nil:
		return nil, context.Cause(w.ctx)
	case state.Version <= w.version:
		return nil, nil
	}
	w.version = state.Version
	return state, nil
}

// Now returns the present by the room's clock.
func (w *Watcher) Now() room.Instant {
	return w.feed.source.Load().Now()
}

// Close gives up the stream's place.
func (w *Watcher) Close() {
	for _, unhook := range w.unhook {
		unhook()
	}
	w.end(nil)
	w.leave()
}
