package room

import (
	"cmp"
	"slices"

	"bridge/domain"
	"bridge/domain/fog"
)

// A host adds ExtraTime to a fog race at each press, up to MaxExtraTime in all.
const (
	ExtraTime    = 2 * minute
	MaxExtraTime = 30 * minute
)

var fogTimes = [...]Millis{fog.Easy: 6 * minute, fog.Medium: 10 * minute, fog.Hard: 15 * minute}

// FogTime is how long a fog race lasts unless the host adds time. Thinking is silent, so nothing cuts it short.
func FogTime(grade fog.Grade) Millis {
	return fogTimes[grade]
}

// fogRace is a round in which all walk the same fog bridge, each at their own pace.
type fogRace struct {
	puzzle   fog.Puzzle
	walkers  bySeat[*walker]
	began    Instant
	extra    Millis
	arrivals int
}

// walker is one seat's fog race. A walker that is in a race is never changed.
type walker struct {
	seat    Seat
	game    fog.Game
	guesses Guesses
	arrival int    // From 1, or 0 until across.
	time    Millis // Until across.
}

// fogRace returns the latest round if that is a fog race, and otherwise one with no walkers.
func (r Room) fogRace() fogRace {
	c, _ := r.play.(fogRace)
	return c
}

func (fogRace) check(round Round) error {
	if int(round.Grade) >= len(fogTimes) {
		return fog.ErrGrade
	}
	return nil
}

func (c fogRace) start(r Room, e Event) Room {
	c.puzzle, r.round.Length = e.Puzzle, e.Puzzle.Bridge().Length()
	for _, seat := range r.roster.seated {
		c = c.withWalker(seat)
	}
	return r.with(c).enter(Countdown)
}

func (c fogRace) withWalker(seat Seat) fogRace {
	if c.walkers.get(seat) == nil {
		c.walkers = c.walkers.set(seat, &walker{seat: seat, game: fog.NewGame(c.puzzle)})
	}
	return c
}

func (c fogRace) turn(seat Seat) int {
	if one := c.walkers.get(seat); one != nil {
		return one.game.Turn()
	}
	return 0
}

func (c fogRace) move(r Room, e Event) (Room, error) {
	switch {
	case r.phase != Racing || e.Verb == ClosePicks:
		return r, domain.ErrNotNow
	case e.Verb == AddTime:
		return c.addTime(r)
	}
	one := c.walkers.get(r.roster.seats[e.By])
	game, err := e.playInFog(one.game)
	return c.record(*one, game, r.clock).review(r), err
}

func (c fogRace) addTime(r Room) (Room, error) {
	if c.extra += ExtraTime; c.extra > MaxExtraTime {
		return r, ErrNoMoreTime
	}
	return r.with(c).revised(), nil
}

func (e Event) playInFog(game fog.Game) (fog.Game, error) {
	switch e.Verb {
	case Hint:
		return game.Hint()
	case Move:
		return game.Move(e.Sides...)
	}
	return game.Obey(commands[e.Verb])
}

func (c fogRace) record(one walker, game fog.Game, at clock) fogRace {
	one.game, one.guesses = game, one.guesses.after(one.game.Walk(), game.Walk())
	if game.Walk().Phase() == domain.Crossed {
		c.arrivals++
		one.arrival, one.time = c.arrivals, at.now-c.began-at.lost
	}
	c.walkers = c.walkers.set(one.seat, &one)
	return c
}

func (c fogRace) seatChanged(r Room, seat Seat) Room {
	if r.roster.member(seat).Presence == Seated {
		c = c.withWalker(seat)
	}
	return c.review(r)
}

// review ends a race that someone is done with, once no one seated is still walking.
func (c fogRace) review(r Room) Room {
	done := func(one *walker) bool { return one != nil && one.game.Walk().Phase().Finished() }
	walking := func(seat Seat) bool { return !done(c.walkers[seat]) }
	if slices.ContainsFunc(r.roster.seated, walking) || !slices.ContainsFunc(c.walkers, done) {
		return r.with(c)
	}
	return r.with(c).finish(PlayedOut)
}

func (c fogRace) deadline(r Room) Instant {
	if r.phase == Countdown {
		return r.clock.since + CountdownTime
	}
	return c.began + r.clock.lost + FogTime(r.round.Grade) + c.extra
}

func (c fogRace) expire(r Room) Room {
	if r.phase == Racing {
		return r.finish(TimeUp)
	}
	c.began, r.clock.lost = r.clock.now, 0
	return r.with(c).enter(Racing)
}

func (fogRace) end(r Room) Room {
	return r.finish(EndedByHost)
}

// field returns the walkers by seat, less those who were removed.
func (c fogRace) field(r Room) []*walker {
	return filter(c.walkers, func(one *walker) bool { return one != nil && r.roster.shows(r.entrants[one.seat]) })
}

func (c fogRace) scores(r Room) (scores []Score) {
	order := slices.SortedStableFunc(slices.Values(c.field(r)), compareWalkers)
	placed := len(filter(order, (*walker).started))
	for i, place := range ranks(order, compareWalkers) {
		scores = append(scores, order[i].score(r.entrant(order[i].seat), place, placed))
	}
	return scores
}

// compareWalkers puts the farther first, then the one who needed less help, and only then the quicker.
func compareWalkers(a, b *walker) int {
	return cmp.Or(b.reach()-a.reach(), a.game.Score().Compare(b.game.Score()), a.arrival-b.arrival)
}

func (w *walker) started() bool {
	return w.game.Turn() > 0
}

func (w *walker) reach() int {
	if !w.started() {
		return -1
	}
	return w.game.Cleared()
}

func (w *walker) score(player Player, place, placed int) Score {
	if !w.started() {
		return Score{Player: player, Outcome: Absent}
	}
	walk := w.game.Walk()
	return Score{
		Player: player, Outcome: raceOutcomes[walk.Phase()], Place: place, Points: placed - place + 1,
		Attempts: walk.Attempts(), Falls: walk.Falls(), Time: w.time, Stops: w.game.Score(),
	}
}
