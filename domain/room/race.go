package room

import (
	"iter"

	"bridge/domain"
)

type race struct {
	runners  table[*runner]
	at       tally // Of all the runners, kept up since every reply and push shows it.
	began    Instant
	lastMove Instant
	settled  Instant // Since when all who moved have been done, or 0.
	arrivals int
}

// tally counts runners by the columns that they hold.
type tally [domain.MaxLength + 1]int16

// runner is one seat's race. A runner that is in a table is never changed.
type runner struct {
	seat     Seat
	game     domain.BridgeGame
	moved    bool
	farthest int
	slips    int
	arrival  int    // From 1, or 0 until across.
	time     Millis // Until across.
}

// ends counts from since at the earliest, so that a restarted clock renews every limit.
func (r race) ends(since Instant, length domain.Length) Instant {
	limit := min(since+Millis(length)*racePerColumn, max(since, r.lastMove)+raceSilence)
	if r.settled == 0 {
		return limit
	}
	return min(limit, max(since, r.settled)+raceGrace)
}

func (r Room) startCountdown() Room {
	for _, seat := range r.roster.seated {
		r.race = r.race.withRunner(seat, r.round)
	}
	return r.enter(Countdown)
}

// withRunner leaves someone who returns the game that they had.
func (r race) withRunner(seat Seat, in round) race {
	if r.runners.get(seat) == nil {
		r.runners = r.runners.set(seat, &runner{seat: seat, game: domain.NewBridgeGame(in.seed.bridge(seat, in.Length))})
		r.at[0]++
	}
	return r
}

func (r Room) withLatecomer(seat Seat) Room {
	if r.phase == Countdown || r.phase == Racing {
		r.race = r.race.withRunner(seat, r.round)
	}
	return r.reviewRace()
}

func (r Room) startRacing() Room {
	r.race.began = r.clock.now
	return r.enter(Racing)
}

func answering(command domain.Command) rule {
	return func(r Room, e Event) (Room, error) { return r.run(e.By, command) }
}

func (r Room) run(id Identity, act domain.Command) (Room, error) {
	if r.phase != Racing {
		return r, domain.ErrNotNow
	}
	before := r.race.runners.get(r.roster.seats[id])
	game, err := act(before.game)
	if err != nil {
		return r, err
	}
	return r.withGame(*before, game), nil
}

// withGame looks at the whole field only when a runner sets off or is done.
func (r Room) withGame(before runner, game domain.BridgeGame) Room {
	r.race = r.race.record(before.playing(game), r.clock.now)
	if before.moved && !game.Phase().Finished() {
		return r
	}
	return r.reviewRace()
}

func (r runner) playing(game domain.BridgeGame) runner {
	r.game, r.moved = game, true
	r.farthest, r.slips = max(r.farthest, game.Position()), game.Falls().Slips
	return r
}

func (r race) record(one runner, now Instant) race {
	if one.game.Phase() == domain.Crossed {
		r.arrivals++
		one.arrival, one.time = r.arrivals, now-r.began
	}
	r.at[r.runners.get(one.seat).game.Position()]--
	r.at[one.game.Position()]++
	r.runners, r.lastMove = r.runners.set(one.seat, &one), now
	return r
}

// field yields the runners by seat, less those who were removed.
func (r Room) field() iter.Seq[*runner] {
	runners, roster := r.race.runners, r.roster
	return func(yield func(*runner) bool) {
		for seat, one := range runners.upTo(len(roster.members)) {
			if one != nil && !roster.barred(seat) && !yield(one) {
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

func (r Room) effortOf(one *runner) effort {
	switch {
	case one.game.Phase().Finished():
		return done
	case one.moved && r.roster.member(one.seat).Presence == Seated:
		return running
	}
	return waiting
}

func (r Room) efforts() (count [done + 1]int) {
	for one := range r.field() {
		count[r.effortOf(one)]++
	}
	return count
}

// reviewRace ends a race that all are done with, and times the wait for those who are not running.
func (r Room) reviewRace() Room {
	if r.phase != Racing {
		return r
	}
	count := r.efforts()
	if count[running]+count[waiting] == 0 {
		return r.finish()
	}
	r.race = r.race.settle(count[running] == 0 && count[done] > 0, r.clock.now)
	return r
}

func (r race) settle(settled bool, now Instant) race {
	switch {
	case !settled:
		r.settled = 0
	case r.settled == 0:
		r.settled = now
	}
	return r
}
