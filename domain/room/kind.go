package room

import (
	"slices"

	"bridge/domain"
)

// Kind is a kind of round.
type Kind uint8

// The values are stored in the log: add to them, never renumber.
const (
	Race Kind = iota
	Survival
	Coffee
)

// play is one round under the rules of its kind. It is a value too: a method changes its own copy,
// and returns the room [Room.with] that.
type play interface {
	check(Round) error              // Refuses settings that this kind cannot be played with.
	start(Room) Room                // Enters the round's first phase.
	turn(Seat) int                  // Tells a seat's current form from its earlier ones.
	move(Room, Event) (Room, error) // Takes any verb of a seated player's.
	seatChanged(Room, Seat) Room    // Someone has joined, left or been removed.
	deadline(Room) Instant          // Of the phase.
	expire(Room) Room               // The deadline has passed.
	scores(Room) []Score            // As things stand, the best first.
}

type kindRow struct {
	name       string
	minPlayers int
	unstarted  play
}

var kinds = []kindRow{
	Race:     {name: "race", minPlayers: 1, unstarted: race{}},
	Survival: {name: "survival", minPlayers: 2, unstarted: contest{}},
	Coffee:   {name: "coffee", minPlayers: 2, unstarted: contest{fallersGoOn: true}},
}

// ParseKind reads exactly a kind's name, such as "race".
func ParseKind(typed string) (Kind, error) {
	if i := slices.IndexFunc(kinds, func(row kindRow) bool { return row.name == typed }); i >= 0 {
		return Kind(i), nil
	}
	return Race, ErrKind
}

// String returns what ParseKind reads.
func (k Kind) String() string {
	return kinds[k].name
}

// MinPlayers is how many must be seated for such a round to start.
func (k Kind) MinPlayers() int {
	return kinds[k].minPlayers
}

// Round names a round. The zero Round is none.
type Round struct {
	Number int // From 1.
	Kind   Kind
	Length domain.Length // Of a race; 0 in the other kinds.
}

func (r Round) check() error {
	if int(r.Kind) >= len(kinds) {
		return ErrKind
	}
	return kinds[r.Kind].unstarted.check(r)
}
