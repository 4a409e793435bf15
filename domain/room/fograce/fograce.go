// Package fograce is the round in which all walk the same fog bridge, each at their own pace.
package fograce

import (
	"cmp"
	"encoding/binary"
	"slices"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/internal/lists"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/course"
)

// Kind is the fog race.
var Kind = &room.Kind{Name: "fog", Options: []room.Option{grade}, Reviewed: true, Guarded: true, Deal: deal, Start: start, Setup: Setup{}, Detail: Run{}}

// Setup is the host's choice for a fog race.
type Setup struct {
	Grade puzzle.Grade `json:"grade"`
}

// GradeOf returns the grade of a round that is a fog race.
func GradeOf(round room.Round) puzzle.Grade {
	setup, _ := round.Setup.(Setup)
	return setup.Grade
}

var grade = room.Option{
	Name: "grade", Refusal: puzzle.ErrGrade,
	Write: func(round room.Round) string { return GradeOf(round).String() },
	Read: func(typed string, into *room.Round) error {
		grade, err := puzzle.ParseGrade(cmp.Or(typed, puzzle.Easy.String()))
		into.Setup = Setup{Grade: grade}
		return err
	},
}

// A host adds ExtraTime at each press, up to MaxExtraTime in all.
const (
	ExtraTime    = 2 * room.Minute
	MaxExtraTime = 30 * room.Minute
)

// Patience is how long those who have finished wait for the rest, if they are all away.
const Patience = room.Minute

// ErrNoMoreTime refuses a press past MaxExtraTime.
var ErrNoMoreTime = fault.New(fault.Conflict, "the race has had all the time that can be added")

// Times are how long each grade lasts unless the host adds time. Thinking is silent, so nothing cuts it short.
var Times = [...]room.Millis{puzzle.Easy: 6 * room.Minute, puzzle.Medium: 10 * room.Minute, puzzle.Hard: 15 * room.Minute}

type fogRace struct {
	course.Course[game]
	puzzle puzzle.Puzzle
	chain  puzzle.Chain
	extra  room.Millis
	heard  room.Instant // Patience counts from no earlier: the latest press, and any time that the host has added to it.
}

type walker = course.Runner[game]

type game struct{ puzzle.Game }

func (g game) After(e room.Event) (_ game, err error) {
	switch command := course.Commands[e.Verb]; {
	case e.Verb == room.Hint:
		g.Game, err = g.hint(e.Marks)
	case e.Verb == room.Move:
		g.Game, err = g.Move(e.Sides...)
	case command != nil:
		g.Game, err = g.Obey(command)
	}
	return g, err
}

func (g game) hint(marks string) (puzzle.Game, error) {
	pencil, err := puzzle.ParsePencil(marks)
	if err != nil {
		return g.Game, err
	}
	if g.Puzzle().Early() && !pencil.Sent {
		return g.EarlyHint()
	}
	return g.Hint(pencil)
}

// Merit is the score's. A race on an early bridge keeps the ranking that it began with: the farther first,
// and then the one who needed less help.
func (g game) Merit() int {
	const marks = puzzle.MostMarks + 1
	score := g.Score()
	if g.Puzzle().Early() {
		return ((g.Cleared()+1)*marks-score.Fallen)*marks - score.Hinted
	}
	return 1 + score.Merit()
}

func deal(round room.Round, seed room.Seed) []byte {
	packed, _ := binary.Append(nil, binary.BigEndian, puzzle.Practice(GradeOf(round), seed.Draw(0, 0, 0)).Puzzle().Pack()) // It has a fixed width.
	return packed
}

func dealt(e room.Event) (puzzle.Puzzle, error) {
	var packed puzzle.Packed
	if _, err := binary.Decode(e.Deal, binary.BigEndian, &packed); err != nil || packed.Grade != GradeOf(e.Round) {
		return puzzle.Puzzle{}, domain.ErrImpossible
	}
	return packed.Restore()
}

func start(t *room.Table, e room.Event) (room.Play, error) {
	bridge, err := dealt(e)
	if err != nil {
		return nil, err
	}
	t.SetLength(bridge.Bridge().Length())
	return fogRace{puzzle: bridge, chain: bridge.Chain()}.admit(t, t.Seated()...), course.CountDown(t)
}

func (c fogRace) admit(t *room.Table, seats ...room.Seat) fogRace {
	seats = slices.DeleteFunc(seats, t.Waits)
	c.Course = c.Admit(t, func(room.Seat) game { return game{puzzle.NewGame(c.puzzle)} }, seats...)
	return c
}

func (c fogRace) Act(t *room.Table, e room.Event) (_ room.Play, err error) {
	switch {
	case t.Phase() != room.Racing || e.Verb == room.ClosePicks || t.Waits(e.Seat):
		return c, domain.ErrNotNow
	case e.Verb == room.AddTime:
		return c.addTime(t)
	}
	c.Course, err = c.Step(t, e)
	c.heard = max(c.heard, t.Now())
	return c.review(t), err
}

func (c fogRace) addTime(t *room.Table) (room.Play, error) {
	if c.extra += ExtraTime; c.extra > MaxExtraTime {
		return c, ErrNoMoreTime
	}
	c.heard = max(c.heard, t.Now()) + ExtraTime
	t.Announce()
	return c, nil
}

func (c fogRace) SeatChanged(t *room.Table, seat room.Seat) room.Play {
	return c.admit(t, seat).review(t)
}

// awaited returns the seated who are still walking, and whether anyone is done and so waits for them.
func (c fogRace) awaited(t *room.Table) (_ []*walker, waiting bool) {
	all := c.Runners()
	walking := func(one *walker) bool { return !one.Done() && t.Presence(one.Seat) == room.Seated }
	return lists.Filter(all, walking), slices.ContainsFunc(all, (*walker).Done)
}

func (c fogRace) review(t *room.Table) fogRace {
	if walking, waiting := c.awaited(t); waiting && len(walking) == 0 {
		t.Finish(room.PlayedOut)
	}
	return c
}

// desertedSince returns since when the race has waited only for those who are away, or room.Never.
func (c fogRace) desertedSince(t *room.Table) room.Instant {
	walking, waiting := c.awaited(t)
	if !waiting || t.Rules() < room.ThirdRules {
		return room.Never
	}
	lastSeen := lists.Map(walking, func(one *walker) room.Instant { return t.AwaySince(one.Seat) })
	return slices.Max(append(lastSeen, c.heard, t.Since()))
}

func (c fogRace) Deadline(t *room.Table) room.Instant {
	return c.Until(t, min(c.Began(t)+Times[c.puzzle.Grade()]+c.extra, c.desertedSince(t)+Patience))
}

func (c fogRace) Expire(t *room.Table) room.Play {
	c.Course = c.TimeUp(t)
	return c
}

func (c fogRace) End(t *room.Table) room.Play {
	t.Finish(room.EndedByHost)
	return c
}
