package room

import (
	"cmp"
	"net/url"
)

// Kind is a kind of round. Each is a package below this one, and the room asks nothing else about it.
type Kind struct {
	Name     string // In forms, in the CSV and in the log.
	Options  []Option
	Reviewed bool // The host can go through a finished round of it, under [TopicReview].
	Guarded  bool // A latecomer waits for the host, since a second tab could scout the answer.

	// Awards is there if the kind chooses people. It reports a round whose winners sit out of the next such round.
	Awards func(Round) bool
	// Deal, if there is one, makes what the log stores whole, so that a round outlives a change to how it is dealt.
	Deal func(Round, Seed) []byte
	// Start enters the round's first phase, or refuses what it cannot be played with.
	Start func(*Table, Event) (Play, error)

	// The zero values of what it keeps in a Round, a Score and a Result, if it does. They are stored as JSON.
	Setup  any
	Detail Detail
	Record any
}

// Play is one round under the rules of its kind. It is a value too: a method changes its own copy and returns it.
type Play interface {
	Turn(Seat) int                   // Tells a seat's current form from its earlier ones.
	Act(*Table, Event) (Play, error) // Takes a player's verbs, and the host's in mid-round. Seat is the sender's.
	SeatChanged(*Table, Seat) Play   // Someone has joined, left or been removed.
	Deadline(*Table) Instant         // Of the phase.
	Expire(*Table) Play              // The deadline has passed.
	End(*Table) Play                 // The host has called it off.
	Result(*Table) Result            // Its Scores, the best first, and any Record.
	SeenBy(*Table, Me) any           // Holds nothing that this viewer may not see.
	WhyStale(*Table, Event) error    // Why a press came at the wrong time, or nil if it has nothing to add.
}

// Option is one field of the start form.
type Option struct {
	Name    string
	Usual   string // What the form offers at first.
	Refusal error
	Read    func(typed string, into *Round) error
	Write   func(Round) string // What Read would take to play such a round again.
}

// ReadRound reads the fields that this kind has. It ignores the others, so that one form serves every kind.
func (k *Kind) ReadRound(field func(name string) string) (round Round, err error) {
	round.Kind, round.Setup = k, k.Setup
	for _, option := range k.Options {
		err = cmp.Or(err, option.Read(field(option.Name), &round))
	}
	return round, err
}

// Fields returns the start form that would play such a round again.
func (r Round) Fields() url.Values {
	if r.Kind == nil {
		return nil
	}
	fields := url.Values{"start": {r.Kind.Name}}
	for _, option := range r.Kind.Options {
		fields.Set(option.Name, option.Write(r))
	}
	return fields
}

// MarshalText stores a kind as its name.
func (k *Kind) MarshalText() ([]byte, error) {
	return []byte(k.Name), nil
}
