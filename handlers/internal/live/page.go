package live

import (
	"cmp"
	"errors"

	"bridge/domain/fog"
	"bridge/domain/room"
	"bridge/handlers/internal/rooms"
	"bridge/views"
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
	r.view = views.ScreenView
	return showRoom(r)
}

func (r *roomVisit) ensureIdentity() (err error) {
	r.me, err = r.identify()
	return err
}

// checkEntry keeps out only those who could not join. A full room may have a free seat by the time they have a name.
func (r *roomVisit) checkEntry(state *rooms.State) error {
	switch err := state.Admits(r.me); {
	case hostsOnly(r.view) && !state.IsHost(r.me):
		return room.ErrNotHost
	case errors.Is(err, room.ErrLocked) && r.needsSeat(state) && r.seatMoved(state):
		return errSeatMoved
	case !errors.Is(err, room.ErrFull) && r.needsSeat(state):
		return err
	}
	return nil
}

func (r *roomVisit) needsSeat(state *rooms.State) bool {
	_, presence := state.Who(r.me)
	return presence != room.Seated && r.viewOf(state) == views.PhoneView
}

// viewOf gives a presenter the big screen in place of a phone's.
func (r *roomVisit) viewOf(state *rooms.State) views.RoomView {
	if r.view == views.PhoneView && state.IsPresenter(r.me) {
		return views.ScreenView
	}
	return r.view
}

// screen is the room as it stands for this browser.
func (r *roomVisit) screen(state *rooms.State) views.Screen {
	if r.needsSeat(state) {
		return r.nameForm(state)
	}
	screen := r.seen(state, r.viewOf(state))
	if !state.Phase().InRound() || screen.View == views.ScreenView {
		screen.Invite, screen.Setup = r.invitation(), r.roundSetup(state.Round())
	}
	return screen
}

// seen is all that a push needs.
func (r *viewpoint) seen(state *rooms.State, view views.RoomView) *views.Room {
	seen := &views.Room{State: state.Room, Code: r.code.String(), Version: state.Version, Now: state.Now(), View: view, Drawn: &r.drawn}
	seen.Me = viewerOf(state, r.me)
	if view == views.ScreenView {
		seen.Me = views.Viewer{Hosts: state.IsPresenter(r.me), Ticket: state.PlayTicket(room.Identity{})}
	}
	return seen
}

func viewerOf(state *rooms.State, id room.Identity) views.Viewer {
	player, presence := state.Who(id)
	return views.Viewer{
		Player: player, Seated: presence == room.Seated, Hosts: state.IsHost(id), MayTakeOver: state.MayTakeOver(id),
		Ticket: state.PlayTicket(id), Game: ownRace(state, id), Sight: ownSight(state, id), Part: state.Part(id),
	}
}

// ownSight holds the signs back until the clock starts.
func ownSight(state *rooms.State, id room.Identity) *fog.Sight {
	if sight, walking := state.Sight(id); walking && state.Phase() != room.Countdown {
		return new(sight)
	}
	return nil
}

func ownRace(state *rooms.State, id room.Identity) *views.OutputView {
	if game, racing := state.Game(id); racing {
		return new(views.NewOutputView(game))
	}
	return nil
}
