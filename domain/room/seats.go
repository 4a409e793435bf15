package room

import (
	"cmp"
	"errors"
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Players returns the seated, longest seated first.
func (r Room) Players() []Player {
	return slices.Clone(r.roster.seated)
}

// Headcount counts the seated.
func (r Room) Headcount() int {
	return len(r.roster.seated)
}

// Who returns a browser's player, which is zero for a Stranger.
func (r Room) Who(id Identity) (Player, Presence) {
	member := r.roster.find(id)
	return member.Player, member.Presence
}

// Admits returns why a browser with no seat could not take one, or nil. A seat that is on offer, or listed, opens a locked room.
func (r Room) Admits(id Identity) error {
	if r.roster.find(id).Presence != Removed && (len(r.roster.shown(isOffered)) > 0 || slices.ContainsFunc(r.roster.members, isListed)) {
		return nil
	}
	return r.checkDoor(id)
}

func (r Room) checkDoor(id Identity) error {
	presence := r.roster.find(id).Presence
	switch {
	case presence == Removed:
		return ErrRemoved
	case presence == Stranger && r.locked && !r.IsHost(id):
		return ErrLocked
	case presence == Stranger && r.listOnly && !r.IsHost(id):
		return ErrListOnly
	}
	return r.checkSpace(presence)
}

func (r Room) checkSpace(presence Presence) error {
	noNumber := presence == Stranger && len(r.roster.members) >= r.rules.seats() && r.freeSeat() == 0
	if noNumber || r.Headcount() >= MaxPlayers || r.roster.entries() >= MaxEntries {
		return ErrFull
	}
	return nil
}

func (r Room) checkBrowser(id Identity) error {
	switch {
	case id == Identity{}:
		return ErrNotSeated
	case r.IsPresenter(id):
		return domain.ErrNotNow
	}
	return r.Admits(id)
}

func (r Room) checkNewName(e Event) error {
	if r.NamesGiven() && !e.On {
		return ErrNameTyped
	}
	return r.CheckName(e.Name)
}

func (r Room) join(e Event) (Room, error) {
	if r = r.withOfferTaken(e); r.roster.find(e.By).Presence == Seated {
		return r, nil
	}
	if err := r.checkBrowser(e.By); err != nil {
		return r, err
	}
	return r.withLatecomer(e.By).claim(e)
}

func (r Room) withLatecomer(id Identity) Room {
	isNew := r.roster.seats[id] == 0 && !r.IsHost(id) && !r.waits(id)
	if isNew && r.phase.InRound() && r.round.Kind.Guarded && r.rules >= ThirdRules {
		r.late = append(slices.Clip(r.late), id)
	}
	return r
}

func (r Room) waits(id Identity) bool {
	return r.phase.InRound() && slices.Contains(r.late, id)
}

// Waits reports a latecomer whom the host has not let into the round.
func (t *Table) Waits(seat Seat) bool {
	return t.room.waits(t.room.roster.member(seat).Identity)
}

func (r Room) latecomers() []Player {
	return r.roster.where(func(m Member) bool { return isSeated(m) && r.waits(m.Identity) })
}

func (r Room) letIn(e Event) (Room, error) {
	for _, seat := range lists.Filter(seatsOf(r.latecomers()), func(seat Seat) bool { return e.On || seat == e.Seat }) {
		r.late = lists.Without(r.late, r.roster.member(seat).Identity)
		r = r.revised().seatChanged(seat)
	}
	return r, nil
}

// admit seats a browser under a name that is no one else's.
func (r Room) admit(e Event) (Room, error) {
	r.roster = r.roster.offList(e.By, 0)
	if err := cmp.Or(r.checkDoor(e.By), r.checkNewName(e)); err != nil {
		return r, err
	}
	r = r.enrol(e.By)
	seat := r.roster.seats[e.By]
	return r.withoutSpareNames(seat).sitDown(Alias{Player: r.roster.aliases.playerFor(seat, e.Name), Given: e.On})
}

// Watches reports whether a browser with no seat may look on, since the room takes only its list.
func (r Room) Watches(id Identity) bool {
	return r.listOnly && !r.locked && !r.IsHost(id) && errors.Is(r.roster.checkSeated(id), ErrNotSeated)
}

func (r Room) sitDown(as Alias) (Room, error) {
	if r.rules == FirstRules {
		r = r.renamed(as.Player)
	}
	if r.roster.aliases = r.roster.aliases.with(as); r.rules == SecondRules && len(r.roster.aliases.all) > 2*r.rules.seats() {
		return r, ErrFull
	}
	r.roster = r.roster.seat(as.Player)
	return r.withEntrant(as.Player).withAHost().seatChanged(as.Seat), nil
}

// leave is content when the browser has left already.
func (r Room) leave(e Event) (Room, error) {
	switch {
	case r.roster.checkSeated(e.By) != nil && !r.IsHost(e.By):
		return r, nil
	case r.rules >= SecondRules && e.Ticket.Match != 0 && e.Ticket.Match != r.phaseID:
		return r, ErrStale
	case r.IsPresenter(e.By):
		return r.enter(Closed), nil
	}
	return r.vacate(r.roster.find(e.By)).withoutHost(e.By), nil
}

func (r Room) vacate(member Member) Room {
	if member.Presence != Seated {
		return r
	}
	r.roster = r.roster.unseat(member.Seat, Gone).change(func(m *Member) { m.Away = false }, member.Seat)
	return r.seatChanged(member.Seat)
}
