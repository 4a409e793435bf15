// Package course is what the races share: a countdown, a game for each runner, the order of arrival, and the points.
package course

import (
	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// CountdownTime is the wait before a race.
const CountdownTime = 3 * room.Second

// ErrTooEarly is a press in the countdown.
var ErrTooEarly = fault.New(fault.Stale, "a move in the countdown")

// Game is one runner's game, as a value.
type Game[G any] interface {
	Walk() domain.BridgeGame
	Turn() int // 0 until the first press.
	After(room.Event) (G, error)
	Merit() int // Greater for the better placed. Of two who are across with the same, the first there wins.
}

// Course is a race in which everyone plays a G. Embedded, it is part of a [room.Play].
type Course[G Game[G]] struct {
	runners  room.BySeat[*Runner[G]]
	began    room.Instant // Less the time that outages had taken by then.
	arrivals int
}

// Runner is one seat's race. One that is on a course is never changed.
type Runner[G Game[G]] struct {
	Seat    room.Seat
	Game    G
	Guesses Guesses
	Arrival int         // From 1, or 0 until across.
	Time    room.Millis // Until across.
	merit   int         // 0 until the first press.
}

// Started reports whether the runner has pressed anything.
func (r *Runner[G]) Started() bool { return r.merit > 0 }

// Done reports whether the runner is across, or has quit.
func (r *Runner[G]) Done() bool { return r.Game.Walk().Phase().Finished() }

// CountDown begins a race, unless no one is there to run.
func CountDown(t *room.Table) error {
	if t.Enter(room.Countdown); len(t.Seated()) == 0 {
		return room.ErrTooFewPlayers
	}
	return nil
}

// Admit deals a game to each of those seats that is taken. Someone who returns has the one that they left.
func (c Course[G]) Admit(t *room.Table, deal func(room.Seat) G, seats ...room.Seat) Course[G] {
	c.runners = c.runners.Change(seats, func(seat room.Seat, runner **Runner[G]) {
		if *runner == nil && t.Presence(seat) == room.Seated {
			*runner = &Runner[G]{Seat: seat, Game: deal(seat)}
		}
	})
	return c
}

// Runner is nil for a seat that has none.
func (c Course[G]) Runner(seat room.Seat) *Runner[G] {
	return c.runners.Get(seat)
}

// Runners returns everyone who was dealt a game, by seat.
func (c Course[G]) Runners() []*Runner[G] {
	return lists.Without(c.runners, nil)
}

// Field returns the Runners who are not kept off the screens.
func (c Course[G]) Field(t *room.Table) []*Runner[G] {
	return lists.Filter(c.runners, func(one *Runner[G]) bool { return one != nil && t.Shows(one.Seat) })
}

// Turn is that of the seat's own game.
func (c Course[G]) Turn(seat room.Seat) int {
	if one := c.Runner(seat); one != nil {
		return one.Game.Turn()
	}
	return 0
}

// Step plays a runner's press.
func (c Course[G]) Step(t *room.Table, e room.Event) (Course[G], error) {
	one := c.Runner(e.Seat)
	if t.Phase() != room.Racing || one == nil {
		return c, domain.ErrNotNow
	}
	game, err := one.Game.After(e)
	return c.record(t, *one, game), err
}

func (c Course[G]) record(t *room.Table, one Runner[G], game G) Course[G] {
	one.Game, one.Guesses, one.merit = game, one.Guesses.after(one.Game.Walk(), game.Walk()), game.Merit()
	if game.Walk().Phase() == domain.Crossed {
		c.arrivals++
		one.Arrival, one.Time = c.arrivals, t.Now()-c.Began(t)
	}
	c.runners = c.runners.Set(one.Seat, &one)
	return c
}

// Commands are what a runner's verbs do after a fall.
var Commands = map[room.Verb]domain.Command{room.Retry: domain.BridgeGame.Retry, room.Quit: domain.BridgeGame.Quit}

// WhyStale tells a press that was too early from one that was too late.
func (Course[G]) WhyStale(t *room.Table, e room.Event) error {
	if t.Phase() == room.Countdown && e.Ticket.Match == t.Ticket(0).Match {
		return ErrTooEarly
	}
	return nil
}

// Until returns the end of the countdown, and after that the race's own limit.
func (Course[G]) Until(t *room.Table, limit room.Instant) room.Instant {
	if t.Phase() == room.Countdown {
		return t.Since() + CountdownTime
	}
	return limit
}

// TimeUp ends the countdown, or the race.
func (c Course[G]) TimeUp(t *room.Table) Course[G] {
	if t.Phase() == room.Racing {
		t.Finish(room.TimeUp)
		return c
	}
	c.began = t.Now() - t.Lost()
	t.Enter(room.Racing)
	return c
}

// Began returns when the countdown ended. It is later by any time that an outage has taken since.
func (c Course[G]) Began(t *room.Table) room.Instant {
	return c.began + t.Lost()
}
