package room

import (
	"maps"
	"slices"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/internal/lists"
)

// MaxEntries is how many lines a room's draw has: one for each person, or for each of their chances.
const MaxEntries = 1000

// ErrEntries refuses a list that would take a room past MaxEntries.
var ErrEntries = fault.New(fault.Conflict, "a room holds 1,000 entries")

// Listing is one person on the host's list.
type Listing struct {
	Name    string `json:"name"` // With its tag, as domain.ParseNickname returns it.
	Chances int    `json:"chances,omitzero"`
}

// Entries is how many chances a member has in a draw. Only the host's list gives more than one.
func (m Member) Entries() int {
	return max(1, m.Chances)
}

func isListed(m Member) bool  { return m.Presence == Listed }
func isPresent(m Member) bool { return m.Presence == Listed || m.Presence == Seated }

func (r roster) entries() (sum int) {
	for _, member := range lists.Filter(r.members, isPresent) {
		sum += member.Entries()
	}
	return sum
}

func (r roster) chances() BySeat[int] {
	return append(BySeat[int]{0}, lists.Map(r.members, func(m Member) int { return m.Chances })...)
}

// prepared reports a room that its host has put work into.
func (r Room) prepared() bool {
	return len(r.ledger.Prizes) > 0 || slices.ContainsFunc(r.roster.members, func(m Member) bool { return m.Chances > 0 })
}

// ListTicket is what a form for more people must carry. One that is drawn in mid-round is for the result that follows.
func (r Room) ListTicket() domain.Ticket {
	if r.phase.InRound() {
		return domain.Ticket{Match: r.phaseID + 1}
	}
	return r.HostTicket()
}

// list adds people. A name that the room has already keeps its seat, so a list that is sent twice adds no one twice.
func (r Room) list(e Event) (Room, error) {
	if len(e.People) > MaxEntries || slices.ContainsFunc(e.People, func(l Listing) bool { return l.Chances > MaxEntries }) {
		return r, ErrEntries
	}
	r.roster, r.listOnly = r.roster.withListed(e.People), r.listOnly || e.On
	if r.roster.entries() > MaxEntries || len(r.roster.members) > maxSeats {
		return r, ErrEntries
	}
	return r, nil
}

// enlisting is a roster that is being added to in place, which keeps a long list's cost in step with its length.
type enlisting struct {
	roster
	holders map[string]Seat // By domain.NameKey.
}

func (r roster) withListed(people []Listing) roster {
	in := enlisting{roster: r, holders: r.holders()}
	in.members, in.seats = slices.Clone(r.members), maps.Clone(r.seats)
	in.aliases.all, in.aliases.keys = slices.Clone(r.aliases.all), slices.Clone(r.aliases.keys)
	for _, person := range people {
		in.add(person, domain.NameKey(person.Name))
	}
	in.aliases = in.aliases.vouchedFor(in.members)
	return in.change(nil)
}

// holders gives each name to whoever has it now, or else last had it. A phone that was removed has lost its claim.
func (r roster) holders() map[string]Seat {
	holders := map[string]Seat{}
	for i, alias := range r.aliases.all {
		m, key := r.member(alias.Seat), r.aliases.keys[i]
		if m.Player == alias.Player && (m.Chances > 0 || !alias.Struck) && !isPresent(r.member(holders[key])) {
			holders[key] = alias.Seat
		}
	}
	return holders
}

func (in *enlisting) add(person Listing, key string) {
	if in.holders[key] == 0 {
		player := Player{Seat: Seat(len(in.members) + 1), Name: person.Name}
		in.members, in.holders[key] = append(in.members, Member{Player: player}), player.Seat
		in.aliases.all, in.aliases.keys = append(in.aliases.all, Alias{Player: player}), append(in.aliases.keys, key)
	}
	member := &in.members[in.holders[key]-1]
	if member.Chances = max(1, person.Chances); member.Presence != Seated {
		in.relist(member)
	}
}

// relist does not let a phone that was removed back in.
func (in *enlisting) relist(member *Member) {
	if member.Presence == Removed {
		delete(in.seats, member.Identity)
		member.Identity = Identity{}
	}
	member.Presence = Listed
}

// vouchedFor shows the names on the host's list, whoever typed or struck them before.
func (a aliases) vouchedFor(members []Member) aliases {
	for i, alias := range a.all {
		if m := members[alias.Seat-1]; m.Chances > 0 && isPresent(m) && m.Player == alias.Player {
			a.all[i].Given, a.all[i].Struck = true, false
		}
	}
	return a.withHidden()
}

// unclaim takes a listed seat from the phone that has it. The next to ask for it needs the host's yes.
func (r Room) unclaim(e Event) (Room, error) {
	member := r.roster.member(e.Seat)
	switch {
	case member.Chances == 0 || !isPresent(member) || r.IsHost(member.Identity):
		return r, ErrNoSuchPlayer
	case member.Presence == Listed:
		return r, nil
	}
	r.roster = r.roster.unseat(e.Seat, Gone).release(member.Identity).change(func(m *Member) { m.Disputed = true }, e.Seat)
	return r.revised().seatChanged(e.Seat), nil
}

// offList frees a listed seat of the browser that has left it, and is now to have another.
func (r roster) offList(id Identity, next Seat) roster {
	if member := r.find(id); member.Presence == Listed && member.Seat != next {
		return r.release(id)
	}
	return r
}

// release makes a browser a stranger, and leaves its seat with none.
func (r roster) release(id Identity) roster {
	seat := r.seats[id]
	r.seats = maps.Clone(r.seats)
	delete(r.seats, id)
	return r.change(func(m *Member) { m.Identity, m.Former, m.Away = Identity{}, id, false }, seat)
}
