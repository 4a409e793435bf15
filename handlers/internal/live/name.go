package live

import (
	"cmp"
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/rooms"
	"bridge/views"
	"bridge/views/text"
)

// nameForm shows a refused name again, unless the room gives the names.
func (r *roomVisit) nameForm(state *rooms.State) views.RoomName {
	form := views.RoomName{
		Code: r.code.String(), Here: state.Headcount(), Name: r.In.Typed("name"), BadName: r.refusedName(state),
		Hosts: state.IsHost(r.me), Given: state.NamesGiven(), LeftOut: state.LeftOut(r.me), Moved: r.seatMoved(state), Room: &state.Room,
	}
	if !r.In.Sent("name") || form.Given {
		form.Name = r.suggestedName(state)
	}
	return form
}

// seatMoved reports whether this browser sat down in a room that no longer knows it: another has its seat.
func (r *roomVisit) seatMoved(state *rooms.State) bool {
	_, presence := state.Who(r.me)
	return presence == room.Stranger && r.latestRoom() == r.code && !state.IsHost(r.me)
}

func (r *roomVisit) refusedName(state *rooms.State) bool {
	name, err := domain.ParseNickname(r.In.Typed("name"))
	return r.In.Sent("name") && (err != nil || !mayTake(state, name))
}

func mayTake(state *rooms.State, name string) bool {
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
func (r *roomVisit) suggestedName(state *rooms.State) string {
	before, _ := state.Who(r.me)
	if known := cmp.Or(before.Name, player.Nickname.Load(r.Jar)); known != "" && r.In.Query("another") == "" && mayTake(state, known) {
		return known
	}
	return r.freeNickname(state)
}

// freeNickname hands the names out in turn: drawn at random, two of a class would often be offered the same one.
// There are more of them than seats, so it finds none only if the host has removed very many.
func (r *roomVisit) freeNickname(state *rooms.State) string {
	names := r.Text.Room.Nicknames
	for range len(names.First) * len(names.Second) {
		if name := names.Nth(int(r.nicknames.Add(1))); state.CheckName(name) == nil {
			return name
		}
	}
	return ""
}
