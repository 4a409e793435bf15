package race

import (
	"slices"

	"bridge/domain"
	"bridge/domain/room"
)

// MaxLanes is how many racers the big screen shows: a whole class.
const MaxLanes = 40

// lanesKept is how many of the first across stay on show, however many are still running.
const lanesKept = 5

// lanes say who is shown where. They are part of the race, so every replica draws the same.
type lanes []room.Seat

func (l lanes) with(lane int, seat room.Seat) lanes {
	next := slices.Clone(l)
	next[lane] = seat
	return next
}

// claim is how much a runner deserves a lane. Only a greater one takes a lane from its holder.
type claim int

const (
	noClaim claim = iota
	idleClaim
	doneClaim
	runningClaim // And one more for each column reached.
	leadingClaim = runningClaim + claim(domain.MaxLength)
)

func claimOf(t *room.Table, one *runner) claim {
	switch {
	case one == nil || !t.Shows(one.Seat):
		return noClaim
	case one.Arrival > 0 && one.Arrival <= lanesKept:
		return leadingClaim
	}
	return [...]claim{waiting: idleClaim, done: doneClaim, running: runningClaim + claim(one.Game.farthest)}[effortOf(t, one)]
}

// withLaneAfterStep weighs the lanes only for a runner who has none, and now a greater claim.
func (c race) withLaneAfterStep(t *room.Table, before *runner) race {
	if one := c.Runner(before.Seat); claimOf(t, one) > claimOf(t, before) && !slices.Contains(c.lanes, one.Seat) {
		return c.withLanesFor(t, one)
	}
	return c
}

// withLanesFor lets each of some runners take the lane with the weakest claim, and moves no one else.
func (c race) withLanesFor(t *room.Table, runners ...*runner) race {
	lane, weakest := c.weakestLane(t)
	for _, one := range runners {
		if claimOf(t, one) > weakest && !slices.Contains(c.lanes, one.Seat) {
			c.lanes = c.lanes.with(lane, one.Seat)
			lane, weakest = c.weakestLane(t)
		}
	}
	return c
}

func (c race) weakestLane(t *room.Table) (lane int, weakest claim) {
	var claims [MaxLanes]claim
	for i, seat := range c.lanes {
		claims[i] = claimOf(t, c.Runner(seat))
	}
	weakest = slices.Min(claims[:])
	return slices.Index(claims[:], weakest), weakest
}
