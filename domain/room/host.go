package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// host is zero while a playing host has left, and no one could succeed them.
type host struct {
	id       Identity
	presents bool
	idle     bool    // Has done nothing for HostPatience between rounds.
	gone     bool    // Has been away for HostPatience, and still is.
	since    Instant // When they took over or were handed the room, if that was after the latest start.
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

// Host returns the host, who is the zero Player unless seated.
func (r Room) Host() Player {
	if player, presence := r.Who(r.host.id); presence == Seated {
		return player
	}
	return Player{}
}

// mayTakeOver reports whether this browser could replace an idle, absent or missing host now.
func (r Room) mayTakeOver(id Identity) bool {
	return (r.host.idle || r.host.gone || r.host.vacant()) && !r.IsHost(id) && r.roster.checkSeated(id) == nil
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
	r.rules, r.seed, r.clock.opened, r.host = e.Rules, e.Seed, r.clock.now, host{id: e.By, presents: e.On}
	r.roster.seats = map[Identity]Seat{}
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
	heirs := lists.Filter(r.roster.seated, func(heir Player) bool { return !r.roster.member(heir.Seat).Silent })
	if !r.host.vacant() || len(heirs) == 0 {
		return r
	}
	present := slices.IndexFunc(heirs, func(heir Player) bool { return !r.IsAway(heir.Seat) })
	return r.hostedBy(heirs[max(0, present)].Seat)
}

func (r Room) hostedBy(seat Seat) Room {
	r.host = host{id: r.roster.member(seat).Identity, since: r.clock.now}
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

// heardFrom knows that whoever acts is there. If it was the host, that renews the players' patience.
func (r Room) heardFrom(id Identity) Room {
	if r.IsHost(id) && !r.phase.InRound() {
		r.clock.since, r.host.idle = r.clock.now, false
	}
	if m := r.roster.find(id); m.Away && m.Presence == Seated && r.rules >= ThirdRules {
		return r.withAway(false, m.Seat)
	}
	return r
}

// AwaitsHost reports a playing host who is away, and whom a [HostGone] would let the players replace.
func (r Room) AwaitsHost() bool {
	return r.rules >= ThirdRules && r.Unseen(r.Host().Seat) && !r.host.gone && !r.prepared()
}

func (r Room) hostGone(e Event) (Room, error) {
	if !r.AwaitsHost() || e.Seat != r.Host().Seat {
		return r, domain.ErrNotNow
	}
	r.host.gone = true
	return r.revised(), nil
}

func (r Room) withIdleHost() Room {
	r.host.idle = true
	return r.revised()
}

func (r Room) takeOver(e Event) (Room, error) {
	if err := r.roster.checkSeated(e.By); err != nil || r.IsHost(e.By) {
		return r, err
	}
	if !r.mayTakeOver(e.By) {
		return r, domain.ErrNotNow
	}
	if silent := r.roster.seats[r.host.id]; silent != 0 && r.rules >= SecondRules {
		r.roster = r.roster.change(func(m *Member) { m.Silent = true }, silent)
	}
	return r.hostedBy(r.roster.seats[e.By]), nil
}

func (r Room) lock(e Event) (Room, error) {
	r.locked, r.listOnly = e.On, r.listOnly && (e.On || r.locked)
	return r, nil
}

func (r Room) remove(e Event) (Room, error) {
	member := r.roster.member(e.Seat)
	if member.Presence == Stranger || r.IsHost(member.Identity) {
		return r, ErrNoSuchPlayer
	}
	if member.Presence == Removed && r.rules >= SecondRules {
		return r, nil
	}
	return r.without(e.Seat).revised().seatChanged(e.Seat), nil
}

func (r Room) without(seat Seat) Room {
	r.roster = r.roster.unseat(seat, Removed).change(func(m *Member) { m.Away, m.Offered, m.Request = false, false, Request{} }, seat)
	if r.rules >= SecondRules {
		r.roster.aliases = r.roster.aliases.strike(seat)
	}
	return r
}

func (r Room) readmit(e Event) (Room, error) {
	switch r.roster.member(e.Seat).Presence {
	case Stranger:
		return r, ErrNoSuchPlayer
	case Removed:
		return r.revised().letBack(r.roster.member(e.Seat))
	}
	return r, nil
}

// letBack lists again one who was on the list, under the name that the host gave them.
func (r Room) letBack(member Member) (Room, error) {
	if member.Chances > 0 {
		return r.list(Event{People: []Listing{{Name: member.Name, Chances: member.Chances}}})
	}
	r.roster = r.roster.unseat(member.Seat, Gone)
	return r, nil
}
