package room

import (
	"maps"
	"slices"

	"bridge/domain"
)

// Seat is a player's public number in a room, from 1 in the order of first joining. 0 is no seat.
type Seat int

// Player is all that others may know of someone.
type Player struct {
	Seat Seat
	Name string
	// Namesake is 0, or 2 and up if other seats had this name first.
	Namesake int
}

// Presence says whether a browser has its seat.
type Presence uint8

// The values are stored in the log: add to them, never renumber.
const (
	Stranger Presence = iota // Never joined.
	Seated
	Gone // Left or was readmitted, and may join again.
	Removed
)

// Member is a browser that has joined at some time.
type Member struct {
	Player
	Identity Identity
	Presence Presence
	Away     bool // Unseen for AwayAfter.
	Silent   bool // Hosted until someone took over, and so is no one's successor.
	Offered  bool // The next browser to join under this name gets the seat.
}

// roster is copied when someone comes or goes, and shared by all the moves in between.
type roster struct {
	members []Member // By seat.
	seats   map[Identity]Seat
	seated  []Seat          // Longest seated first.
	names   map[string]Seat // Of the seated, by domain.NameKey.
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

func isRemoved(m Member) bool {
	return m.Presence == Removed
}

func (r roster) where(keep func(Member) bool) (players []Player) {
	for _, member := range r.members {
		if keep(member) {
			players = append(players, member.Player)
		}
	}
	return players
}

func (r roster) seatedBySeat() bySeat[Player] {
	return bySeat[Player]{}.change(r.seated, func(seat Seat, player *Player) { *player = r.member(seat).Player })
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

// enrol gives a stranger the next seat's number.
func (r roster) enrol(id Identity) roster {
	if r.seats[id] != 0 {
		return r
	}
	seat := Seat(len(r.members) + 1)
	r.members = append(slices.Clip(r.members), Member{Player: Player{Seat: seat}, Identity: id})
	r.seats = with(r.seats, id, seat)
	return r
}

func (r roster) seat(player Player) roster {
	r.seated = append(slices.Clip(r.seated), player.Seat)
	r.names = with(r.names, domain.NameKey(player.Name), player.Seat)
	return r.change(func(m *Member) { *m = Member{Player: player, Identity: m.Identity, Presence: Seated} }, player.Seat)
}

// unseat frees the name for another seat.
func (r roster) unseat(seat Seat, presence Presence) roster {
	r.seated, r.names = without(r.seated, seat), maps.Clone(r.names)
	maps.DeleteFunc(r.names, func(_ string, holder Seat) bool { return holder == seat })
	return r.change(func(m *Member) { m.Presence = presence }, seat)
}
