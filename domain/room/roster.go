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
}

// roster is copied when someone comes or goes, and shared by all the moves in between.
type roster struct {
	members []Member // By seat.
	seats   map[Identity]Seat
	seated  []Seat          // Longest seated first.
	names   map[string]Seat // Of the seated, by domain.NameKey.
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

func (r roster) barred(seat Seat) bool {
	return r.members[seat-1].Presence == Removed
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

func (r roster) seat(id Identity, name string) roster {
	seat := r.seats[id]
	r.members = slices.Clone(r.members)
	r.members[seat-1].Name, r.members[seat-1].Presence = name, Seated
	r.seated = append(slices.Clip(r.seated), seat)
	r.names = with(r.names, domain.NameKey(name), seat)
	return r
}

// unseat frees the name, and keeps it for the results.
func (r roster) unseat(seat Seat, presence Presence) roster {
	r.members, r.names = slices.Clone(r.members), maps.Clone(r.names)
	r.members[seat-1].Presence = presence
	r.seated = without(r.seated, seat)
	maps.DeleteFunc(r.names, func(_ string, holder Seat) bool { return holder == seat })
	return r
}

// players names the seats, less those who were removed: the host wants their names off every screen.
func (r roster) players(seats []Seat) []Player {
	players := make([]Player, 0, len(seats))
	for _, seat := range seats {
		if !r.barred(seat) {
			players = append(players, r.member(seat).Player)
		}
	}
	return players
}
