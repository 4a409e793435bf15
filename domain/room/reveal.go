package room

import (
	"slices"

	"bridge/domain"
)

// maxUnplayed is how often a survival column may pass with no pick before the round is given up.
const maxUnplayed = 3

// Reason is why someone went out of a survival or coffee round, or was chosen in it.
type Reason uint8

// The values are stored in the log: add to them, never renumber.
const (
	NoReason Reason = iota // Still in, the last one left, or the lot.
	ByPick
	ByDraw // The side was drawn for them.
	NoPick
	LeftRoom
)

// fate is what the latest column that a seat was in did with it.
type fate struct {
	outcome Outcome // Out or Chosen, once it is either.
	column  int
	reason  Reason
	side    domain.Side
}

type column struct {
	holding              domain.Side
	stood, fell, missed  []Seat
	drawn                []Seat // Of those who stood or fell.
	chosen, goingOn, out []Seat
}

func (c contest) closePicks(r Room) Room {
	switch {
	case c.absenceLoses && c.picked == 0:
		return c.replay(r)
	case r.round.Paced:
		return r.with(c).enter(Tally)
	}
	return c.reveal(r)
}

func (c contest) replay(r Room) Room {
	if c.replays++; c.replays < maxUnplayed {
		return r.with(c).enter(Picking)
	}
	return r.with(c.withSteps(r.seed).withOutcome(Out, c.contenders)).finish(NobodyPicked)
}

func (c contest) reveal(r Room) Room {
	c = c.withSteps(r.seed)
	shown := c.columnOn(r.seed.holding(c.column))
	shown.divide(c.ranking(shown), c.places)
	c = c.withOutcome(Chosen, shown.chosen).withOutcome(Out, shown.out)
	c.revealed = append(slices.Clip(c.revealed), shown)
	c.contenders, c.places = shown.goingOn, c.places-len(shown.chosen)
	return r.with(c).enter(Reveal)
}

// withSteps notes where each contender stands in this column, and why.
func (c contest) withSteps(seed Seed) contest {
	c.fates = c.fates.change(c.contenders, func(seat Seat, f *fate) { *f = c.stepOf(seat, seed) })
	return c
}

func (c contest) stepOf(seat Seat, seed Seed) fate {
	switch pick := c.picks.get(seat); {
	case pick.made:
		return fate{column: c.column, reason: ByPick, side: pick.side}
	case c.absenceLoses:
		return fate{column: c.column, reason: NoPick}
	}
	return fate{column: c.column, reason: ByDraw, side: seed.pick(c.column, seat)}
}

func (c contest) columnOn(holding domain.Side) column {
	return column{
		holding: holding, stood: c.standingOn(holding), fell: c.standingOn(holding.Other()),
		missed: c.contendersWho(func(f fate) bool { return f.reason == NoPick }),
		drawn:  c.contendersWho(func(f fate) bool { return f.reason == ByDraw }),
	}
}

func (c contest) standingOn(side domain.Side) []Seat {
	return c.contendersWho(func(f fate) bool { return f.reason != NoPick && f.side == side })
}

func (c contest) contendersWho(have func(fate) bool) []Seat {
	return filter(c.contenders, func(seat Seat) bool { return have(c.fates.get(seat)) })
}

// ranking has first the group that a column brings nearest to being chosen.
func (c contest) ranking(shown column) [][]Seat {
	if c.fallersGoOn {
		return [][]Seat{shown.fell, shown.stood, shown.missed}
	}
	return [][]Seat{shown.stood, shown.fell, shown.missed}
}

// divide chooses each group that is too few for the places left. The first that is enough goes on, and the rest are out.
func (c *column) divide(ranking [][]Seat, places int) {
	for i, group := range ranking {
		if len(c.chosen)+len(group) >= places {
			c.goingOn, c.out = group, slices.Concat(ranking[i+1:]...)
			return
		}
		c.chosen = append(c.chosen, group...)
	}
}

func (c contest) withOutcome(outcome Outcome, seats []Seat) contest {
	c.fates = c.fates.change(seats, func(_ Seat, f *fate) { f.outcome = outcome })
	return c
}

// fateOf calls Unfinished whoever is still in. Under FirstRules all but the chosen one are simply out.
func (c contest) fateOf(r Room, seat Seat) fate {
	switch f := c.fates.get(seat); {
	case !r.Current():
		return fate{outcome: max(Out, f.outcome)}
	case f.outcome == Out || f.outcome == Chosen:
		return f
	}
	return fate{outcome: Unfinished}
}
