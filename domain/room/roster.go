package room

import (
	"slices"

	"bridge/domain/internal/lists"
)

// Seat is a player's public number in a room, from 1 in the order of first joining. 0 is no seat.
type Seat int

// Player is all that others may know of someone.
type Player struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
	// Namesake is 0, or 2 and up if other seats had this name first.
	Namesake int `json:"namesake,omitzero"`
}

// Presence says whether a browser has its seat.
type Presence uint8

// The values are stored in the log: add to them, never renumber.
const (
	Stranger Presence = iota // Never joined.
	Seated
	Gone // Left or was readmitted, and may join again.
	Removed
	Listed // On the host's list, with no browser in the room.
)

// Member is someone who has joined at some time, or has been on the host's list.
type Member struct {
	Player
	Identity Identity `json:"identity,omitzero"` // Of the browser that has the seat or last had it, if any.
	Presence Presence `json:"presence"`
	Played   bool     `json:"played,omitzero"`  // Has been in a round, so the seat is theirs for good.
	Away     bool     `json:"away,omitzero"`    // Unseen for AwayAfter.
	Silent   bool     `json:"silent,omitzero"`  // Hosted until someone took over, and so is no one's successor.
	Offered  bool     `json:"offered,omitzero"` // The next browser to join under this name gets the seat.

	LastSeen Instant  `json:"lastSeen,omitzero"` // While Away.
	Former   Identity `json:"former,omitzero"`   // The browser that the seat was last taken from.

	Chances  int     `json:"chances,omitzero"`  // From 1 for someone on the host's list.
	Disputed bool    `json:"disputed,omitzero"` // The host has taken the seat from a phone that claimed it.
	Request  Request `json:"request,omitzero"`
}

// roster is copied when someone comes or goes, and shared by all the moves in between.
type roster struct {
	members []Member // By seat.
	seats   map[Identity]Seat
	seated  []Player // Longest seated first.
	aliases aliases
	removes bool // Someone is Removed.
}

func (r roster) member(seat Seat) Member {
	if seat < 1 || int(seat) > len(r.members) {
		return Member{}
	}
	return r.members[seat-1]
}

func (r roster) find(id Identity) Member {
	return r.member(r.seats[id])
}

// shows is false for a name that the host wants off every screen.
func (r *roster) shows(player Player) bool {
	return r.members[player.Seat-1].Presence != Removed && !r.aliases.hidden[player]
}

// showsAll is mostly so, and spares each press from asking about every racer.
func (r *roster) showsAll() bool {
	return !r.removes && len(r.aliases.hidden) == 0
}

func isSeated(m Member) bool  { return m.Presence == Seated }
func isGone(m Member) bool    { return m.Presence == Gone }
func isRemoved(m Member) bool { return m.Presence == Removed }
func isOffered(m Member) bool { return m.Offered }

func (r roster) where(keep func(Member) bool) (players []Player) {
	for _, member := range r.members {
		if keep(member) {
			players = append(players, member.Player)
		}
	}
	return players
}

func (r roster) shown(keep func(Member) bool) []Player {
	return lists.Filter(r.where(keep), r.shows)
}

func (r roster) playersBySeat() BySeat[Player] {
	players := make(BySeat[Player], len(r.members)+1)
	for _, player := range r.where(isPresent) {
		players[player.Seat] = player
	}
	return players
}

func (r roster) change(edit func(*Member), seats ...Seat) roster {
	r.members = slices.Clone(r.members)
	for _, seat := range seats {
		edit(&r.members[seat-1])
	}
	r.removes = slices.ContainsFunc(r.members, isRemoved)
	return r
}

func (r roster) checkSeated(id Identity) error {
	switch r.find(id).Presence {
	case Seated:
		return nil
	case Removed:
		return ErrRemoved
	}
	return ErrNotSeated
}

func (r roster) seat(player Player) roster {
	r.seated = append(slices.Clip(r.seated), player)
	return r.withoutRequestBy(r.member(player.Seat).Identity).change(func(m *Member) {
		*m = Member{Player: player, Identity: m.Identity, Former: m.Former, Presence: Seated, Played: m.Played, Chances: m.Chances}
	}, player.Seat)
}

// unseat leaves someone who is on the list listed again: only the host takes them out.
func (r roster) unseat(seat Seat, presence Presence) roster {
	if presence == Gone && r.member(seat).Chances > 0 {
		presence = Listed
	}
	r.seated = lists.Without(r.seated, r.member(seat).Player)
	return r.change(func(m *Member) { m.Presence = presence }, seat)
}

func seatsOf(players []Player) []Seat {
	return lists.Map(players, func(player Player) Seat { return player.Seat })
}
