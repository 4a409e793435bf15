package live

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bridge/domain/fault"
	"bridge/domain/room"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/player"
	view "bridge/views/live"
	"bridge/views/page"
	"bridge/views/text"
)

// wayIn is the form for a name, unless the browser waits for the host's yes to one.
func (r *roomVisit) wayIn(state *hub.State) page.Screen {
	if asked, declined := state.Requested(r.me); asked.Seat != 0 && !declined && r.refusal == nil && !r.wantsNameForm() {
		return view.Asking{Code: r.code.String(), Seat: asked}
	}
	return r.withName(r.nameForm(state), state)
}

func (r *roomVisit) wantsNameForm() bool {
	return r.In.Query("join")+r.In.Query("another") != ""
}

func (r *roomVisit) nameForm(state *hub.State) view.Name {
	seen := state.SeenBy(room.Viewer{ID: r.me})
	_, declined := state.Requested(r.me)
	return view.Name{
		Code: r.code.String(), Here: len(seen.Players) + len(seen.Listed), Hosts: seen.Me.Hosts, Given: seen.NamesGiven,
		LeftOut: state.LeftOut(r.me), Moved: state.SeatMoved(r.me), Declined: declined, Listed: len(seen.Listed) > 0, Offered: seen.Offered,
	}
}

// withName shows a refused name again, unless it could not have been typed.
func (r *roomVisit) withName(form view.Name, state *hub.State) view.Name {
	form.Name, form.BadName = r.In.Typed("name"), r.In.Sent("name") && fault.KindOf(r.refusal) == fault.Invalid
	if errors.Is(r.refusal, room.ErrWhichOne) || errors.Is(r.refusal, room.ErrSeatKept) {
		form.Waiting = state.Waiting(form.Name)
	}
	if !r.In.Sent("name") || form.Given && !form.Listed {
		form.Name = r.suggestedName(state, form.Listed)
	}
	return form
}

func mayTake(state *hub.State, name string) bool {
	return state.CheckName(name) == nil && (!state.NamesGiven() || isGiven(name))
}

// isGiven reports whether a name is one that a room offers, in any language.
func isGiven(name string) bool {
	first, second, _ := strings.Cut(name, " ")
	for _, t := range text.ByCode {
		if slices.Contains(t.Room.Nicknames.First, first) && slices.Contains(t.Room.Nicknames.Second, second) {
			return true
		}
	}
	return false
}

// suggestedName is the one that the browser last had in this room, else elsewhere, else a new one.
// Where there is a list it is one from that, or none: a tap on any other would put its owner in twice.
func (r *roomVisit) suggestedName(state *hub.State, listed bool) string {
	before, _ := state.Who(r.me)
	switch known := cmp.Or(before.Name, player.Nickname.Load(r.Jar)); {
	case r.In.Query("another") != "":
	case listed && len(state.Waiting(known)) == 0:
		return ""
	case listed || known != "" && mayTake(state, known):
		return known
	}
	return r.freeNickname(state)
}

// freeNickname hands the names out in turn: drawn at random, two of a class would often be offered the same one.
// There are more of them than seats, so it finds none only if the host has removed very many.
func (r *roomVisit) freeNickname(state *hub.State) string {
	names := r.Text.Room.Nicknames
	for range len(names.First) * len(names.Second) {
		if name := names.Nth(int(r.nicknames.Add(1))); state.CheckName(name) == nil {
			return name
		}
	}
	return ""
}
