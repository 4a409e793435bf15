package room

import (
	"cmp"
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Round is what a host chose to play. The zero Round is none.
type Round struct {
	Number int           `json:"number,omitzero"` // From 1, once it has started.
	Kind   *Kind         `json:"kind"`
	Length domain.Length `json:"length,omitzero"` // Of its bridge, if that has an end.
	Stakes
	Setup any `json:"setup,omitzero"` // The kind's own options, which anyone may see.
}

// Round returns the round being played, else the latest.
func (r Room) Round() Round {
	return r.round
}

func (r Room) checkStart(round Round) error {
	switch {
	case round.Kind == nil:
		return ErrKind
	case r.phase.InRound():
		return domain.ErrNotNow
	case len(r.results) >= MaxRounds:
		return ErrTooManyRounds
	}
	return nil
}

func (r Room) start(e Event) (Room, error) {
	if err := r.checkStart(e.Round); err != nil {
		return r, err
	}
	next, err := r.withRound(e).withStakes()
	t := &Table{room: next, sealed: r.sealed(next.excuse)}
	if err = cmp.Or(err, t.checkEntrants()); err != nil {
		return r, err
	}
	play, err := e.Round.Kind.Start(t, e)
	return t.leftWith(play), err
}

func (r Room) withRound(e Event) Room {
	r.round, r.seed, r.entrants, r.late, r.host.since = e.Round, e.Seed, r.roster.playersBySeat(), nil, 0
	r.round.Number = len(r.results) + 1
	r.roster = r.roster.withPlayed(r.table().Everyone()...)
	return r
}

// act passes an event on to the round, which knows people only by their seats.
func (r Room) act(e Event) (Room, error) {
	if e.Verb == Move && len(e.Sides) == 0 {
		return r, domain.ErrMove
	}
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	t := r.table()
	play, err := r.play.Act(t, r.fromSeat(e))
	return t.leftWith(play), err
}

func (r Room) fromSeat(e Event) Event {
	e.By, e.Seat = Identity{}, r.roster.seats[e.By]
	return e
}

// WhyStale says more exactly than [ErrStale] why a press found the room elsewhere, if the round can tell.
func (r Room) WhyStale(e Event) error {
	if r.play == nil {
		return ErrStale
	}
	return cmp.Or(r.play.WhyStale(r.table(), r.fromSeat(e)), ErrStale)
}

// Ticket returns what a seat's next press must carry, in a round that is at that turn.
func (t *Table) Ticket(turn int) domain.Ticket {
	return domain.Ticket{Match: t.room.phaseID, Turn: turn}
}

func (r Room) seatChanged(seat Seat) Room {
	if !r.phase.InRound() {
		return r
	}
	return r.played(func(t *Table) Play { return r.play.SeatChanged(t, seat) })
}

func (r Room) end(Event) (Room, error) {
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	return r.played(r.play.End), nil
}

// withResult has no line for one who looked in and left again without a move.
func (r Room) withResult(result Result) Room {
	if r.rules >= ThirdRules {
		result.Scores = lists.Filter(result.Scores, func(score Score) bool { return !r.roster.member(score.Seat).passedBy() })
	}
	r.roster = r.roster.withPlayed(lists.Map(result.Scores, func(score Score) Seat { return score.Seat })...)
	r.results, r.ledger = append(slices.Clip(r.results), result), r.ledger.after(result)
	return r
}

func (r Room) toLobby(Event) (Room, error) {
	if r.phase != Finished {
		return r, domain.ErrNotNow
	}
	return r.enter(Lobby), nil
}
