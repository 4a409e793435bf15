// Package room holds the rules of a live room as an immutable value: a room and an event give the
// next room. Time and chance arrive inside events, so whoever folds the same events gets the same room.
//
// A room tells no one an identity, an unrevealed panel or another player's pick, except in a [Checkpoint].
package room

import (
	"bridge/domain"
	"bridge/domain/fault"
)

// The limits of one room.
const (
	MaxPlayers = 300
	MaxRounds  = 100
	maxSeats   = 1000 // Those who left or were removed keep their seat's number.
)

// The reasons for which an event is refused, besides [domain.ErrNotNow] and [domain.ErrLength].
var (
	ErrClosed        = fault.New(fault.NotFound, "the room is not open")
	ErrLocked        = fault.New(fault.Forbidden, "the room is locked")
	ErrFull          = fault.New(fault.Conflict, "the room is full")
	ErrRemoved       = fault.New(fault.Forbidden, "the host removed this browser")
	ErrNameTaken     = fault.New(fault.Invalid, "another player has that name")
	ErrNotSeated     = fault.New(fault.Forbidden, "this browser has no seat")
	ErrNotHost       = fault.New(fault.Forbidden, "only the host may do that")
	ErrNoSuchPlayer  = fault.New(fault.Invalid, "no such player")
	ErrStale         = fault.New(fault.Stale, "the form was drawn for an earlier state")
	ErrKind          = fault.New(fault.Invalid, "a round is a race, survival or coffee")
	ErrTooFewPlayers = fault.New(fault.Conflict, "too few players for that round")
	ErrTooManyRounds = fault.New(fault.Conflict, "the room has played all its rounds")
)

// Phase is what a room is doing.
type Phase uint8

// A race goes through Countdown and Racing; the other rounds alternate Picking and Reveal.
const (
	Unopened Phase = iota
	Lobby
	Countdown
	Racing
	Picking
	Reveal
	Finished // A round's result is on show.
	Closed
)

// InRound reports whether a round is being played. Those are the phases with a running clock.
func (p Phase) InRound() bool {
	return Countdown <= p && p <= Reveal
}

// Room is a room after some events. The zero Room takes only an [Open] event.
type Room struct {
	phase    Phase
	phaseID  domain.MatchID // Counts lobbies, rounds and results.
	revision int            // See [Room.Scene].
	clock    clock
	host     host
	locked   bool
	roster   roster
	round    Round
	seed     Seed
	play     play // Of the latest round. Nil until one starts.
	results  []Result
}

// Apply returns the room after the event, or the same room and the reason why not.
func (r Room) Apply(e Event) (Room, error) {
	rule, err := r.ruleFor(e)
	if err != nil {
		return r, err
	}
	next, err := rule(r.at(e.At), e)
	if err != nil {
		return r, err
	}
	return next.heardFrom(e.By), nil
}

func (r Room) ruleFor(e Event) (rule, error) {
	if r.phase == Closed || (r.phase == Unopened) != (e.Verb == Open) {
		return nil, ErrClosed
	}
	if int(e.Verb) >= len(rules) {
		return nil, domain.ErrNotNow
	}
	return rules[e.Verb], nil
}

// Phase returns what the room is doing.
func (r Room) Phase() Phase {
	return r.phase
}

// Scene changes with whatever every phone must learn at once: the phase, its clock, the host, a removal.
func (r Room) Scene() int {
	return r.revision
}

// enter begins a phase and starts its clock.
func (r Room) enter(phase Phase) Room {
	if !r.phase.InRound() || !phase.InRound() {
		r.phaseID++
	}
	r.phase, r.host.idle = phase, false
	return r.withClockRestarted()
}
