package room

import (
	"cmp"
	"slices"

	"bridge/domain"
	"bridge/domain/fog"
)

// Round returns the round being played, else the latest.
func (r Room) Round() Round {
	return r.round
}

func (r Room) with(p play) Room {
	r.play = p
	return r
}

func (r Room) checkReady() error {
	switch {
	case r.phase.InRound():
		return domain.ErrNotNow
	case len(r.results) >= MaxRounds:
		return ErrTooManyRounds
	}
	return nil
}

func (r Round) checkPlayers(seated int) error {
	switch {
	case seated < r.Kind.MinPlayers():
		return ErrTooFewPlayers
	case r.Winners >= seated:
		return ErrWinners
	}
	return nil
}

func (r Room) start(e Event) (Room, error) {
	next := Round{Number: len(r.results) + 1, Kind: e.Kind, Length: e.Length, Options: e.Options}
	if err := cmp.Or(next.check(r.rules), e.checkPuzzle(), r.checkReady()); err != nil {
		return r, err
	}
	if err := next.checkPlayers(r.Headcount()); err != nil {
		return r, err
	}
	r.round, r.seed, r.entrants, r.host.isNew = next, e.Seed, r.roster.seatedBySeat(), false
	return kinds[e.Kind].unstarted.start(r, e), nil
}

func (e Event) checkPuzzle() error {
	if e.Kind == Fog && (e.Puzzle == fog.Puzzle{} || e.Puzzle.Grade() != e.Options.Grade) {
		return domain.ErrImpossible
	}
	return nil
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
	return r.play.end(r), nil
}

func (r Room) finish(ending Ending) Room {
	r.results = append(slices.Clip(r.results), Result{Round: r.round, Scores: r.play.scores(r), Ending: ending})
	return r.enter(Finished)
}

func (r Room) toLobby(Event) (Room, error) {
	if r.phase != Finished {
		return r, domain.ErrNotNow
	}
	return r.enter(Lobby), nil
}
