package room

import (
	"maps"
	"slices"

	"bridge/domain"
)

// AwayAfter is how long a seated browser may go unseen. A page without a script loads itself well within that.
const AwayAfter = 20 * second

// IsAway reports whether a seated player's browser has not been seen lately. The host's never counts.
func (r Room) IsAway(seat Seat) bool {
	member := r.roster.member(seat)
	return member.Away && member.Presence == Seated && !r.IsHost(member.Identity)
}

// Away returns the players who are away, longest seated first.
func (r Room) Away() []Player {
	return filter(r.Players(), func(player Player) bool { return r.IsAway(player.Seat) })
}

// LeftOut reports whether this browser lost its seat by being away. It may join again.
func (r Room) LeftOut(id Identity) bool {
	member := r.roster.find(id)
	return member.Away && member.Presence == Gone
}

func (r Room) rollCall(e Event) (Room, error) {
	seated := filter(e.Seats, func(seat Seat) bool { return r.roster.member(seat).Presence == Seated })
	r.roster = r.roster.change(func(m *Member) { m.Away = e.On }, seated...)
	return r, nil
}

func (r Room) leaveOut(Event) (Room, error) {
	for _, player := range r.Away() {
		r.roster = r.roster.unseat(player.Seat, Gone)
		r = r.revised()
	}
	return r, nil
}

// Offered returns the players whose seats the next browser to join under their name will get.
func (r Room) Offered() []Player {
	return filter(r.roster.where(func(m Member) bool { return m.Offered }), r.roster.shows)
}

// IsOffered reports whether a name is that of a seat on offer.
func (r Room) IsOffered(name string) bool {
	return r.offeredAs(name) != 0
}

func (r Room) offeredAs(name string) Seat {
	for _, player := range r.Offered() {
		if domain.NameKey(player.Name) == domain.NameKey(name) {
			return player.Seat
		}
	}
	return 0
}

func (r Room) offerSeat(e Event) (Room, error) {
	member := r.roster.member(e.Seat)
	if member.Presence == Stranger || !r.roster.shows(member.Player) || r.IsHost(member.Identity) {
		return r, ErrNoSuchPlayer
	}
	if member.Offered == e.On {
		return r, nil
	}
	r.roster = r.roster.change(func(m *Member) { m.Offered = e.On }, e.Seat)
	return r.revised(), nil
}

// withOfferTaken gives a joining browser the seat on offer under its name, if there is one.
func (r Room) withOfferTaken(e Event) Room {
	seat, presence := r.offeredAs(e.Name), r.roster.find(e.By).Presence
	if seat == 0 || presence == Seated || presence == Removed || r.IsHost(e.By) || e.By == (Identity{}) {
		return r
	}
	r.roster = r.roster.exchange(seat, e.By)
	return r.revised()
}

// exchange moves a browser to a seat, and that seat's browser to the one that the first had left, if any.
func (r roster) exchange(seat Seat, id Identity) roster {
	former, left := r.member(seat).Identity, r.seats[id]
	r.members, r.seats = slices.Clone(r.members), maps.Clone(r.seats)
	delete(r.seats, former)
	if left != 0 {
		r.members[left-1].Identity, r.seats[former] = former, left
	}
	r.seats[id] = seat
	return r.change(func(m *Member) { m.Identity, m.Offered, m.Away = id, false, false }, seat)
}
