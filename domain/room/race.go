package room

import (
	"iter"
	"slices"

	"bridge/domain"
)

// race is a round in which each plays the ordinary game on a bridge of their own.
type race struct {
	runners    bySquad[marked]
	began      Instant
	lastMove   Instant
	graceSince Instant // Since when all who moved have been done, or 0.
	arrivals   int
	lanes      lanes
}

// runner is one seat's race. A runner that is in a race is never changed.
type runner struct {
	seat     Seat
	game     domain.BridgeGame
	moved    bool
	farthest int
	slips    int
	guesses  Guesses
	arrival  int    // From 1, or 0 until across.
	time     Millis // Until across.
}

// race returns the latest round if that is a race, and otherwise one with no runners.
func (r Room) race() race {
	c, _ := r.play.(race)
	return c
}

func (race) check(round Round) error {
	if round.Length < domain.MinLength || round.Length > domain.MaxLength {
		return domain.ErrLength
	}
	return nil
}

func (c race) start(r Room, _ Event) Room {
	c.lanes = make(lanes, MaxLanes)
	for _, seat := range r.roster.seated {
		c = c.withRunner(r, seat)
	}
	return r.with(c.withLanesFor(&r, slices.Collect(c.field(&r))...)).enter(Countdown)
}

// withRunner leaves someone who returns the game that they had.
func (c race) withRunner(r Room, seat Seat) race {
	if c.runner(seat) == nil {
		return c.with(&runner{seat: seat, game: domain.NewBridgeGame(r.seed.bridge(seat, r.round.Length))})
	}
	return c
}

func (c race) with(one *runner) race {
	c.runners = c.runners.set(one.seat, one.marked())
	return c
}

// runner is nil for a seat that has none.
func (c race) runner(seat Seat) *runner {
	return c.runners.get(seat).runner
}

func (c race) turn(seat Seat) int {
	if one := c.runner(seat); one != nil {
		return one.game.Turn()
	}
	return 0
}

func (c race) move(r Room, e Event) (Room, error) {
	if r.phase != Racing || e.Verb != Move && commands[e.Verb] == nil {
		return r, domain.ErrNotNow
	}
	one := c.runner(r.roster.seats[e.By])
	game, err := e.playOn(one.game)
	if err != nil {
		return r, err
	}
	return c.withGame(r, one, game), nil
}

// withGame looks at the whole field only when a runner is done. While one runs, the race goes on and needs no grace.
func (c race) withGame(r Room, before *runner, game domain.BridgeGame) Room {
	c = c.record(before.playing(game, r.rules), r.clock)
	if game.Phase().Finished() {
		return c.review(r)
	}
	c.graceSince = 0
	return r.with(c.withLaneAfterStep(&r, before))
}

var commands = map[Verb]domain.Command{Retry: domain.BridgeGame.Retry, Quit: domain.BridgeGame.Quit}

func (e Event) playOn(game domain.BridgeGame) (domain.BridgeGame, error) {
	if e.Verb == Move {
		return game.Move(e.Sides...)
	}
	return commands[e.Verb](game)
}

func (r runner) playing(game domain.BridgeGame, by Rules) runner {
	if by >= SecondRules {
		r.guesses = r.guesses.after(r.game, game)
	}
	r.game, r.moved = game, true
	r.farthest, r.slips = max(r.farthest, game.Position()), game.Falls().Slips
	return r
}

func (c race) record(one runner, at clock) race {
	if one.game.Phase() == domain.Crossed {
		c.arrivals++
		one.arrival, one.time = c.arrivals, at.now-c.began-at.lost
	}
	c.lastMove = at.now
	return c.with(&one)
}

func (c race) seatChanged(r Room, seat Seat) Room {
	if r.roster.member(seat).Presence == Seated {
		c = c.withRunner(r, seat)
	}
	return c.review(r)
}

// deadline counts from the clock's start at the earliest, so that a restarted clock renews every limit.
func (c race) deadline(r Room) Instant {
	since := r.clock.since
	if r.phase == Countdown {
		return since + CountdownTime
	}
	limit := min(since+Millis(r.round.Length)*racePerColumn, max(since, c.lastMove)+raceSilence)
	if c.graceSince == 0 {
		return limit
	}
	return min(limit, max(since, c.graceSince)+raceGrace)
}

func (c race) expire(r Room) Room {
	if r.phase == Racing {
		return r.finish(TimeUp)
	}
	c.began, r.clock.lost = r.clock.now, 0
	return r.with(c).enter(Racing)
}

func (race) end(r Room) Room {
	return r.finish(EndedByHost)
}

// field yields the runners by seat, less those who were removed.
func (c race) field(r *Room) iter.Seq[*runner] {
	return func(yield func(*runner) bool) {
		for one := range c.marks(r) {
			if !yield(one.runner) {
				return
			}
		}
	}
}

// effort is what a runner means for the race's end.
type effort int

const (
	waiting effort = iota // Has not moved, or has left and may return.
	running
	done
)

func (r *runner) effort(presence Presence) effort {
	switch {
	case r.game.Phase().Finished():
		return done
	case r.moved && presence == Seated:
		return running
	}
	return waiting
}

// review ends a race that all are done with, and times the wait for those who are not running.
func (c race) review(r Room) Room {
	var count [done + 1]int
	for one := range c.field(&r) {
		count[one.effort(r.roster.members[one.seat-1].Presence)]++
	}
	if r.phase == Racing && count[running]+count[waiting] == 0 {
		return r.with(c).finish(PlayedOut)
	}
	c = c.startGrace(count[running] == 0 && count[done] > 0, r.clock.now)
	return r.with(c.withLanesFor(&r, slices.Collect(c.field(&r))...))
}

// startGrace keeps a grace that has begun, and calls off one that is no longer due.
func (c race) startGrace(due bool, now Instant) race {
	switch {
	case !due:
		c.graceSince = 0
	case c.graceSince == 0:
		c.graceSince = now
	}
	return c
}
