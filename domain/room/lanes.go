package room

import (
	"iter"
	"slices"

	"bridge/domain"
)

// MaxLanes is how many racers the big screen shows: a whole class.
const MaxLanes = 40

// lanesKept is how many of the first across stay on show, however many are still running.
const lanesKept = 5

// lanes say who is shown where. They are part of the race, so every replica draws the same.
type lanes []Seat

func (l lanes) with(lane int, seat Seat) lanes {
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

// Lanes returns the racers whom the big screen shows, each in the same place for as long as they are
// shown. The lane of one who was removed holds the zero Racer until another takes it.
func (r Room) Lanes() (shown []Racer) {
	racers := make(bySeat[Racer], len(r.roster.members)+1)
	for _, racer := range r.Racers() {
		racers[racer.Seat] = racer
	}
	for _, seat := range without(r.race().lanes, 0) {
		shown = append(shown, racers.get(seat))
	}
	return shown
}

// LanesChanged yields, under their index in [Room.Lanes], the racers who have pressed or taken a lane
// since an earlier state of the same race.
func (r Room) LanesChanged(before Room) iter.Seq2[int, Racer] {
	now, then := r.race(), before.race()
	return func(yield func(int, Racer) bool) {
		for i, seat := range now.lanes {
			one := now.runner(seat)
			if one != then.runner(then.lanes[i]) && !yield(i, r.racer(one, r.placeOf(one))) {
				return
			}
		}
	}
}

func (r *runner) claim(in *Room) claim {
	switch {
	case !in.showsRunner(r):
		return noClaim
	case r.arrival > 0 && r.arrival <= lanesKept:
		return leadingClaim
	}
	byEffort := [...]claim{waiting: idleClaim, done: doneClaim, running: runningClaim + claim(r.farthest)}
	return byEffort[r.effort(in.roster.members[r.seat-1].Presence)]
}

// withLaneAfterStep weighs the lanes only for a runner who has none, and now a greater claim.
func (c race) withLaneAfterStep(r *Room, before *runner) race {
	if one := c.runner(before.seat); one.claim(r) > before.claim(r) && !slices.Contains(c.lanes, one.seat) {
		return c.withLanesFor(r, one)
	}
	return c
}

// withLanesFor lets each of some runners take the lane with the weakest claim, and moves no one else.
func (c race) withLanesFor(r *Room, runners ...*runner) race {
	lane, weakest := c.weakestLane(r)
	for _, one := range runners {
		if one.claim(r) > weakest && !slices.Contains(c.lanes, one.seat) {
			c.lanes = c.lanes.with(lane, one.seat)
			lane, weakest = c.weakestLane(r)
		}
	}
	return c
}

func (c race) weakestLane(r *Room) (lane int, weakest claim) {
	var claims [MaxLanes]claim
	for i, seat := range c.lanes {
		claims[i] = c.runner(seat).claim(r)
	}
	weakest = slices.Min(claims[:])
	return slices.Index(claims[:], weakest), weakest
}
