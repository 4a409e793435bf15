package live

import (
	"context"
	"log/slog"
	"strconv"

	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/web"
	"bridge/views/live/parts"
	"bridge/views/page"
)

// roomStream is one browser's server-sent events.
type roomStream struct {
	viewpoint
	brief   bool      // The page can do without what it has been sent before, here or in a reply.
	page    page.Page // All but its screen.
	log     *slog.Logger
	watcher *hub.Watcher
	teller  teller
}

// teller is one kind of viewer's part of a stream. It draws web.Apart, so that the stream's own stack stays small.
type teller interface {
	// tell is given no state for a heartbeat, and returns no event if there is nothing to send.
	tell(*hub.State) (*web.Event, error)
}

func streamRoom(r *roomVisit) (err error) {
	if _, err := r.lookAsAudience(); err != nil {
		return err
	}
	stream, onScreen := r.newStream(), r.view == parts.ScreenView
	if stream.watcher, err = r.rooms.Watch(context.Background(), r.code, hub.Viewer{ID: r.me, Screen: onScreen}); err != nil {
		return err
	}
	r.Reply.SkipGzip = !onScreen // Each of a big screen's events is nearly the one before.
	r.Reply.Stream(stream)
	return nil
}

func (r *roomVisit) newStream() *roomStream {
	stream := &roomStream{viewpoint: r.viewpoint, brief: r.In.Query("brief") == "1", page: *r.Page(nil), log: r.Log}
	stream.teller = &phoneTeller{roomStream: stream}
	if r.view == parts.ScreenView {
		stream.teller = &screenTeller{roomStream: stream, invite: r.invitation()}
	}
	return stream
}

// Next ends when the room, the server or the reader goes. The page then asks what happened.
func (s *roomStream) Next() *web.Event {
	for state, ended := s.watcher.Next(); ended == nil && s.mayTell(state); state, ended = s.watcher.Next() {
		switch event, err := s.teller.tell(state); {
		case err != nil:
			s.log.Error("a room's event could not be drawn", "error", err)
			return nil
		case event != nil:
			return event
		}
	}
	return nil
}

// mayTell asks the gate again, since a viewer can be removed, or stop being the host.
func (s *roomStream) mayTell(state *hub.State) bool {
	return state == nil || s.checkAudience(state, s.view == parts.ScreenView) == nil
}

func (s *roomStream) Close() {
	s.watcher.Close()
}

// heartbeat carries the time, by which the page sets its clocks.
func (s *roomStream) heartbeat() *web.Event {
	return web.NewEvent("beat", strconv.AppendInt(nil, int64(s.watcher.Now()), 10))
}
