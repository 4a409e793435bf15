package room

import (
	"slices"

	"bridge/domain"
)

// host is zero while a playing host has left, and no one could succeed them.
type host struct {
	id       Identity
	presents bool
	idle     bool // Has done nothing for hostPatience between rounds.
	isNew    bool // Since the latest start.
}

func (h host) vacant() bool {
	return h.id == Identity{}
}

func (h host) mayIdle() bool {
	return !h.vacant() && !h.presents && !h.idle
}

// IsHost reports whether this browser runs the room.
func (r Room) IsHost(id Identity) bool {
	return !r.host.vacant() && r.host.id == id
}

// IsPresenter reports whether this browser opened the room to present it. A presenter takes no seat.
func (r Room) IsPresenter(id Identity) bool {
	return r.host.presents && r.IsHost(id)
}

// Presented reports whether the host is a presenter.
func (r Room) Presented() bool {
	return r.host.presents
}

// HostPlayer returns the host, if the host is seated.
func (r Room) HostPlayer() (Player, bool) {
	player, presence := r.Who(r.host.id)
	return player, presence == Seated
}

// HandedOver reports whether the host has changed since the latest round started.
func (r Room) HandedOver() bool {
	return r.host.isNew
}

// MayTakeOver reports whether this browser could replace an idle or missing host now.
func (r Room) MayTakeOver(id Identity) bool {
	return (r.host.idle || r.host.vacant()) && !r.IsHost(id) && r.roster.checkSeated(id) == nil
}

// Locked reports whether new seats are refused.
func (r Room) Locked() bool {
	return r.locked
}

func (r Room) open(e Event) (Room, error) {
	if e.By == (Identity{}) {
		return r, ErrNotHost
	}
	if e.Rules > CurrentRules {
		return r, domain.ErrImpossible
	}
	r.rules, r.clock.opened, r.host = e.Rules, r.clock.now, host{id: e.By, presents: e.On}
	return r.enter(Lobby), nil
}

// withoutHost hands the room on if it is the host who has left.
func (r Room) withoutHost(leaver Identity) Room {
	if !r.IsHost(leaver) {
		return r
	}
	r.host = host{}
	if r = r.withAHost(); r.host.vacant() && r.Headcount() > 0 {
		return r.revised() // They must learn that they may take over.
	}
	return r
}

// withAHost fills a vacancy with the longest-seated player, if possible one who is not away.
func (r Room) withAHost() Room {
	heirs := filter(r.roster.seated, func(seat Seat) bool { return !r.roster.members[seat-1].Silent })
	if !r.host.vacant() || len(heirs) == 0 {
		return r
	}
	present := slices.IndexFunc(heirs, func(seat Seat) bool { return !r.IsAway(seat) })
	return r.hostedBy(heirs[max(0, present)])
}

func (r Room) hostedBy(seat Seat) Room {
	r.host = host{id: r.roster.member(seat).Identity, isNew: true}
	r.roster = r.roster.change(func(m *Member) { m.Silent, m.Offered = false, false }, seat)
	return r.revised().heardFrom(r.host.id)
}

func (r Room) handOver(e Event) (Room, error) {
	switch successor := r.roster.member(e.Seat); {
	case successor.Presence != Seated:
		return r, ErrNoSuchPlayer
	case r.IsHost(successor.Identity):
		return r, nil
	}
	return r.hostedBy(e.Seat), nil
}

// heardFrom renews the players' patience when it was the host who acted.
func (r Room) heardFrom(id Identity) Room {
	if r.IsHost(id) && !r.phase.InRound() {
		r.clock.since, r.host.idle = r.clock.now, false
	}
	return r
}

func (r Room) withIdleHost() Room {
	r.host.idle = true
	return r.revised()
}

func (r Room) takeOver(e Event) (Room, error) {
	if err := r.roster.checkSeated(e.By); err != nil || r.IsHost(e.By) {
		return r, err
	}
	if !r.MayTakeOver(e.By) {
		return r, domain.ErrNotNow
	}
	if silent := r.roster.seats[r.host.id]; silent != 0 && r.Current() {
		r.roster = r.roster.change(func(m *Member) { m.Silent = true }, silent)
	}
	return r.hostedBy(r.roster.seats[e.By]), nil
}

func (r Room) lock(e Event) (Room, error) {
	r.locked = e.On
	return r, nil
}

func (r Room) remove(e Event) (Room, error) {
	member := r.roster.member(e.Seat)
	if member.Presence == Stranger || r.IsHost(member.Identity) {
		return r, ErrNoSuchPlayer
	}
	if member.Presence == Removed && r.Current() {
		return r, nil
	}
	r.roster = r.roster.unseat(e.Seat, Removed).change(func(m *Member) { m.Away, m.Offered = false, false }, e.Seat)
	r.roster.aliases = r.roster.aliases.strike(e.Seat)
	return r.revised().seatChanged(e.Seat), nil
}

func (r Room) readmit(e Event) (Room, error) {
	switch r.roster.member(e.Seat).Presence {
	case Stranger:
		return r, ErrNoSuchPlayer
	case Removed:
		r.roster = r.roster.unseat(e.Seat, Gone)
		r = r.revised()
	}
	return r, nil
}
