package live

import (
	"cmp"
	"errors"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/rooms"
	"bridge/handlers/internal/site"
	"bridge/views/paths"
)

// actInRoom is any post to a room, from the form to the reply.
func actInRoom(r *roomVisit) error {
	event, err := ReadEvent(&r.In)
	if err != nil {
		return r.refuseForm(err)
	}
	state, err := r.act(event)
	if err != nil {
		return r.refuse(state, err)
	}
	return r.showOutcome(state, event)
}

func (r *roomVisit) act(event room.Event) (*rooms.State, error) {
	if event.Verb == room.Join {
		return r.join(event)
	}
	event.By = r.me
	return r.rooms.Act(r.Request.Context(), r.code, event)
}

func (r *roomVisit) join(event room.Event) (*rooms.State, error) {
	if err := r.ensureIdentity(); err != nil {
		return nil, err
	}
	event.By = r.me
	state, err := r.rememberRoom(r.rooms.Act(r.Request.Context(), r.code, event))
	if err != nil {
		return state, err
	}
	return state, player.Nickname.Save(r.Jar, event.Name)
}

func (r *roomVisit) showOutcome(state *rooms.State, event room.Event) error {
	if event.Verb == room.Leave {
		return cmp.Or(r.forgetRoom(r.code), r.Reply.Redirect(paths.Rooms))
	}
	return r.ShowChange(r.view.Address(r.path()), r.screen(state))
}

// refuseForm tells a guest that a field is the host's before it says what was wrong with it.
func (r *roomVisit) refuseForm(cause error) error {
	state, err := r.look()
	if err != nil {
		return err
	}
	if fieldOf(&r.In).hosts && !state.IsHost(r.me) {
		cause = room.ErrNotHost
	}
	return r.refuse(state, cause)
}

// refuse asks again on the room as it stands, unless the browser may not see that.
func (r *roomVisit) refuse(state *rooms.State, cause error) error {
	if state == nil || errors.Is(cause, room.ErrClosed) {
		return cause
	}
	if err := r.checkEntry(state); err != nil {
		return err
	}
	return site.Refuse(inRoomsWords(cause, state), r.screen(state))
}

// inRoomsWords tells apart the refusals that the rules have one error for.
func inRoomsWords(cause error, state *rooms.State) error {
	switch {
	case errors.Is(cause, room.ErrTooFewPlayers) && state.Headcount() == 0:
		return errNobodyHere
	case errors.Is(cause, room.ErrFull) && state.Headcount() < room.MaxPlayers:
		return errNoNewSeats
	case errors.Is(cause, domain.ErrNotNow):
		return earlyOrLate(state.Phase())
	}
	return cause
}

func earlyOrLate(phase room.Phase) error {
	if phase == room.Countdown || phase == room.Reveal {
		return errTooEarly
	}
	return room.ErrStale
}
