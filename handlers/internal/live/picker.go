package live

import (
	"cmp"
	"errors"
	"slices"

	"bridge/domain/room"
	"bridge/domain/room/drawing"
	"bridge/domain/roster"
	"bridge/handlers/internal/lists"
	"bridge/handlers/internal/live/hub"
	"bridge/handlers/internal/live/password"
	"bridge/handlers/internal/site"
	"bridge/views/live/picker"
	"bridge/views/paths"
)

func showPicker(v visit) error {
	form := v.picker()
	form.Fresh = true
	return v.showPicker(form)
}

func (v visit) showPicker(form picker.Form) error {
	if _, err := v.identify(); err != nil {
		return site.Refuse(err, form)
	}
	return v.Show(form)
}

// picker is the form as it was sent, but for its list.
func (v visit) picker() picker.Form {
	return picker.Form{Class: v.In.Route() == paths.Lists, Sent: v.In.Typed, For: v.purpose().Name, AsksPassword: v.HostPassword != ""}
}

// purpose is the one that was pressed, or else the one that a script's goal and stake stand for.
func (v visit) purpose() picker.Purpose {
	all := picker.Purposes(v.Text, v.In.Route() == paths.Lists)
	meant := func(p picker.Purpose) bool { return p.Name == v.In.Typed("for") }
	if !v.In.Sent("for") && v.In.Sent("goal", "stake") {
		meant = func(p picker.Purpose) bool { return p.Stake == "" && p.Goal == cmp.Or(v.In.Typed("goal"), "pick") }
	}
	return all[max(0, slices.IndexFunc(all, meant))]
}

// passPicker is the short way to a draw: a room, its people and the round, in one post.
func passPicker(v visit) (err error) {
	form := v.picker()
	if v.In.Sent("fill") {
		form.Text = v.In.Typed("players")
		return v.showPicker(form)
	}
	if form.List, err = lists.Read(&v.In, v.drawSize()); err != nil {
		return site.Refuse(err, form)
	}
	return v.drawUnlessShown(form)
}

// drawSize lets the last of "everyone once" cross alone.
func (v visit) drawSize() roster.Size {
	if v.In.Sent("once") {
		return roster.Size{Least: 1, Most: roster.MaxEntries}
	}
	return roster.Size{Least: 2, Most: roster.MaxEntries}
}

func (v visit) drawUnlessShown(form picker.Form) error {
	if form.Shown {
		return v.showPicker(form)
	}
	state, err := v.openDraw(form.People())
	if err != nil {
		form.Shown, form.BadPassword = v.In.Sent("offered") || form.File != "", errors.Is(err, password.ErrWrong)
		return site.Refuse(err, form)
	}
	return v.Reply.Redirect(paths.Room(state.Code.String()) + v.choicesForLobby())
}

// choicesForLobby fills the host's form in with what was pressed here.
func (v visit) choicesForLobby() string {
	if v.In.Typed("goal") != "list" || !v.In.Sent("for") {
		return ""
	}
	round, _ := drawing.Kind.ReadRound(v.drawField) // The lobby's form refuses what is wrong, when it is sent.
	return "?" + round.Fields().Encode()
}

// openDraw checks all that it can first, so that a refusal leaves no room behind.
func (v visit) openDraw(people []roster.Person) (*hub.State, error) {
	start, err := v.readDraw(len(people))
	if err = cmp.Or(v.checkPassword(), err); err != nil {
		return nil, err
	}
	state, err := v.open(opening{presents: true, first: room.Event{Verb: room.List, On: true, People: listings(people)}})
	if err != nil || start.Verb != room.Start {
		return state, err
	}
	start.By, start.Ticket = seatCookie.Load(v.Jar).Identity, state.HostTicket()
	return v.rooms.Act(v.Request.Context(), state.Code, start)
}

// readDraw gives no start for goal=list. Under "everyone once", those who are left may be no more than the places.
func (v visit) readDraw(people int) (room.Event, error) {
	if v.In.Typed("goal") == "list" {
		return room.Event{}, nil
	}
	round, err := drawing.Kind.ReadRound(v.drawField)
	if err == nil && (!v.In.Sent("once") || !round.Awards()) {
		err = drawing.Check(round, people)
	}
	return room.Event{Verb: room.Start, Round: round, On: v.In.Sent("once")}, err
}

// drawField lets a purpose stand for its goal and stake, and passes over the fields that the form hides for it.
func (v visit) drawField(name string) string {
	if preset, has := v.purpose().Fields()[name]; has && v.In.Sent("for") {
		return preset
	}
	return v.In.Typed(name)
}
