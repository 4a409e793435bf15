// Package contest is survival and coffee, in which all pick a side at once on one bridge.
package contest

import (
	"slices"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// MaxColumns is how far a survival or coffee round goes before it is drawn by lot.
const MaxColumns = 20

// How long a column's phases last.
const (
	PickTime   = 10 * room.Second
	TallyTime  = 3 * room.Second
	RevealTime = 3 * room.Second
)

// ErrLatePick is a pick after its column closed.
var ErrLatePick = fault.New(fault.Stale, "a pick after its column closed")

// The two kinds.
var (
	Survival = &room.Kind{Name: "survival", Options: room.StakeOptions, Start: contest{absenceLoses: true}.start, Awards: staked, Detail: Exit{}}
	Coffee   = &room.Kind{Name: "coffee", Options: room.StakeOptions, Start: contest{fallersGoOn: true}.start, Awards: never, Detail: Exit{}}
)

func staked(round room.Round) bool { return round.Stake != "" }
func never(room.Round) bool        { return false }

// contest is a round that all play at once on one bridge.
type contest struct {
	fallersGoOn  bool // As in coffee, where the last one left pays.
	absenceLoses bool // Whoever leaves or makes no pick is out. Otherwise a pick is drawn for them.

	entrants   []room.Seat
	contenders []room.Seat // Still in, by seat. During a reveal, those who go on.
	places     int         // Still to be filled from the contenders.
	fates      room.BySeat[fate]
	revealed   []column

	column     int // From 1.
	picks      room.BySeat[pick]
	picked     int
	replays    int  // Of this column, since no one picked.
	hostSilent bool // Before ThirdRules, a host who was to set the pace has not, so the clock does.
}

type pick struct {
	side domain.Side
	made bool
}

func (c contest) start(t *room.Table, _ room.Event) (room.Play, error) {
	c.entrants, c.places = t.Entrants(), t.Round().Places()
	c.contenders, c.absenceLoses = c.entrants, c.absenceLoses && t.Rules() >= room.SecondRules
	switch t.SetLength(0); {
	case len(t.Everyone()) < 2:
		return c, room.ErrTooFewPlayers
	case len(t.Everyone()) <= c.places && !t.Round().Prize:
		return c, room.ErrWinners
	}
	return c.nextColumn(t), nil
}

func (c contest) Turn(room.Seat) int {
	return c.column
}

func (c contest) Act(t *room.Table, e room.Event) (room.Play, error) {
	if e.Verb == room.ClosePicks && t.Phase() == room.Picking && t.Round().Paced {
		c.hostSilent = false
		return c.closePicks(t), nil
	}
	if e.Verb != room.Move || t.Phase() != room.Picking || !c.contends(e.Seat) || c.picks.Get(e.Seat).made {
		return c, domain.ErrNotNow
	}
	c.picks, c.picked = c.picks.Set(e.Seat, pick{side: e.Sides[0], made: true}), c.picked+1
	return c.review(t), nil
}

// WhyStale does not call a second pick in one column a late one.
func (c contest) WhyStale(t *room.Table, e room.Event) error {
	missed := t.Phase() != room.Picking || e.Ticket != t.Ticket(c.column)
	if e.Verb == room.Move && missed && slices.Contains(c.entrants, e.Seat) && !c.picks.Get(e.Seat).made {
		return ErrLatePick
	}
	return nil
}

func (c contest) SeatChanged(t *room.Table, seat room.Seat) room.Play {
	switch presence := t.Presence(seat); {
	case !c.contends(seat):
	case presence == room.Removed:
		c = c.drop(seat)
	case presence == room.Gone && c.absenceLoses && !c.decided():
		return c.withoutLeaver(t, seat)
	}
	return c.review(t)
}

// withoutLeaver lets the last one left win at once, even while a column is being shown.
func (c contest) withoutLeaver(t *room.Table, seat room.Seat) contest {
	if c = c.drop(seat); c.decided() {
		return c.choose(t)
	}
	return c.review(t)
}

func (c contest) drop(seat room.Seat) contest {
	if c.picks.Get(seat).made {
		c.picked--
	}
	c.contenders = lists.Without(c.contenders, seat)
	c.fates = c.fates.Set(seat, fate{outcome: room.Out, column: c.column, reason: LeftRoom})
	return c
}

func (c contest) Deadline(t *room.Table) room.Instant {
	switch {
	case t.Phase() != room.Picking || !c.waitsForHost(t):
		return t.Since() + columnTimes[t.Phase()]
	case t.Rules() < room.ThirdRules:
		return t.Since() + room.HostPatience
	}
	return room.Never
}

var columnTimes = map[room.Phase]room.Millis{room.Picking: PickTime, room.Tally: TallyTime, room.Reveal: RevealTime}

func (c contest) Expire(t *room.Table) room.Play {
	switch t.Phase() {
	case room.Picking:
		c.hostSilent = true
		return c.closePicks(t)
	case room.Tally:
		return c.reveal(t)
	}
	return c.nextColumn(t)
}

// End cannot take back what the last reveal has shown.
func (c contest) End(t *room.Table) room.Play {
	if t.Rules() >= room.SecondRules && t.Phase() == room.Reveal && c.over() {
		return c.choose(t)
	}
	t.Finish(room.EndedByHost)
	return c
}

func (c contest) contends(seat room.Seat) bool {
	_, found := slices.BinarySearch(c.contenders, seat)
	return found
}

func (c contest) decided() bool {
	return len(c.contenders) <= c.places
}

func (c contest) over() bool {
	return c.decided() || c.column == MaxColumns
}

func (c contest) waitsForHost(t *room.Table) bool {
	return t.Round().Paced && !c.hostSilent
}

func (c contest) waitsForPicks(t *room.Table) bool {
	return slices.ContainsFunc(c.contenders, func(seat room.Seat) bool {
		return !c.picks.Get(seat).made && (t.Presence(seat) == room.Seated || t.Rules() == room.FirstRules)
	})
}

// review closes an open column that has no one to wait for.
func (c contest) review(t *room.Table) contest {
	switch {
	case t.Phase() != room.Reveal && c.decided():
		return c.choose(t)
	case t.Phase() == room.Picking && !c.waitsForHost(t) && !c.waitsForPicks(t):
		return c.closePicks(t)
	}
	return c
}

func (c contest) nextColumn(t *room.Table) contest {
	if c.over() {
		return c.choose(t)
	}
	c.column, c.picks, c.picked, c.replays = c.column+1, nil, 0, 0
	t.Enter(room.Picking)
	return c.review(t)
}

// choose fills the places that are left. It finds too few if contenders were removed during the last reveal.
func (c contest) choose(t *room.Table) contest {
	chosen, ending := c.contenders, room.PlayedOut
	if !c.decided() {
		chosen, ending = lot(t.Seed(), c.contenders, c.places), room.ByLot
	}
	if !c.decided() || t.Phase() != room.Reveal {
		c.fates = c.fates.Change(c.contenders, func(_ room.Seat, f *fate) { *f = fate{outcome: room.Out, column: c.column} })
	}
	t.Finish(ending)
	return c.withOutcome(room.Chosen, chosen)
}
