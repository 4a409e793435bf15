package room

import (
	"cmp"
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

var kindNames = []string{Race: "race", Survival: "survival", Coffee: "coffee"}

// ParseKind reads exactly "race", "survival" or "coffee".
func ParseKind(typed string) (Kind, error) {
	if i := slices.Index(kindNames, typed); i >= 0 {
		return Kind(i), nil
	}
	return Race, ErrKind
}

// String returns what ParseKind reads.
func (k Kind) String() string {
	return kindNames[k]
}

// MinPlayers is how many must be seated for such a round to start.
func (k Kind) MinPlayers() int {
	if k == Race {
		return 1
	}
	return 2
}

// Round names a round. The zero Round is none.
type Round struct {
	Number int // From 1.
	Kind   Kind
	Length domain.Length // Of a race; 0 in the other kinds.
}

type round struct {
	Round
	seed Seed
}

// Round returns the round being played, else the latest.
func (r Room) Round() Round {
	return r.round.Round
}

func (r Round) check() error {
	if int(r.Kind) >= len(kindNames) {
		return ErrKind
	}
	if r.Kind == Race && (r.Length < domain.MinLength || r.Length > domain.MaxLength) {
		return domain.ErrLength
	}
	return nil
}

func (r Room) checkReadyFor(kind Kind) error {
	switch {
	case r.phase.InRound():
		return domain.ErrNotNow
	case len(r.results) >= MaxRounds:
		return ErrTooManyRounds
	case r.Headcount() < kind.MinPlayers():
		return ErrTooFewPlayers
	}
	return nil
}

func (r Room) start(e Event) (Room, error) {
	next := Round{Number: len(r.results) + 1, Kind: e.Kind, Length: e.Length}
	if err := cmp.Or(next.check(), r.checkReadyFor(e.Kind)); err != nil {
		return r, err
	}
	r.round, r.race, r.contest = round{Round: next, seed: e.Seed}, race{}, contest{}
	if e.Kind == Race {
		return r.startCountdown(), nil
	}
	return r.startContest(), nil
}

func (r Room) move(e Event) (Room, error) {
	if len(e.Sides) == 0 {
		return r, domain.ErrMove
	}
	if r.phase == Picking {
		return r.pick(r.roster.seats[e.By], e.Sides[0])
	}
	return r.run(e.By, func(game domain.BridgeGame) (domain.BridgeGame, error) { return game.Move(e.Sides...) })
}

func (r Room) end(Event) (Room, error) {
	if !r.phase.InRound() {
		return r, domain.ErrNotNow
	}
	return r.finish(), nil
}

func (r Room) finish() Room {
	result := Result{Round: r.round.Round, Scores: slices.Concat(r.raceScores(), r.contestScores())}
	r.results = append(slices.Clip(r.results), result)
	return r.enter(Finished)
}

func (r Room) toLobby(Event) (Room, error) {
	if r.phase != Finished {
		return r, domain.ErrNotNow
	}
	return r.enter(Lobby), nil
}
