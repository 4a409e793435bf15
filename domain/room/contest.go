package room

import (
	"slices"

	"bridge/domain"
)

// MaxColumns is how far a survival or coffee round goes before it is drawn by lot.
const MaxColumns = 20

// contest is a round that all play at once on one bridge.
type contest struct {
	entrants   []Seat
	contenders []Seat // Still in, by seat. During a reveal, those who go on.
	column     int    // From 1.
	picks      table[pick]
	picked     int
	revealed   []column
	chosen     Seat
	byLot      bool
}

type pick struct {
	side domain.Side
	made bool
}

type column struct {
	holding     domain.Side
	stood, fell []Seat
}

// goingOn returns those whom the column keeps in, which is everyone rather than no one.
func (c column) goingOn(kind Kind) []Seat {
	in, out := c.stood, c.fell
	if kind == Coffee {
		in, out = out, in
	}
	if len(in) == 0 {
		return out
	}
	return in
}

func (c contest) contends(seat Seat) bool {
	_, found := slices.BinarySearch(c.contenders, seat)
	return found
}

func (r Room) startContest() Room {
	entrants := slices.Sorted(slices.Values(r.roster.seated))
	r.round.Length, r.contest = 0, contest{entrants: entrants, contenders: entrants}
	return r.nextColumn()
}

func (r Room) nextColumn() Room {
	if len(r.contest.contenders) <= 1 || r.contest.column == MaxColumns {
		return r.choose()
	}
	r.contest.column++
	r.contest.picks, r.contest.picked = nil, 0
	return r.enter(Picking)
}

// choose finds no one if the last contender was removed during the reveal.
func (r Room) choose() Room {
	if left := r.contest.contenders; len(left) > 0 {
		r.contest.chosen, r.contest.byLot = r.round.seed.lot(left), len(left) > 1
	}
	return r.finish()
}

func (r Room) pick(seat Seat, side domain.Side) (Room, error) {
	if !r.contest.contends(seat) || r.contest.picks.get(seat).made {
		return r, domain.ErrNotNow
	}
	r.contest.picks = r.contest.picks.set(seat, pick{side: side, made: true})
	r.contest.picked++
	return r.reviewPicks(), nil
}

func (r Room) reviewPicks() Room {
	switch len(r.contest.contenders) {
	case 1:
		return r.choose()
	case r.contest.picked:
		return r.reveal()
	}
	return r
}

func (r Room) reveal() Room {
	holding := r.round.seed.holding(r.contest.column)
	shown := column{holding: holding, stood: r.standingOn(holding), fell: r.standingOn(holding.Other())}
	r.contest.revealed = append(slices.Clip(r.contest.revealed), shown)
	r.contest.contenders = shown.goingOn(r.round.Kind)
	return r.enter(Reveal)
}

func (r Room) standingOn(side domain.Side) []Seat {
	return filter(r.contest.contenders, func(seat Seat) bool { return r.sideOf(seat) == side })
}

// sideOf draws a pick for whoever made none.
func (r Room) sideOf(seat Seat) domain.Side {
	if pick := r.contest.picks.get(seat); pick.made {
		return pick.side
	}
	return r.round.seed.pick(r.contest.column, seat)
}

func (r Room) withoutContender(seat Seat) Room {
	if !r.phase.InRound() || !r.contest.contends(seat) {
		return r
	}
	r.contest = r.contest.drop(seat)
	if r.phase == Picking {
		return r.reviewPicks()
	}
	return r
}

func (c contest) drop(seat Seat) contest {
	if c.picks.get(seat).made {
		c.picked--
	}
	c.contenders = without(c.contenders, seat)
	return c
}

func (r Room) contestScores() (scores []Score) {
	for _, player := range r.roster.players(r.contest.entrants) {
		if player.Seat == r.contest.chosen {
			scores = slices.Insert(scores, 0, Score{Player: player, Outcome: Chosen})
			continue
		}
		scores = append(scores, Score{Player: player, Outcome: Out})
	}
	return scores
}
