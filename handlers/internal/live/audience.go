package live

import (
	"slices"

	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/live/parts"
)

// screenCookie lets a big screen that was open before its room was locked reconnect and reload, on any replica.
var screenCookie = store.Register("bridge_screen", format.Screens)

// lookAsAudience is look for every page, file and stream that shows a room's names to more than its host.
func (r *roomVisit) lookAsAudience() (*hub.State, error) {
	state, err := r.look()
	if err != nil {
		return nil, err
	}
	return state, r.admit(state)
}

// admit is the gate to a room's names. It remembers a big screen that it lets through.
func (r *roomVisit) admit(state *hub.State) error {
	known := r.hasShown(r.code)
	if err := r.checkAudience(state, known); err != nil || known || r.viewOf(state) != parts.ScreenView {
		return err
	}
	return screenCookie.Save(r.Jar, screenCookie.Load(r.Jar).With([8]byte([]byte(r.code))))
}

func (v visit) hasShown(code hub.Code) bool {
	shown := screenCookie.Load(v.Jar)
	return slices.Contains(shown[:], [8]byte([]byte(code)))
}

// checkAudience keeps a locked room to its host, its players and the big screens that were open already.
func (r *viewpoint) checkAudience(state *hub.State, wasOpen bool) error {
	switch _, presence := state.Who(r.me); {
	case hostsOnly(r.view) && !state.IsHost(r.me):
		return room.ErrNotHost
	case state.Locked() && presence == room.Removed:
		return room.ErrRemoved
	case state.Locked() && presence == room.Stranger && !state.IsHost(r.me) && !wasOpen:
		return room.ErrLocked
	}
	return nil
}
