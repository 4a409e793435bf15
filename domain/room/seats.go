package room

import (
	"cmp"

	"bridge/domain"
)

// Players returns the seated, longest seated first.
func (r Room) Players() []Player {
	return r.roster.players(r.roster.seated)
}

// Headcount counts the seated.
func (r Room) Headcount() int {
	return len(r.roster.seated)
}

// RemovedPlayers returns those whom the host may readmit.
func (r Room) RemovedPlayers() (removed []Player) {
	for _, member := range r.roster.members {
		if member.Presence == Removed {
			removed = append(removed, member.Player)
		}
	}
	return removed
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

// Admits returns why a browser with no seat could not take one, or nil.
func (r Room) Admits(id Identity) error {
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
	case r.NameTaken(e.Name):
		return ErrNameTaken
	}
	return nil
}

func (r Room) join(e Event) (Room, error) {
	if r.roster.find(e.By).Presence == Seated {
		return r, nil
	}
	if err := cmp.Or(r.Admits(e.By), r.checkNewcomer(e)); err != nil {
		return r, err
	}
	r.roster = r.roster.enrol(e.By).seat(e.By, e.Name)
	return r.withAHost().seatChanged(r.roster.seats[e.By]), nil
}

// leave is content when the browser has left already.
func (r Room) leave(e Event) (Room, error) {
	if r.IsPresenter(e.By) {
		return r.enter(Closed), nil
	}
	if r.IsHost(e.By) {
		r.host = host{}
	}
	return r.vacate(r.roster.find(e.By)).withAHost(), nil
}

func (r Room) vacate(member Member) Room {
	if member.Presence != Seated {
		return r
	}
	r.roster = r.roster.unseat(member.Seat, Gone)
	return r.seatChanged(member.Seat)
}
