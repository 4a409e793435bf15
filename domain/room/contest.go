package room

import (
	"slices"

	"bridge/domain"
)

// MaxColumns is how far a survival or coffee round goes before it is drawn by lot.
const MaxColumns = 20

// contest is a round that all play at once on one bridge.
type contest struct {
	fallersGoOn bool // As in coffee, where the last one left pays.
	entrants    []Seat
	contenders  []Seat // Still in, by seat. During a reveal, those who go on.
	column      int    // From 1.
	picks       bySeat[pick]
	picked      int
	revealed    []column
	chosen      Seat
	byLot       bool
}

type pick struct {
	side domain.Side
	made bool
}

type column struct {
	holding      domain.Side
	stood, fell  []Seat
	goingOn, out []Seat
}

// contest returns the latest round if that is a contest, and otherwise one with no entrants.
func (r Room) contest() contest {
	c, _ := r.play.(contest)
	return c
}

func (contest) check(Round) error {
	return nil
}

func (c contest) start(r Room) Room {
	c.entrants = slices.Sorted(slices.Values(r.roster.seated))
	c.contenders, r.round.Length = c.entrants, 0
	return c.nextColumn(r)
}

func (c contest) turn(Seat) int {
	return c.column
}

func (c contest) move(r Room, e Event) (Room, error) {
	seat := r.roster.seats[e.By]
	if e.Verb != Move || r.phase != Picking || !c.contends(seat) || c.picks.get(seat).made {
		return r, domain.ErrNotNow
	}
	c.picks, c.picked = c.picks.set(seat, pick{side: e.Sides[0], made: true}), c.picked+1
	return c.review(r), nil
}

func (c contest) seatChanged(r Room, seat Seat) Room {
	if r.roster.barred(seat) && c.contends(seat) {
		c = c.drop(seat)
	}
	return c.review(r)
}

func (c contest) drop(seat Seat) contest {
	if c.picks.get(seat).made {
		c.picked--
	}
	c.contenders = without(c.contenders, seat)
	return c
}

func (contest) deadline(r Room) Instant {
	if r.phase == Picking {
		return r.clock.since + PickTime
	}
	return r.clock.since + RevealTime
}

func (c contest) expire(r Room) Room {
	if r.phase == Picking {
		return c.reveal(r)
	}
	return c.nextColumn(r)
}

func (c contest) contends(seat Seat) bool {
	_, found := slices.BinarySearch(c.contenders, seat)
	return found
}

func (c contest) decided() bool {
	return len(c.contenders) <= 1
}

// review closes an open column that has no one to wait for.
func (c contest) review(r Room) Room {
	switch {
	case r.phase == Picking && c.decided():
		return c.choose(r)
	case r.phase == Picking && c.picked == len(c.contenders):
		return c.reveal(r)
	}
	return r.with(c)
}

func (c contest) nextColumn(r Room) Room {
	if c.decided() || c.column == MaxColumns {
		return c.choose(r)
	}
	c.column, c.picks, c.picked = c.column+1, nil, 0
	return r.with(c).enter(Picking)
}

// choose finds no one if the last contender was removed during the reveal.
func (c contest) choose(r Room) Room {
	if len(c.contenders) > 0 {
		c.chosen, c.byLot = r.seed.lot(c.contenders), !c.decided()
	}
	return r.with(c).finish()
}

func (c contest) reveal(r Room) Room {
	holding := r.seed.holding(c.column)
	stands := func(seat Seat) bool { return c.sideOf(seat, r.seed) == holding }
	shown := column{holding: holding, stood: filter(c.contenders, stands), fell: slices.DeleteFunc(slices.Clone(c.contenders), stands)}
	shown.goingOn, shown.out = c.divide(shown.stood, shown.fell)
	c.revealed, c.contenders = append(slices.Clip(c.revealed), shown), shown.goingOn
	return r.with(c).enter(Reveal)
}

// divide keeps everyone in rather than no one.
func (c contest) divide(stood, fell []Seat) (goingOn, out []Seat) {
	if len(stood) == 0 || c.fallersGoOn && len(fell) > 0 {
		return fell, stood
	}
	return stood, fell
}

// sideOf draws a pick for whoever made none.
func (c contest) sideOf(seat Seat, seed Seed) domain.Side {
	if pick := c.picks.get(seat); pick.made {
		return pick.side
	}
	return seed.pick(c.column, seat)
}

func (c contest) scores(r Room) (scores []Score) {
	for _, player := range r.roster.players(c.entrants) {
		if player.Seat == c.chosen {
			scores = slices.Insert(scores, 0, Score{Player: player, Outcome: Chosen})
			continue
		}
		scores = append(scores, Score{Player: player, Outcome: Out})
	}
	return scores
}
