package live

import (
	"bridge/domain"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/rooms"
	"bridge/views"
)

func (r *roomVisit) nameForm(state *rooms.State) views.RoomName {
	form := views.RoomName{Code: r.code.String(), Here: state.Headcount(), Name: r.In.Typed("name")}
	if !r.In.Sent("name") {
		form.Name = r.suggestedName(state)
		return form
	}
	name, err := domain.ParseNickname(form.Name)
	form.BadName = err != nil || state.NameTaken(name)
	return form
}

func (r *roomVisit) suggestedName(state *rooms.State) string {
	if known := player.Nickname.Load(r.Jar); known != "" && r.In.Query("another") == "" && !state.NameTaken(known) {
		return known
	}
	return r.freeNickname(state)
}

// freeNickname hands the names out in turn: drawn at random, two of a class would often be offered the same one.
// There are more of them than seats.
func (r *roomVisit) freeNickname(state *rooms.State) string {
	for {
		if name := r.Text.Room.Nicknames.Nth(int(r.nicknames.Add(1))); !state.NameTaken(name) {
			return name
		}
	}
}
