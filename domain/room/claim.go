package room

import (
	"cmp"
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/internal/lists"
)

// The reasons for which a name does not lead straight to a seat that waits for its owner.
var (
	ErrWhichOne = fault.New(fault.Invalid, "several on the list have that name")
	ErrSeatKept = fault.New(fault.Invalid, "a seat that has played is kept under that name")
	ErrListOnly = fault.New(fault.Forbidden, "the room takes only those on its list")
)

// Request is a browser's wish for a seat that needs the host's yes.
type Request struct {
	By       Identity `json:"by"`
	Declined bool     `json:"declined,omitzero"`
}

func isRequested(m Member) bool {
	return m.Request != Request{} && !m.Request.Declined
}

// Requested returns the seat that a browser has asked for, which is the zero Player if it has not.
func (r Room) Requested(id Identity) (_ Player, declined bool) {
	i := slices.IndexFunc(r.roster.members, func(m Member) bool { return m.Request != Request{} && m.Request.By == id })
	member := r.roster.member(Seat(i + 1))
	return member.Player, member.Request.Declined
}

// Waiting returns the seats with no browser in the room that a name may mean.
func (r Room) Waiting(name string) []Player {
	waiting := lists.Filter(r.roster.meantBy(name), func(m Member) bool { return m.Presence != Seated })
	return lists.Map(waiting, func(m Member) Player { return m.Player })
}

// meantBy returns the one who has a name, or else those on the list who have it with a tag.
func (r roster) meantBy(name string) (tagged []Member) {
	key, holders := domain.NameKey(name), r.holders()
	if holder := r.member(cmp.Or(holders[key], holders[strings.Replace(key, "(", " (", 1)])); holder.Seat != 0 && r.shows(holder.Player) {
		return []Member{holder}
	}
	for other, seat := range holders {
		if m := r.member(seat); m.Chances > 0 && isPresent(m) && strings.HasPrefix(other, key+" (") {
			tagged = append(tagged, m)
		}
	}
	return slices.SortedFunc(slices.Values(tagged), func(a, b Member) int { return int(a.Seat - b.Seat) })
}

// claim leads a name that the room knows to its seat, so that nobody is in twice.
func (r Room) claim(e Event) (Room, error) {
	meant := r.roster.meantBy(e.Name)
	switch {
	case len(meant) == 0 || r.rules < ThirdRules:
		return r.admit(e)
	case !slices.ContainsFunc(meant, func(m Member) bool { return m.Presence != Seated }):
		return r, ErrNameTaken
	case len(meant) > 1:
		return r, ErrWhichOne
	}
	return r.claimSeat(meant[0], e)
}

func (r Room) claimSeat(m Member, e Event) (Room, error) {
	switch {
	case m.Identity == e.By || m.Offered:
		return r.takeSeat(m.Seat, e.By)
	case m.Presence == Gone && m.Played && !e.Claims:
		return r, ErrSeatKept
	case r.IsHost(e.By) || !r.locked && !m.Disputed && !r.hasWon(m.Seat):
		return r.takeSeat(m.Seat, e.By)
	}
	return r.request(m, e.By)
}

func (r Room) request(m Member, id Identity) (Room, error) {
	switch {
	case m.Request.By == id:
		return r, nil
	case isRequested(m): // The host's yes must go to the browser that they were told of.
		return r, ErrNameTaken
	}
	r.roster = r.roster.withoutRequestBy(id).change(func(m *Member) { m.Request = Request{By: id} }, m.Seat)
	return r, nil
}

func (r Room) hasWon(seat Seat) bool {
	return slices.ContainsFunc(r.results, func(result Result) bool {
		score, _ := result.Score(seat)
		return score.Outcome == Chosen
	})
}

func (r Room) takeSeat(seat Seat, id Identity) (Room, error) {
	member := r.roster.member(seat)
	if r.Headcount() >= MaxPlayers || member.Presence == Gone && r.roster.entries() >= MaxEntries {
		return r, ErrFull
	}
	r.roster = r.roster.exchange(seat, id)
	return r.sitDown(Alias{Player: member.Player})
}

// answer is the host's yes or no.
func (r Room) answer(m Member, yes bool) (Room, error) {
	if yes && r.roster.find(m.Request.By).Presence != Removed {
		return r.takeSeat(m.Seat, m.Request.By)
	}
	r.roster = r.roster.change(func(m *Member) { m.Request.Declined, m.Offered = true, false }, m.Seat)
	return r, nil
}

func (r roster) withoutRequestBy(id Identity) roster {
	asked := r.where(func(m Member) bool { return m.Request.By == id })
	return r.change(func(m *Member) { m.Request = Request{} }, seatsOf(asked)...)
}
