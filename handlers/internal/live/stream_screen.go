package live

import (
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/web"
	"bridge/views/live/parts"
	"bridge/views/page"
)

// screenTeller sends a big screen its markup, which is drawn once for all that are alike.
type screenTeller struct {
	*roomStream
	invite parts.Invitation
	shown  *hub.State
}

// screenKey is all that one big screen's markup has apart from another's.
type screenKey struct {
	language  string
	presenter bool
	invite    parts.Invitation
}

// stepsKey is the version that some changed lanes follow. They have no words, and no controls.
type stepsKey uint64

type drawnEvent struct {
	event *web.Event
	err   error
}

func (s *screenTeller) tell(state *hub.State) (*web.Event, error) {
	if state == nil {
		return s.heartbeat(), nil
	}
	return web.Apart(func() (*web.Event, error) {
		drawn := s.draw(state)
		s.shown = state
		return drawn.event, drawn.err
	})
}

func (s *screenTeller) draw(state *hub.State) drawnEvent {
	if s.brief && state.OnlyStepsSince(s.shown) {
		if steps := hub.Memo(state, stepsKey(s.shown.Version), func() drawnEvent { return s.steps(state) }); steps.event != nil {
			return steps
		}
	}
	key := screenKey{language: s.page.Text.Code, presenter: state.IsPresenter(s.me), invite: s.invite}
	return hub.Memo(state, key, func() drawnEvent { return s.whole(state) })
}

// steps has no event if the whole screen is needed.
func (s *screenTeller) steps(state *hub.State) (drawn drawnEvent) {
	if steps, enough := s.seen(state, parts.ScreenView).Steps(s.shown.SeenBy(room.Viewer{Screen: true}), s.shown.Version); enough {
		drawn.event, drawn.err = web.DrawEvent("lanes", state.Version, steps)
	}
	return drawn
}

func (s *screenTeller) whole(state *hub.State) (drawn drawnEvent) {
	screen := s.seen(state, parts.ScreenView)
	screen.Invite, screen.Setup = s.invite, latestSetup(state.Round())
	s.page.Screen = screen
	drawn.event, drawn.err = web.DrawEvent("screen", state.Version, page.Fragment(&s.page))
	return drawn
}
