package room

import (
	"cmp"

	"bridge/domain"
)

// Players returns the seated, longest seated first.
func (r Room) Players() []Player {
	players := make([]Player, len(r.roster.seated))
	for i, seat := range r.roster.seated {
		players[i] = r.roster.members[seat-1].Player
	}
	return players
}

// Headcount counts the seated.
func (r Room) Headcount() int {
	return len(r.roster.seated)
}

// RemovedPlayers returns those whom the host may readmit.
func (r Room) RemovedPlayers() (removed []Player) {
	return r.roster.where(isRemoved)
}

// Leavers returns those who have left, and whose names may still be in the results.
func (r Room) Leavers() []Player {
	return filter(r.roster.where(func(m Member) bool { return m.Presence == Gone }), r.roster.shows)
}

// Who returns a browser's player, which is zero for a Stranger.
func (r Room) Who(id Identity) (Player, Presence) {
	member := r.roster.find(id)
	return member.Player, member.Presence
}

// NameTaken reports whether a seated player has that name, or one that reads the same.
func (r Room) NameTaken(name string) bool {
	return r.roster.names[domain.NameKey(name)] != 0
}

// Admits returns why a browser with no seat could not take one, or nil. A seat on offer opens a locked room.
func (r Room) Admits(id Identity) error {
	if r.roster.find(id).Presence != Removed && len(r.Offered()) > 0 {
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
	}
	return r.roster.checkSpace(presence)
}

func (r roster) checkSpace(presence Presence) error {
	if len(r.seated) >= MaxPlayers || presence == Stranger && len(r.members) >= maxSeats {
		return ErrFull
	}
	return nil
}

func (r Room) checkNewcomer(e Event) error {
	switch {
	case e.By == Identity{}:
		return ErrNotSeated
	case r.IsPresenter(e.By):
		return domain.ErrNotNow
	case r.NamesGiven() && !e.On:
		return ErrNameTyped
	}
	return r.CheckName(e.Name)
}

func (r Room) join(e Event) (Room, error) {
	if r = r.withOfferTaken(e); r.roster.find(e.By).Presence == Seated {
		return r, nil
	}
	if err := cmp.Or(r.checkDoor(e.By), r.checkNewcomer(e)); err != nil {
		return r, err
	}
	r.roster = r.roster.enrol(e.By)
	return r.sitDown(Alias{Player: r.roster.aliases.playerFor(r.roster.seats[e.By], e.Name), Given: e.On})
}

func (r Room) sitDown(as Alias) (Room, error) {
	if r.Current() {
		r.roster.aliases = r.roster.aliases.with(as)
	}
	if len(r.roster.aliases.all) > maxAliases {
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
	case r.Current() && e.Ticket.Match != 0 && e.Ticket.Match != r.phaseID:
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
