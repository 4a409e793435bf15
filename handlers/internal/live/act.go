package live

import (
	"cmp"
	"errors"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views/live/parts"
	"bridge/views/paths"
)

// actInRoom is any post to a room, from the form to the reply.
func actInRoom(r *roomVisit) error {
	if r.In.SentList() {
		return addPeople(r)
	}
	return passEvent(r)
}

func passEvent(r *roomVisit) error {
	event, err := ReadEvent(&r.In)
	if err != nil {
		return r.refuseForm(err)
	}
	if event.Verb == room.Leave {
		return r.leave(event)
	}
	return r.showOutcome(r.act(event))
}

// leave finds no fault with the code of a room that has closed, since a double tap's first half may have closed it.
func (r *roomVisit) leave(event room.Event) error {
	switch state, err := r.act(event); {
	case fault.KindOf(err) == fault.NotFound:
		return site.Refuse(errClosedAlready, r.door())
	case err != nil:
		return r.refuse(state, err)
	}
	return cmp.Or(r.forgetRoom(r.code), r.Reply.Redirect(paths.Rooms))
}

func (r *roomVisit) act(event room.Event) (*hub.State, error) {
	if event.Verb == room.Join {
		return r.join(event)
	}
	r.asked, r.asked.By = event, r.me
	return r.rooms.Act(r.Request.Context(), r.code, r.asked)
}

func (r *roomVisit) join(event room.Event) (*hub.State, error) {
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

func (r *roomVisit) showOutcome(state *hub.State, refusal error) error {
	if refusal != nil {
		return r.refuse(state, refusal)
	}
	if r.In.Sent("successor") && !state.IsHost(r.me) {
		r.view = viewOfFormerHost(state, r.me)
	}
	if r.In.Sent("redraw") {
		r.view = parts.PhoneView
	}
	return r.ShowChange(r.address(), r.screen(state))
}

// viewOfFormerHost leaves a presenter, who has no seat, the big screen.
func viewOfFormerHost(state *hub.State, id room.Identity) parts.RoomView {
	if _, presence := state.Who(id); presence == room.Seated {
		return parts.PhoneView
	}
	return parts.ScreenView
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
func (r *roomVisit) refuse(state *hub.State, cause error) error {
	if state == nil || errors.Is(cause, room.ErrClosed) {
		return cause
	}
	if err := r.checkEntry(state); err != nil {
		return err
	}
	r.refusal = cause
	return site.Refuse(r.inRoomsWords(cause, state), r.screen(state))
}

// inRoomsWords tells apart the refusals that the rules have one error for.
func (r *roomVisit) inRoomsWords(cause error, state *hub.State) error {
	switch {
	case errors.Is(cause, room.ErrTooFewPlayers) && state.Headcount() == 0:
		return errNobodyHere
	case errors.Is(cause, room.ErrFull) && state.Headcount() < room.MaxPlayers:
		return errNoNewSeats
	case fault.KindOf(cause) == fault.Stale:
		return state.WhyStale(r.asked)
	}
	return cause
}
