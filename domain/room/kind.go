package room

import (
	"slices"

	"github.com/rivo/uniseg"

	"bridge/domain"
	"bridge/domain/fog"
)

// Kind is a kind of round.
type Kind uint8

// The values are stored in the log: add to them, never renumber.
const (
	Race Kind = iota
	Survival
	Coffee
	Fog
)

// play is one round under the rules of its kind. It is a value too: a method changes its own copy,
// and returns the room [Room.with] that.
type play interface {
	check(Round) error              // Refuses settings that this kind cannot be played with.
	start(Room, Event) Room         // Enters the round's first phase.
	turn(Seat) int                  // Tells a seat's current form from its earlier ones.
	move(Room, Event) (Room, error) // Takes a seated player's verbs, and the host's in mid-round.
	seatChanged(Room, Seat) Room    // Someone has joined, left or been removed.
	deadline(Room) Instant          // Of the phase.
	expire(Room) Room               // The deadline has passed.
	end(Room) Room                  // The host has called it off.
	scores(Room) []Score            // As things stand, the best first.
}

type kindRow struct {
	name       string
	minPlayers int
	since      Rules
	unstarted  play
}

var kinds = []kindRow{
	Race:     {name: "race", minPlayers: 1, unstarted: race{}},
	Survival: {name: "survival", minPlayers: 2, unstarted: contest{absenceLoses: true}},
	Coffee:   {name: "coffee", minPlayers: 2, unstarted: contest{fallersGoOn: true}},
	Fog:      {name: "fog", minPlayers: 1, since: SecondRules, unstarted: fogRace{}},
}

// ParseKind reads exactly a kind's name, such as "race".
func ParseKind(typed string) (Kind, error) {
	if i := slices.IndexFunc(kinds, func(row kindRow) bool { return row.name == typed }); i >= 0 {
		return Kind(i), nil
	}
	return Race, ErrKind
}

// Valid reports whether this version knows the kind.
func (k Kind) Valid() bool {
	return int(k) < len(kinds)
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
	Length domain.Length // Of a race or a fog race; 0 in the other kinds.
	Options
}

// Options are a host's choices for a round, besides its kind and length. The zero Options are the usual ones.
type Options struct {
	Winners int       // Of survival or coffee. 0 stands for 1.
	Stake   string    // What they play for, as ParseStake returns it.
	Paced   bool      // The host closes each column.
	Grade   fog.Grade // Of a fog race.
}

// Places is how many the round is to choose.
func (o Options) Places() int {
	return max(1, o.Winners)
}

// The size of a stake, in characters as a reader counts them, and in bytes.
const (
	MaxStakeLength = 20
	MaxStakeBytes  = 160
)

// ParseStake reads what a round is played for, which may be nothing.
func ParseStake(typed string) (string, error) {
	stake := domain.TidyText(typed)
	if len(stake) > MaxStakeBytes || uniseg.GraphemeClusterCount(stake) > MaxStakeLength {
		return "", ErrStake
	}
	return stake, nil
}

func (r Round) check(by Rules) error {
	if !r.Kind.Valid() || kinds[r.Kind].since > by {
		return ErrKind
	}
	return kinds[r.Kind].unstarted.check(r)
}
