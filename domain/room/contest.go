package room

import (
	"cmp"
	"slices"

	"bridge/domain"
)

// MaxColumns is how far a survival or coffee round goes before it is drawn by lot.
const MaxColumns = 20

// contest is a round that all play at once on one bridge.
type contest struct {
	fallersGoOn  bool // As in coffee, where the last one left pays.
	absenceLoses bool // Whoever leaves or makes no pick is out. Otherwise a pick is drawn for them.

	entrants   []Seat
	contenders []Seat // Still in, by seat. During a reveal, those who go on.
	places     int    // Still to be filled from the contenders.
	fates      bySeat[fate]
	revealed   []column
	byLot      bool

	column     int // From 1.
	picks      bySeat[pick]
	picked     int
	replays    int  // Of this column, since no one picked.
	hostSilent bool // A host who was to set the pace has not, so the clock does.
}

type pick struct {
	side domain.Side
	made bool
}

// contest returns the latest round if that is a contest, and otherwise one with no entrants.
func (r Room) contest() contest {
	c, _ := r.play.(contest)
	return c
}

func (contest) check(round Round) error {
	if round.Winners < 0 || round.Winners >= MaxPlayers {
		return ErrWinners
	}
	return nil
}

func (c contest) start(r Room, _ Event) Room {
	c.entrants = slices.Sorted(slices.Values(r.roster.seated))
	c.contenders, c.places, r.round.Length = c.entrants, r.round.Places(), 0
	c.absenceLoses = c.absenceLoses && r.Current()
	return c.nextColumn(r)
}

func (c contest) turn(Seat) int {
	return c.column
}

func (c contest) move(r Room, e Event) (Room, error) {
	if e.Verb == ClosePicks && r.phase == Picking && r.round.Paced {
		c.hostSilent = false
		return c.closePicks(r), nil
	}
	seat := r.roster.seats[e.By]
	if e.Verb != Move || r.phase != Picking || !c.contends(seat) || c.picks.get(seat).made {
		return r, domain.ErrNotNow
	}
	c.picks, c.picked = c.picks.set(seat, pick{side: e.Sides[0], made: true}), c.picked+1
	return c.review(r), nil
}

func (c contest) seatChanged(r Room, seat Seat) Room {
	switch presence := r.roster.member(seat).Presence; {
	case !c.contends(seat):
	case presence == Removed:
		c = c.drop(seat)
	case presence == Gone && c.absenceLoses && !c.decided():
		return c.withoutLeaver(r, seat)
	}
	return c.review(r)
}

// withoutLeaver lets the last one left win at once, even while a column is being shown.
func (c contest) withoutLeaver(r Room, seat Seat) Room {
	if c = c.drop(seat); c.decided() {
		return c.choose(r)
	}
	return c.review(r)
}

func (c contest) drop(seat Seat) contest {
	if c.picks.get(seat).made {
		c.picked--
	}
	c.contenders = without(c.contenders, seat)
	c.fates = c.fates.set(seat, fate{outcome: Out, column: c.column, reason: LeftRoom})
	return c
}

func (c contest) deadline(r Room) Instant {
	if r.phase == Picking && c.waitsForHost(r) {
		return r.clock.since + hostPatience
	}
	return r.clock.since + columnTimes[r.phase]
}

var columnTimes = map[Phase]Millis{Picking: PickTime, Tally: TallyTime, Reveal: RevealTime}

func (c contest) expire(r Room) Room {
	switch r.phase {
	case Picking:
		c.hostSilent = true
		return c.closePicks(r)
	case Tally:
		return c.reveal(r)
	}
	return c.nextColumn(r)
}

// end cannot take back what the last reveal has shown.
func (c contest) end(r Room) Room {
	if r.Current() && r.phase == Reveal && c.over() {
		return c.choose(r)
	}
	return r.finish(EndedByHost)
}

func (c contest) contends(seat Seat) bool {
	_, found := slices.BinarySearch(c.contenders, seat)
	return found
}

func (c contest) decided() bool {
	return len(c.contenders) <= c.places
}

func (c contest) over() bool {
	return c.decided() || c.column == MaxColumns
}

func (c contest) waitsForHost(r Room) bool {
	return r.round.Paced && !c.hostSilent
}

func (c contest) waitsForPicks(r Room) bool {
	return slices.ContainsFunc(c.contenders, func(seat Seat) bool {
		return !c.picks.get(seat).made && (r.roster.members[seat-1].Presence == Seated || !r.Current())
	})
}

// review closes an open column that has no one to wait for.
func (c contest) review(r Room) Room {
	switch {
	case r.phase != Reveal && c.decided():
		return c.choose(r)
	case r.phase == Picking && !c.waitsForHost(r) && !c.waitsForPicks(r):
		return c.closePicks(r)
	}
	return r.with(c)
}

func (c contest) nextColumn(r Room) Room {
	if c.over() {
		return c.choose(r)
	}
	c.column, c.picks, c.picked, c.replays = c.column+1, nil, 0, 0
	return c.review(r.enter(Picking))
}

// choose fills the places that are left. It finds too few if contenders were removed during the last reveal.
func (c contest) choose(r Room) Room {
	chosen, ending := c.contenders, PlayedOut
	if c.byLot = !c.decided(); c.byLot {
		chosen, ending = r.seed.lot(c.contenders, c.places), ByLot
	}
	if c.byLot || r.phase != Reveal {
		c.fates = c.fates.change(c.contenders, func(_ Seat, f *fate) { *f = fate{outcome: Out, column: c.column} })
	}
	return r.with(c.withOutcome(Chosen, chosen)).finish(ending)
}

// scores has the chosen first, and then those who lasted longest.
func (c contest) scores(r Room) (scores []Score) {
	for _, player := range r.entrantsAt(c.entrants) {
		f := c.fateOf(r, player.Seat)
		scores = append(scores, Score{Player: player, Outcome: f.outcome, Column: f.column, Reason: f.reason, Side: f.side})
	}
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(contestOrder[a.Outcome]-contestOrder[b.Outcome], b.Column-a.Column)
	})
	return scores
}

var contestOrder = map[Outcome]int{Chosen: 0, Unfinished: 1, Out: 2}
