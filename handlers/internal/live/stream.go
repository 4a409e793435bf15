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
	stream, err := web.Apart(r.newStream)
	if err != nil {
		return err
	}
	defer stream.watcher.Close()
	r.Reply.SkipGzip = r.view != views.ScreenView // Each of a big screen's events is nearly the one before.
	return stream.follow()
}

func (r *roomVisit) newStream() (stream *roomStream, err error) {
	stream = &roomStream{roomVisit: r}
	onScreen := r.view == views.ScreenView
	if onScreen {
		stream.invite = r.invitation()
	}
	stream.watcher, err = r.rooms.Watch(r.Request.Context(), r.code, rooms.Viewer{ID: r.me, Screen: onScreen})
	return stream, err
}

// follow ends without an error when the room, the server or the reader goes. The page then asks what happened.
func (s *roomStream) follow() error {
	s.out = s.Reply.Stream()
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
