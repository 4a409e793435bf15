package hub

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"bridge/domain/room"
)

// Viewer is who watches a room, and on what.
type Viewer struct {
	ID     room.Identity // Zero for a browser that has none.
	Screen bool          // The big screen, and not a phone.
}

// audience is all who watch one room on this replica.
type audience struct {
	state           *atomic.Pointer[State]
	limits          Limits
	screens, phones *feed
	over            context.Context // Done once the room is no longer followed.
	dismiss         context.CancelFunc

	mutex     sync.Mutex
	streams   int
	byBrowser map[room.Identity]int
}

func newAudience(state *atomic.Pointer[State], limits Limits) *audience {
	over, dismiss := context.WithCancel(context.Background())
	return &audience{
		state: state, limits: limits, over: over, dismiss: dismiss, byBrowser: map[room.Identity]int{},
		screens: &feed{source: state, interval: screenInterval},
		phones:  &feed{source: state, interval: phoneInterval, urgent: true},
	}
}

func (a *audience) notify() {
	a.screens.notify()
	a.phones.notify()
}

// setStale says whether the state may be behind the log.
func (a *audience) setStale(stale bool) {
	a.screens.stale.Store(stale)
	a.phones.stale.Store(stale)
}

func (a *audience) present() bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return a.streams > 0
}

// browsers returns those that have a stream open.
func (a *audience) browsers() []room.Identity {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return slices.Collect(maps.Keys(a.byBrowser))
}

func (a *audience) feedFor(viewer Viewer) *feed {
	if viewer.Screen {
		return a.screens
	}
	return a.phones
}

func (a *audience) admit(ctx, hubStreams context.Context, viewer Viewer) (*Watcher, error) {
	if err := a.enter(viewer); err != nil {
		return nil, err
	}
	w := newWatcher(ctx, a.feedFor(viewer), func() { a.leave(viewer) })
	w.endWith(a.over, ErrNotFound)
	w.endWith(hubStreams, ErrUnavailable)
	return w, nil
}

func (a *audience) enter(viewer Viewer) error {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if err := a.checkSpace(viewer.ID); err != nil {
		return err
	}
	a.streams++
	a.byBrowser[viewer.ID]++
	a.feedFor(viewer).join()
	return nil
}

// checkSpace lets no crowd of onlookers keep a player out.
func (a *audience) checkSpace(id room.Identity) error {
	state := a.state.Load()
	_, presence := state.Who(id)
	switch {
	case id != room.Identity{} && a.byBrowser[id] >= a.limits.BrowserStreams:
		return ErrTooManyStreams
	case a.streams >= a.limits.RoomStreams && presence != room.Seated && !state.IsHost(id):
		return ErrRoomStreams
	}
	return nil
}

func (a *audience) leave(viewer Viewer) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.streams--
	if a.byBrowser[viewer.ID]--; a.byBrowser[viewer.ID] == 0 {
		delete(a.byBrowser, viewer.ID)
	}
	a.feedFor(viewer).leave()
}
