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
	out    *web.Stream
	invite views.Invitation
	shown  []byte // What a phone was last sent.
}

func streamRoom(r *roomVisit) error {
	watcher, err := r.rooms.Watch(r.Request.Context(), r.code, rooms.Viewer{ID: r.me, Screen: r.view == views.ScreenView})
	if err != nil {
		return err
	}
	defer watcher.Close()
	return r.newStream().follow(watcher)
}

func (r *roomVisit) newStream() *roomStream {
	stream := &roomStream{roomVisit: r, out: r.Reply.Stream()}
	if r.view == views.ScreenView {
		stream.invite = r.invitation()
	}
	return stream
}

// follow ends without an error when the room, the server or the reader goes. The page then asks what happened.
func (s *roomStream) follow(watcher *rooms.Watcher) error {
	defer s.out.End()
	for s.Request.Method != http.MethodHead {
		state, ended := watcher.Next()
		event, err := web.Apart(func() ([]byte, error) { return s.eventFor(state) })
		if ended != nil || err != nil || s.out.Send(event) != nil {
			return err
		}
	}
	return nil
}

func (s *roomStream) eventFor(state *rooms.State) ([]byte, error) {
	switch {
	case state == nil:
		return s.heartbeat(), nil
	case s.view == views.ScreenView:
		return s.bigScreenEvent(state)
	}
	return s.phoneEvent(state)
}

// heartbeat carries the time, by which the page sets its clocks.
func (s *roomStream) heartbeat() []byte {
	return web.Event("beat", strconv.AppendInt(nil, int64(s.rooms.Now()), 10))
}

func (s *roomStream) phoneEvent(state *rooms.State) ([]byte, error) {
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
	event []byte
	err   error
}

func (s *roomStream) bigScreenEvent(state *rooms.State) ([]byte, error) {
	key := bigScreenKey{language: s.Text.Code, presenter: state.IsPresenter(s.me), invite: s.invite}
	shared := rooms.Memo(state, key, func() drawnEvent {
		screen := s.seen(state, views.ScreenView)
		screen.Invite, screen.Setup = s.invite, latestSetup(state.Round())
		event, err := web.DrawEvent("screen", state.Version, views.Fragment(s.Page(screen)))
		return drawnEvent{event: event, err: err}
	})
	return shared.event, shared.err
}
