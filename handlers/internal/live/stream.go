package live

import (
	"net/http"
	"strconv"

	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/web"
	"bridge/views"
)

// roomStream is one browser's server-sent events.
type roomStream struct {
	*roomVisit
	watcher *rooms.Watcher
	out     *web.Stream
	invite  views.Invitation
	shown   *web.Event // What a phone was last sent.
}

func streamRoom(r *roomVisit) error {
	watcher, err := r.rooms.Watch(r.Request.Context(), r.code, rooms.Viewer{ID: r.me, Screen: r.view == views.ScreenView})
	if err != nil {
		return err
	}
	defer watcher.Close()
	return r.newStream(watcher).follow()
}

// newStream compresses only a big screen's events, each of which is nearly the one before.
func (r *roomVisit) newStream(watcher *rooms.Watcher) *roomStream {
	r.Reply.SkipGzip = r.view != views.ScreenView
	stream := &roomStream{roomVisit: r, watcher: watcher, out: r.Reply.Stream()}
	if r.view == views.ScreenView {
		stream.invite = r.invitation()
	}
	return stream
}

// follow ends without an error when the room, the server or the reader goes. The page then asks what happened.
func (s *roomStream) follow() error {
	defer s.out.End()
	for s.Request.Method != http.MethodHead {
		state, ended := s.watcher.Next()
		event, err := web.Apart(func() (*web.Event, error) { return s.eventFor(state) })
		if ended != nil || err != nil || s.out.Send(event) != nil {
			return err
		}
	}
	return nil
}

func (s *roomStream) eventFor(state *rooms.State) (*web.Event, error) {
	switch {
	case state == nil:
		return s.heartbeat(), nil
	case s.view == views.ScreenView:
		return s.bigScreenEvent(state)
	}
	return s.phoneEvent(state)
}

// heartbeat carries the time, by which the page sets its clocks.
func (s *roomStream) heartbeat() *web.Event {
	return web.NewEvent("beat", strconv.AppendInt(nil, int64(s.watcher.Now()), 10))
}

func (s *roomStream) phoneEvent(state *rooms.State) (*web.Event, error) {
	event, err := web.DrawEvent("regions", state.Version, s.seen(state, s.view).Push(s.Text))
	if err != nil || web.SameData(event, s.shown) {
		return s.heartbeat(), err
	}
	s.shown = event
	return event, nil
}

// bigScreenKey is all that one big screen's markup has apart from another's.
type bigScreenKey struct {
	language  string
	presenter bool
	invite    views.Invitation
}

type drawnEvent struct {
	event *web.Event
	err   error
}

func (s *roomStream) bigScreenEvent(state *rooms.State) (*web.Event, error) {
	key := bigScreenKey{language: s.Text.Code, presenter: state.IsPresenter(s.me), invite: s.invite}
	shared := rooms.Memo(state, key, func() drawnEvent {
		screen := s.seen(state, views.ScreenView)
		screen.Invite, screen.Setup = s.invite, latestSetup(state.Round())
		event, err := web.DrawEvent("screen", state.Version, views.Fragment(s.Page(screen)))
		return drawnEvent{event: event, err: err}
	})
	return shared.event, shared.err
}
