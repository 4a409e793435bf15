package room

import (
	"cmp"
	"iter"
	"slices"

	"bridge/domain"
)

// Racer is what everyone may see of one player's race.
type Racer struct {
	Player
	Phase    domain.Phase
	At       int // Columns held in this attempt.
	Farthest int // Columns held in the best attempt.
	Attempts int
	Place    int    // As things stand. 0 before the first move.
	Time     Millis // From the start to the far side, or 0.
	Gone     bool
}

// Field is a race in figures.
type Field struct {
	Racers  int
	Crossed int
	At      []int // How many racers hold each number of columns, from 0 to the length.
}

// Game returns this browser's own game in the latest round, if that is a race or a fog race and it took part.
func (r Room) Game(id Identity) (domain.BridgeGame, bool) {
	if one := r.race().runner(r.roster.seats[id]); one != nil {
		return one.game, true
	}
	if one := r.fogRace().walkers.get(r.roster.seats[id]); one != nil {
		return one.game.Walk(), true
	}
	return domain.BridgeGame{}, false
}

// RaceBegan returns when the countdown ended, or 0. It is later by any time that an outage took.
func (r Room) RaceBegan() Instant {
	if began := max(r.race().began, r.fogRace().began); began > 0 {
		return began + r.clock.lost
	}
	return 0
}

// Field counts the racers, without ranking them.
func (r Room) Field() Field {
	field := Field{At: make([]int, r.round.Length+1)}
	for one := range r.race().marks(&r) {
		field.Racers++
		field.At[one.at]++
	}
	field.Crossed = field.At[r.round.Length]
	return field
}

// Racer returns one racer, without ranking the others.
func (r Room) Racer(seat Seat) (Racer, bool) {
	one := r.race().runner(seat)
	if one == nil {
		return Racer{}, false
	}
	return r.racer(one, r.placeOf(one)), true
}

// placeOf collects nothing, since every press and every push to a phone asks.
func (r Room) placeOf(one *runner) int {
	place, own := 1, one.merit()
	for other := range r.race().marks(&r) {
		if int(other.merit) > own {
			place++
		}
	}
	return place
}

// Racers returns the leaders first, ties by seat, and last those who have not moved. It sorts: call it once a push.
func (r Room) Racers() []Racer {
	order := slices.SortedStableFunc(r.race().field(&r), compareRunners)
	racers := make([]Racer, len(order))
	for i, place := range ranks(order, compareRunners) {
		racers[i] = r.racer(order[i], place)
	}
	return racers
}

func (r Room) racer(one *runner, place int) Racer {
	if !one.moved {
		place = 0
	}
	return Racer{
		Player: r.entrant(one.seat), Gone: r.roster.member(one.seat).Presence != Seated, Place: place, Time: one.time,
		Phase: one.game.Phase(), At: one.game.Position(), Farthest: one.farthest, Attempts: one.game.Attempts(),
	}
}

// marked is a runner, with what the reply to each press reads of every one. These lie side by side in memory, as runners do not.
type marked struct {
	runner *runner
	merit  int32
	at     uint8
}

func (r *runner) marked() marked {
	return marked{runner: r, merit: int32(r.merit()), at: uint8(r.game.Position())}
}

// merit is greater for the better placed: by reach, and then by arrival for those who are across, or else by slips.
func (r *runner) merit() int {
	const perColumn = 1 << 24 // More than anyone's slips.
	if !r.moved {
		return 0
	}
	return (r.farthest+1)*perColumn - cmp.Or(r.arrival, r.slips)
}

// marks yields the field.
func (c race) marks(r *Room) iter.Seq[marked] {
	return func(yield func(marked) bool) {
		for one := range c.runners.all {
			if r.showsRunner(one.runner) && !yield(one) {
				return
			}
		}
	}
}

// compareRunners puts the better first.
func compareRunners(a, b *runner) int {
	return cmp.Compare(b.merit(), a.merit())
}

// ranks numbers sorted values from 1. Ties share a rank, and the next is skipped.
func ranks[T any](sorted []T, compare func(a, b T) int) []int {
	ranks := make([]int, len(sorted))
	for i := range sorted {
		ranks[i] = i + 1
		if i > 0 && compare(sorted[i-1], sorted[i]) == 0 {
			ranks[i] = ranks[i-1]
		}
	}
	return ranks
}

func (c race) scores(r Room) (scores []Score) {
	racers := r.Racers()
	placed := len(filter(racers, func(racer Racer) bool { return racer.Place > 0 }))
	for _, racer := range racers {
		scores = append(scores, racer.score(placed, c.runner(racer.Seat)))
	}
	return scores
}

var raceOutcomes = map[domain.Phase]Outcome{
	domain.Crossing: Unfinished, domain.Fell: Unfinished, domain.Crossed: Crossed, domain.GaveUp: GaveUp,
}

func (r Racer) score(placed int, one *runner) Score {
	if r.Place == 0 {
		return Score{Player: r.Player, Outcome: Absent}
	}
	return Score{
		Player: r.Player, Outcome: raceOutcomes[r.Phase], Place: r.Place, Points: placed - r.Place + 1,
		Attempts: r.Attempts, Falls: one.game.Falls(), Time: r.Time, Guesses: one.guesses,
	}
}
