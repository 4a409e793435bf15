// Package room holds the rules of a live room as an immutable value: a room and an event give the
// next room. Time and chance arrive inside events, so whoever folds the same events gets the same room.
//
// Each [Kind] of round is a package below this one. Screens are given only [Room.SeenBy].
package room

import (
	"reflect"

	"bridge/domain"
	"bridge/domain/fault"
)

// The limits of one room.
const (
	MaxPlayers = 300 // With a browser.
	MaxRounds  = 100
	maxSeats   = 2000
)

// The reasons for which an event is refused, besides [domain.ErrNotNow] and [domain.ErrLength].
var (
	ErrClosed        = fault.New(fault.NotFound, "the room is not open")
	ErrLocked        = fault.New(fault.Forbidden, "the room is locked")
	ErrFull          = fault.New(fault.Conflict, "the room is full")
	ErrRemoved       = fault.New(fault.Forbidden, "the host removed this browser")
	ErrNameTaken     = fault.New(fault.Invalid, "another player has that name")
	ErrNameStruck    = fault.New(fault.Invalid, "the host removed that name")
	ErrNameTyped     = fault.New(fault.Invalid, "the room takes only the names that it offers")
	ErrNotSeated     = fault.New(fault.Forbidden, "this browser has no seat")
	ErrNotHost       = fault.New(fault.Forbidden, "only the host may do that")
	ErrNoSuchPlayer  = fault.New(fault.Invalid, "no such player")
	ErrStale         = fault.New(fault.Stale, "the form was drawn for an earlier state")
	ErrKind          = fault.New(fault.Invalid, "no such kind of round")
	ErrWinners       = fault.New(fault.Invalid, "winners must be at least 1, and fewer than the players")
	ErrStake         = fault.New(fault.Invalid, "a stake has at most 20 characters")
	ErrBoard         = fault.New(fault.Invalid, "the big screen has no such topic or step")
	ErrPace          = fault.New(fault.Invalid, "pace must be host or clock")
	ErrNoChange      = fault.New(fault.Stale, "the room is like that already")
	ErrTooFewPlayers = fault.New(fault.Conflict, "too few players for that round")
	ErrTooManyRounds = fault.New(fault.Conflict, "the room has played all its rounds")
)

// Phase is what a room is doing.
type Phase uint8

// A round's kind leads it through any of the phases that are InRound.
const (
	Unopened Phase = iota
	Lobby
	Countdown
	Racing
	Picking
	Reveal
	Finished // A round's result is on show.
	Closed
	Tally // Between Picking and Reveal, where the host sets the pace.
)

// InRound reports whether a round is being played. Those are the phases with a running clock.
func (p Phase) InRound() bool {
	return Countdown <= p && p <= Reveal || p == Tally
}

// Room is a room after some events. The zero Room takes only an [Open] event.
type Room struct {
	rules    Rules
	phase    Phase
	phaseID  domain.MatchID // Counts lobbies, rounds and results.
	revision int            // See [Room.Scene].
	clock    clock
	host     host
	locked   bool
	listOnly bool // Newcomers who are not on the list may only watch.
	roster   roster
	round    Round
	seed     Seed           // Of the latest round, and before any the room's own.
	entrants BySeat[Player] // Under the names that they play the latest round with.
	late     []Identity     // Have first joined during the latest round, and were not let into it.
	play     Play           // Of the latest round. Nil until one starts.
	results  []Result
	ledger   Ledger
	board    Board
	public   *public
}

// Apply returns the room after the event, or the same room and the reason why not.
func (r Room) Apply(e Event) (Room, error) {
	next, err := r.after(e)
	switch {
	case err != nil:
		return r, err
	case e.Verb.IsStep() && next.revision == r.revision:
		return next, nil
	}
	return next.published(), nil
}

func (r Room) after(e Event) (Room, error) {
	switch {
	case r.phase == Closed || (r.phase == Unopened) != (e.Verb == Open):
		return r, ErrClosed
	case !e.Verb.Valid():
		return r, domain.ErrNotNow
	}
	next, err := verbs[e.Verb](r.at(e.At), e)
	return next.heardFrom(e.By), err
}

// Try returns why an event is not worth storing: Apply's refusal, or ErrNoChange.
func (r Room) Try(e Event) error {
	next, err := r.after(e)
	next.clock = r.clock
	if err == nil && !e.Verb.IsStep() && reflect.DeepEqual(r, next) {
		return ErrNoChange
	}
	return err
}

// Phase returns what the room is doing.
func (r Room) Phase() Phase {
	return r.phase
}

// Scene changes with whatever every phone must learn at once: the phase, its clock, the host, a removal.
func (r Room) Scene() int {
	return r.revision
}

func (r Room) revised() Room {
	r.revision++
	return r
}

// enter begins a phase and starts its clock.
func (r Room) enter(phase Phase) Room {
	if !r.phase.InRound() || !phase.InRound() {
		r.phaseID++
	}
	r.phase, r.host.idle, r.board = phase, false, Board{}
	return r.withClockRestarted()
}
