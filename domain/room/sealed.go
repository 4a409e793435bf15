package room

import (
	"crypto/sha256"

	"bridge/domain/draw"
	"bridge/domain/internal/lists"
)

// Entrant is someone in a draw's file.
type Entrant struct {
	Player
	Chances int    `json:"chances"`
	Excuse  Excuse `json:"excuse,omitzero"`
}

// Sealed is everyone who has not left, by seat, with a seed that no one has seen.
type Sealed struct {
	Seed     draw.Seed `json:"seed"`
	Entrants []Entrant `json:"entrants"`
}

// List has the entrants in the same order.
func (s Sealed) List() draw.List {
	return draw.List{Seed: s.Seed, People: lists.Map(s.Entrants, func(e Entrant) draw.Person {
		return draw.Person{Name: e.Name, Chances: e.Chances, SitsOut: e.Excuse != TakesPart}
	})}
}

// sealed is for the next round. Its seed comes from the latest round's, so it was made before anyone asked
// for it, and showing it tells nothing of that one or the next.
func (r Room) sealed(excuse func(Seat) Excuse) Sealed {
	sum := sha256.Sum256(append([]byte("draw"), r.seed[:]...))
	return Sealed{Seed: draw.Seed(sum[:len(draw.Seed{})]), Entrants: lists.Map(r.table().Everyone(), func(seat Seat) Entrant {
		member := r.roster.member(seat)
		return Entrant{Player: member.Player, Chances: member.Entries(), Excuse: excuse(seat)}
	})}
}

// Prospect is how a pick would stand if it started now. It is zero during a round.
type Prospect struct {
	Seal   draw.Digest
	In     int
	Won    int      // How many sit out for that.
	Struck []Player // They sit out until the host brings them back.
}

func (r Room) prospect() (p Prospect) {
	if r.phase.InRound() {
		return p
	}
	sealed, counts := r.sealed(r.ledger.Excuse), map[Excuse]int{}
	for _, entrant := range sealed.Entrants {
		counts[entrant.Excuse]++
	}
	struck := r.roster.shown(func(m Member) bool { return r.ledger.Excuse(m.Seat) == StruckOut })
	return Prospect{Seal: sealed.List().Seal(), In: counts[TakesPart], Won: counts[HasWon], Struck: struck}
}
