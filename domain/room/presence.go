package room

import (
	"maps"
	"slices"

	"bridge/domain/internal/lists"
)

// AwayAfter is how long a seated browser may go unseen. A page without a script loads itself well within that.
const AwayAfter = 20 * Second

// Unseen reports whether a seated player's browser has not been seen lately.
func (r Room) Unseen(seat Seat) bool {
	member := r.roster.member(seat)
	return member.Away && member.Presence == Seated
}

// IsAway is Unseen for anyone but the host, who is never left out.
func (r Room) IsAway(seat Seat) bool {
	return r.Unseen(seat) && !r.IsHost(r.roster.member(seat).Identity)
}

// AwaySince returns when a seat's browser was last seen, or Never while it is there.
func (t *Table) AwaySince(seat Seat) Instant {
	if !t.room.Unseen(seat) {
		return Never
	}
	return t.room.roster.member(seat).LastSeen
}

func (r Room) away() []Player {
	return lists.Filter(r.roster.seated, func(player Player) bool { return r.IsAway(player.Seat) })
}

// LeftOut reports whether this browser lost its seat by being away. It may join again.
func (r Room) LeftOut(id Identity) bool {
	member := r.roster.find(id)
	return member.Away && (member.Presence == Gone || member.Presence == Listed)
}

func (r Room) rollCall(e Event) (Room, error) {
	isNews := func(seat Seat) bool { return isSeated(r.roster.member(seat)) && r.Unseen(seat) != e.On }
	return r.withAway(e.On, lists.Filter(e.Seats, isNews)...), nil
}

func (r Room) withAway(away bool, seats ...Seat) Room {
	r.roster = r.roster.change(func(m *Member) { m.Away, m.LastSeen = away, r.clock.now-AwayAfter }, seats...)
	if r.host.gone && !r.Unseen(r.Host().Seat) {
		r.host.gone = false
		return r.revised()
	}
	return r
}

// SeatMoved reports whether this browser is a stranger because its seat was taken from it.
func (r Room) SeatMoved(id Identity) bool {
	hadIt := func(m Member) bool { return m.Former == id }
	return id != Identity{} && r.roster.seats[id] == 0 && slices.ContainsFunc(r.roster.members, hadIt)
}

func (r Room) leaveOut(Event) (Room, error) {
	for _, player := range r.away() {
		r.roster = r.roster.unseat(player.Seat, Gone)
		r = r.revised()
	}
	return r, nil
}

func (r Room) offeredAs(name string) Seat {
	alike := r.roster.aliases.like(name)
	for _, player := range r.roster.shown(isOffered) {
		if slices.ContainsFunc(alike, func(a Alias) bool { return a.Player == player }) {
			return player.Seat
		}
	}
	return 0
}

// offerSeats is for when every browser has become a stranger, as it does when the server's address changes.
func (r Room) offerSeats(e Event) (Room, error) {
	hadBrowser := func(m Member) bool {
		return m.Identity != Identity{} && !r.IsHost(m.Identity) && (!m.passedBy() || m.Away)
	}
	for _, player := range r.roster.shown(func(m Member) bool { return hadBrowser(m) || m.Offered && !e.On }) {
		r = r.withOffer(player.Seat, e.On)
	}
	return r, nil
}

func (r Room) offerSeat(e Event) (Room, error) {
	member := r.roster.member(e.Seat)
	if member.Presence == Stranger || !r.roster.shows(member.Player) || r.IsHost(member.Identity) {
		return r, ErrNoSuchPlayer
	}
	if isRequested(member) {
		return r.answer(member, e.On)
	}
	return r.withOffer(e.Seat, e.On), nil
}

func (r Room) withOffer(seat Seat, on bool) Room {
	if r.roster.member(seat).Offered == on {
		return r
	}
	r.roster = r.roster.change(func(m *Member) { m.Offered = on }, seat)
	return r.revised()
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
	r = r.offList(id, seat)
	former, left := r.member(seat).Identity, r.seats[id]
	r.members, r.seats = slices.Clone(r.members), maps.Clone(r.seats)
	if delete(r.seats, former); left != 0 {
		r.members[left-1].Identity, r.seats[former] = former, left
	}
	delete(r.seats, Identity{})
	r.seats[id] = seat
	return r.change(func(m *Member) { m.Identity, m.Former, m.Offered, m.Away = id, former, false, false }, seat)
}
