// Package race is the round in which each plays the ordinary game on a bridge of their own.
package race

import (
	"strconv"

	"bridge/domain"
	"bridge/domain/room"
	"bridge/domain/room/course"
)

// Kind is the race.
var Kind = &room.Kind{Name: "race", Options: []room.Option{length}, Start: start, Detail: Run{}}

var length = room.Option{
	Name: "length", Usual: "10", Refusal: domain.ErrLength,
	Write: func(round room.Round) string { return strconv.Itoa(int(round.Length)) },
	Read: func(typed string, into *room.Round) (err error) {
		into.Length, err = domain.ParseLength(typed)
		return err
	},
}

// A race ends at the first of its limits.
const (
	grace     = 20 * room.Second // After all who moved are done.
	silence   = 60 * room.Second
	perColumn = 30 * room.Second
)

// Stored rounds replay by this value.
const forBridge room.Purpose = 0

type race struct {
	course.Course[game]
	lastMove   room.Instant
	graceSince room.Instant // Since when all who moved have been done, or 0.
	lanes      lanes
}

type runner = course.Runner[game]

// game is the ordinary one, with the columns held in its best attempt.
type game struct {
	domain.BridgeGame
	farthest int
}

func (g game) Walk() domain.BridgeGame { return g.BridgeGame }

func (g game) After(e room.Event) (_ game, err error) {
	switch command := course.Commands[e.Verb]; {
	case e.Verb == room.Move:
		g.BridgeGame, err = g.Move(e.Sides...)
	case command != nil:
		g.BridgeGame, err = command(g.BridgeGame)
	default:
		err = domain.ErrNotNow
	}
	return game{g.BridgeGame, max(g.farthest, g.Position())}, err
}

// Merit is by reach, and then by slips for those who are not across.
func (g game) Merit() int {
	const column = 1 << 24 // More than anyone's slips.
	if g.Phase() == domain.Crossed {
		return (g.farthest + 1) * column
	}
	return (g.farthest+1)*column - g.Falls().Slips
}

func start(t *room.Table, e room.Event) (room.Play, error) {
	if _, err := domain.RestoreBridge(e.Round.Length, 0); err != nil {
		return nil, domain.ErrLength
	}
	c := race{lanes: make(lanes, MaxLanes)}.admit(t, t.Seated()...)
	return c.withLanesFor(t, c.Field(t)...), course.CountDown(t)
}

func (c race) admit(t *room.Table, seats ...room.Seat) race {
	length := t.Round().Length
	c.Course = c.Admit(t, func(seat room.Seat) game {
		bridge, _ := domain.RestoreBridge(length, uint32(t.Seed().Draw(forBridge, 0, seat)%(1<<length))) // The start checked the length.
		return game{BridgeGame: domain.NewBridgeGame(bridge)}
	}, seats...)
	return c
}

// Act looks at the whole field only when a runner is done. While one runs, the race goes on and needs no grace.
func (c race) Act(t *room.Table, e room.Event) (_ room.Play, err error) {
	before := c.Runner(e.Seat)
	if c.Course, err = c.Step(t, e); err != nil {
		return c, err
	}
	if c.lastMove = t.Now(); c.Runner(e.Seat).Done() {
		return c.review(t), nil
	}
	c.graceSince = 0
	return c.withLaneAfterStep(t, before), nil
}

func (c race) SeatChanged(t *room.Table, seat room.Seat) room.Play {
	return c.admit(t, seat).review(t)
}

// Deadline counts from the clock's start at the earliest, so that a restarted clock renews every limit.
func (c race) Deadline(t *room.Table) room.Instant {
	since := t.Since()
	limit := min(since+room.Millis(t.Round().Length)*perColumn, max(since, c.lastMove)+silence)
	if c.graceSince != 0 {
		limit = min(limit, max(since, c.graceSince)+grace)
	}
	return c.Until(t, limit)
}

func (c race) Expire(t *room.Table) room.Play {
	c.Course = c.TimeUp(t)
	return c
}

func (c race) End(t *room.Table) room.Play {
	t.Finish(room.EndedByHost)
	return c
}

// effort is what a runner means for the race's end.
type effort int

const (
	waiting effort = iota // Has not moved, or has left and may return.
	running
	done
)

func effortOf(t *room.Table, one *runner) effort {
	switch {
	case one.Done():
		return done
	case one.Started() && t.Presence(one.Seat) == room.Seated:
		return running
	}
	return waiting
}

// review ends a race that all are done with, and times the wait for those who are not running.
func (c race) review(t *room.Table) race {
	var count [done + 1]int
	for _, one := range c.Field(t) {
		count[effortOf(t, one)]++
	}
	if t.Phase() == room.Racing && count[running]+count[waiting] == 0 {
		t.Finish(room.PlayedOut)
	}
	return c.startGrace(count[running] == 0 && count[done] > 0, t.Now()).withLanesFor(t, c.Field(t)...)
}

// startGrace keeps a grace that has begun, and calls off one that is no longer due.
func (c race) startGrace(due bool, now room.Instant) race {
	switch {
	case !due:
		c.graceSince = 0
	case c.graceSince == 0:
		c.graceSince = now
	}
	return c
}
