package room

import "bridge/domain"

// host is zero while a playing host has left an empty room.
type host struct {
	id       Identity
	presents bool
	idle     bool // Has done nothing for hostPatience between rounds.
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

// MayTakeOver reports whether this browser could replace an idle host now.
func (r Room) MayTakeOver(id Identity) bool {
	return r.host.idle && !r.IsHost(id) && r.roster.checkSeated(id) == nil
}

// Locked reports whether new seats are refused.
func (r Room) Locked() bool {
	return r.locked
}

func (r Room) open(e Event) (Room, error) {
	if e.By == (Identity{}) {
		return r, ErrNotHost
	}
	r.clock.opened, r.host = r.clock.now, host{id: e.By, presents: e.On}
	return r.enter(Lobby), nil
}

// withAHost fills a vacancy with the longest-seated player.
func (r Room) withAHost() Room {
	if !r.host.vacant() || r.Headcount() == 0 {
		return r
	}
	return r.hostedBy(r.roster.member(r.roster.seated[0]).Identity)
}

func (r Room) hostedBy(id Identity) Room {
	r.host = host{id: id}
	r.revision++
	return r.heardFrom(id)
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
	r.revision++
	return r
}

func (r Room) takeOver(e Event) (Room, error) {
	if err := r.roster.checkSeated(e.By); err != nil || r.IsHost(e.By) {
		return r, err
	}
	if !r.host.idle {
		return r, domain.ErrNotNow
	}
	return r.hostedBy(e.By), nil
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
	r.roster = r.roster.unseat(e.Seat, Removed)
	r.revision++
	return r.seatChanged(e.Seat), nil
}

func (r Room) readmit(e Event) (Room, error) {
	switch r.roster.member(e.Seat).Presence {
	case Stranger:
		return r, ErrNoSuchPlayer
	case Removed:
		r.roster = r.roster.unseat(e.Seat, Gone)
		r.revision++
	}
	return r, nil
}
