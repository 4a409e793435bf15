package domain

import (
	"cmp"
	"slices"
)

// Seating is how a party's turn order came from the list that was typed, so that the list can be
// shown again to be corrected. The names themselves are the match's.
type Seating struct {
	Match    MatchID
	Typed    [MaxPlayers]uint8 // For each seat, its name's place in the list.
	RowWidth uint8
	Shuffled bool
}

// Seat starts a party on m. order holds each place in the list once, or is nil to keep the list's order.
func (m Match) Seat(list Reading, order []int) (Match, Seating) {
	seating, names := Seating{Match: m.ID, RowWidth: uint8(list.RowWidth), Shuffled: order != nil}, slices.Clone(list.Names)
	for seat, place := range order {
		seating.Typed[seat], names[seat] = uint8(place), list.Names[place]
	}
	m.Party = NewParty(names)
	return m, seating
}

// Of returns the seating if it is the match's. Any other says nothing of it.
func (s Seating) Of(m Match) Seating {
	if s.Match != m.ID {
		return Seating{}
	}
	return s
}

// List puts the party's names back in the order in which they were typed.
func (s Seating) List(p Party) Reading {
	seats, names := p.Names(), p.Names()
	place := func(name string) uint8 { return s.Typed[slices.Index(seats, name)] }
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
	return Reading{Names: names, RowWidth: int(s.RowWidth)}
}
