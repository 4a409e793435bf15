package contest

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// maxUnplayed is how often a survival column may pass with no pick before the round is given up.
const maxUnplayed = 3

// Stored rounds replay by these values.
const forPanel, forPick, forLot room.Purpose = 1, 2, 3

// fate is what the latest column that a seat was in did with it.
type fate struct {
	outcome room.Outcome // Out or Chosen, once it is either.
	column  int
	reason  Reason
	side    domain.Side
}

type column struct {
	holding              domain.Side
	stood, fell, missed  []room.Seat
	chosen, goingOn, out []room.Seat
}

func (c contest) closePicks(t *room.Table) contest {
	switch {
	case c.picked == 0 && !slices.ContainsFunc(c.contenders, c.isDrawnFor(t)):
		return c.replay(t)
	case t.Round().Paced:
		t.Enter(room.Tally)
		return c
	}
	return c.reveal(t)
}

// isDrawnFor tells whose missing pick is drawn. Someone with no phone could make none.
func (c contest) isDrawnFor(t *room.Table) func(room.Seat) bool {
	return func(seat room.Seat) bool { return !c.absenceLoses || t.Presence(seat) == room.Listed }
}

func (c contest) replay(t *room.Table) contest {
	if c.replays++; c.replays < maxUnplayed {
		t.Enter(room.Picking)
		return c
	}
	t.Finish(room.NobodyPicked)
	return c.withSteps(t).withOutcome(room.Out, c.contenders)
}

func (c contest) reveal(t *room.Table) contest {
	c = c.withSteps(t)
	shown := c.columnOn(domain.Side(t.Seed().Draw(forPanel, c.column, 0) & 1))
	shown.divide(c.ranking(shown), c.places)
	c = c.withOutcome(room.Chosen, shown.chosen).withOutcome(room.Out, shown.out)
	c.revealed = append(slices.Clip(c.revealed), shown)
	c.contenders, c.places = shown.goingOn, c.places-len(shown.chosen)
	t.Enter(room.Reveal)
	return c
}

// withSteps notes where each contender stands in this column, and why.
func (c contest) withSteps(t *room.Table) contest {
	c.fates = c.fates.Change(c.contenders, func(seat room.Seat, f *fate) { *f = c.stepOf(t, seat) })
	return c
}

func (c contest) stepOf(t *room.Table, seat room.Seat) fate {
	switch pick := c.picks.Get(seat); {
	case pick.made:
		return fate{column: c.column, reason: ByPick, side: pick.side}
	case !c.isDrawnFor(t)(seat):
		return fate{column: c.column, reason: NoPick}
	}
	return fate{column: c.column, reason: ByDraw, side: domain.Side(t.Seed().Draw(forPick, c.column, seat) & 1)}
}

func (c contest) columnOn(holding domain.Side) column {
	return column{
		holding: holding, stood: c.standingOn(holding), fell: c.standingOn(holding.Other()),
		missed: c.contendersWho(func(f fate) bool { return f.reason == NoPick }),
	}
}

func (c contest) standingOn(side domain.Side) []room.Seat {
	return c.contendersWho(func(f fate) bool { return f.reason != NoPick && f.side == side })
}

func (c contest) contendersWho(have func(fate) bool) []room.Seat {
	return lists.Filter(c.contenders, func(seat room.Seat) bool { return have(c.fates.Get(seat)) })
}

// ranking has first the group that a column brings nearest to being chosen.
func (c contest) ranking(shown column) [][]room.Seat {
	if c.fallersGoOn {
		return [][]room.Seat{shown.fell, shown.stood, shown.missed}
	}
	return [][]room.Seat{shown.stood, shown.fell, shown.missed}
}

// divide chooses each group that is too few for the places left. The first that is enough goes on, and the rest are out.
func (c *column) divide(ranking [][]room.Seat, places int) {
	for i, group := range ranking {
		if len(c.chosen)+len(group) >= places {
			c.goingOn, c.out = group, slices.Concat(ranking[i+1:]...)
			return
		}
		c.chosen = append(c.chosen, group...)
	}
}

func (c contest) withOutcome(outcome room.Outcome, seats []room.Seat) contest {
	c.fates = c.fates.Change(seats, func(_ room.Seat, f *fate) { f.outcome = outcome })
	return c
}

func lot(seed room.Seed, among []room.Seat, places int) (drawn []room.Seat) {
	for place := range places {
		seat := among[seed.Draw(forLot, 0, room.Seat(place))%uint64(len(among))]
		drawn, among = append(drawn, seat), lists.Without(among, seat)
	}
	return drawn
}
