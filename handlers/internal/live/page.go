package live

import (
	"cmp"
	"errors"

	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	view "bridge/views/live"
	"bridge/views/live/parts"
	"bridge/views/page"
)

func showRoom(r *roomVisit) error {
	state, err := r.look()
	if err != nil {
		return err
	}
	if err = cmp.Or(r.checkEntry(state), r.ensureIdentity()); err != nil {
		return err
	}
	return r.Show(r.screen(state))
}

func showBigScreen(r *roomVisit) error {
	r.view = parts.ScreenView
	return showRoom(r)
}

func (r *roomVisit) ensureIdentity() (err error) {
	r.me, err = r.identify()
	return err
}

// checkEntry keeps out only those who could not join. A full room may have a free seat by the time they have a name.
func (r *roomVisit) checkEntry(state *hub.State) error {
	switch err := state.Admits(r.me); {
	case !r.needsSeat(state):
		return r.admit(state)
	case errors.Is(err, room.ErrLocked) && state.SeatMoved(r.me):
		return errSeatMoved
	case !errors.Is(err, room.ErrFull):
		return err
	}
	return nil
}

func (r *roomVisit) needsSeat(state *hub.State) bool {
	_, presence := state.Who(r.me)
	return presence != room.Seated && r.viewOf(state) == parts.PhoneView && !r.watches(state)
}

// watches is for a room that takes only its list, until the browser says that it is on that.
func (r *roomVisit) watches(state *hub.State) bool {
	asked, _ := state.Requested(r.me)
	return state.Watches(r.me) && asked.Seat == 0 && !r.wantsNameForm() && !r.In.Sent("name", "claim")
}

// address is that of the page, with what the host is looking for.
func (r *roomVisit) address() string {
	return (&parts.Data{Code: r.code.String(), View: r.view, Search: r.In.Query("q")}).Page()
}

// viewOf gives a presenter the big screen in place of a phone's.
func (r *roomVisit) viewOf(state *hub.State) parts.RoomView {
	if r.view == parts.PhoneView && state.IsPresenter(r.me) {
		return parts.ScreenView
	}
	return r.view
}

// screen is the room as it stands for this browser.
func (r *roomVisit) screen(state *hub.State) page.Screen {
	if r.needsSeat(state) {
		return r.wayIn(state)
	}
	screen := r.seen(state, r.viewOf(state))
	if !state.Phase().InRound() || screen.View != parts.PhoneView {
		screen.Invite, screen.Setup = r.invitation(), r.roundSetup(state.Round())
	}
	screen.Search, screen.MenuOpen = r.In.Query("q"), r.In.Query("menu") != ""
	return screen
}

// seen is all that a push needs.
func (r *viewpoint) seen(state *hub.State, as parts.RoomView) *view.Room {
	seen := state.SeenBy(room.Viewer{ID: r.me, Screen: as == parts.ScreenView})
	return &view.Room{Seen: seen, Code: r.code.String(), Version: state.Version, Now: state.Now(), View: as}
}
