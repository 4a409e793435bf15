package room

import (
	"cmp"
	"slices"

	"bridge/domain"
)

// Round returns the round being played, else the latest.
func (r Room) Round() Round {
	return r.round
}

func (r Room) with(p play) Room {
	r.play = p
	return r
}

func (r Room) checkReadyFor(kind Kind) error {
	switch {
	case r.phase.InRound():
		return domain.ErrNotNow
	case len(r.results) >= MaxRounds:
		return ErrTooManyRounds
	case int(kind) < len(kinds) && r.Headcount() < kind.MinPlayers():
		return ErrTooFewPlayers
	}
	return nil
}

func (r Room) start(e Event) (Room, error) {
	r.round, r.seed = Round{Number: len(r.results) + 1, Kind: e.Kind, Length: e.Length}, e.Seed
	if err := cmp.Or(r.round.check(), r.checkReadyFor(e.Kind)); err != nil {
		return r, err
	}
	return kinds[e.Kind].unstarted.start(r), nil
}

func (r Room) move(e Event) (Room, error) {
	if e.Verb == Move && len(e.Sides) == 0 {
		return r, domain.ErrMove
	}
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	return r.play.move(r, e)
}

func (r Room) seatChanged(seat Seat) Room {
	if !r.phase.InRound() {
		return r
	}
	return r.play.seatChanged(r, seat)
}

func (r Room) end(Event) (Room, error) {
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	return r.finish(), nil
}

func (r Room) finish() Room {
	r.results = append(slices.Clip(r.results), Result{Round: r.round, Scores: r.play.scores(r)})
	return r.enter(Finished)
}

func (r Room) toLobby(Event) (Room, error) {
	if r.phase != Finished {
		return r, domain.ErrNotNow
	}
	return r.enter(Lobby), nil
}
