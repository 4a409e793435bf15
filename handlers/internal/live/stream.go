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
	brief   bool // The page can do without what it has been sent before, here or in a reply.
	watcher *rooms.Watcher
	out     *web.Stream
	teller  teller
}

// teller is one kind of viewer's part of a stream.
type teller interface {
	// tell is given no state for a heartbeat, and returns no event if there is nothing to send.
	tell(*rooms.State) (*web.Event, error)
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
	stream = &roomStream{roomVisit: r, brief: r.In.Query("brief") == "1"}
	stream.teller = &phoneTeller{roomStream: stream}
	onScreen := r.view == views.ScreenView
	if onScreen {
		stream.teller = &screenTeller{roomStream: stream, invite: r.invitation()}
	}
	stream.watcher, err = r.rooms.Watch(r.Request.Context(), r.code, rooms.Viewer{ID: r.me, Screen: onScreen})
	return stream, err
}

// follow ends without an error when the room, the server or the reader goes. The page then asks what happened.
func (s *roomStream) follow() (err error) {
	s.out = s.Reply.Stream()
	defer s.out.End()
	for open := s.Request.Method != http.MethodHead; open; {
		open, err = s.passOn()
	}
	return err
}

func (s *roomStream) passOn() (open bool, _ error) {
	state, ended := s.watcher.Next()
	if ended != nil {
		return false, nil
	}
	event, err := s.teller.tell(state)
	return err == nil && (event == nil || s.out.Send(event) == nil), err
}

// heartbeat carries the time, by which the page sets its clocks.
func (s *roomStream) heartbeat() *web.Event {
	return web.NewEvent("beat", strconv.AppendInt(nil, int64(s.watcher.Now()), 10))
}
