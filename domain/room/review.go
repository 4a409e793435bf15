package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/fog"
)

// Walker is what everyone may see of one player's fog race: no sign, no side and no mark.
type Walker struct {
	Player
	Phase   domain.Phase
	Cleared int // Stops passed, which is also the index of the one that they are at.
	Started bool
	Gone    bool
}

// Walkers returns the players of the latest round by seat, if that is a fog race.
func (r Room) Walkers() (walkers []Walker) {
	for _, one := range r.fogRace().field(r) {
		walkers = append(walkers, Walker{
			Player: r.entrant(one.seat), Phase: one.game.Walk().Phase(), Cleared: one.game.Cleared(),
			Started: one.started(), Gone: r.roster.member(one.seat).Presence != Seated,
		})
	}
	return walkers
}

// Sight returns what this browser may see of the latest round, if that is a fog race and it took part.
func (r Room) Sight(id Identity) (fog.Sight, bool) {
	if one := r.fogRace().walkers.get(r.roster.seats[id]); one != nil {
		return one.game.Sight(), true
	}
	return fog.Sight{}, false
}

// Review is a finished fog race, for a class to go through together. It names no one.
type Review struct {
	Puzzle fog.Puzzle
	Stops  []StopReview // The one where most fell first, then by most hinted, then in walking order.
	Falls  []int        // By column from 0: how many fell at their first step on it.
}

// StopReview counts those who got to a stop by the worst that happened to them there.
type StopReview struct {
	fog.Stop
	Solved, Hinted, Fallen int // One who was still thinking there, unaided, is in none.
}

// Review returns the latest round's, if that is a fog race and it is over.
func (r Room) Review() (Review, bool) {
	c, played := r.play.(fogRace)
	if !played || r.phase.InRound() {
		return Review{}, false
	}
	field := c.field(r)
	return Review{Puzzle: c.puzzle, Stops: hardestFirst(c.puzzle.Stops(), field), Falls: firstFalls(r.round.Length, field)}, true
}

func hardestFirst(stops []fog.Stop, field []*walker) (reviews []StopReview) {
	for _, stop := range stops {
		reviews = append(reviews, reviewOf(stop, field))
	}
	slices.SortStableFunc(reviews, func(a, b StopReview) int {
		return fog.Score{Fallen: b.Fallen, Hinted: b.Hinted}.Compare(fog.Score{Fallen: a.Fallen, Hinted: a.Hinted})
	})
	return reviews
}

func reviewOf(stop fog.Stop, field []*walker) StopReview {
	var count [fog.Fallen + 1]int
	for _, one := range field {
		if mark := one.game.Marks()[stop.Index]; mark != fog.Solved || one.game.Cleared() > stop.Index {
			count[mark]++
		}
	}
	return StopReview{Stop: stop, Solved: count[fog.Solved], Hinted: count[fog.Hinted], Fallen: count[fog.Fallen]}
}

func firstFalls(length domain.Length, field []*walker) []int {
	falls := make([]int, length)
	for _, one := range field {
		for column := range falls {
			falls[column] += int(one.guesses.Fell >> column & 1)
		}
	}
	return falls
}

// Beat is what one of a [Board]'s steps shows: the first Lines of the sentence that explains a column.
type Beat struct {
	Stop, Column, Lines int
	Concludes           bool // It is the whole sentence.
}

// Beats has one for each step. A stop opens with no line, so that a class can think first.
func (r Review) Beats() (beats []Beat) {
	for _, stop := range r.Stops {
		beats = append(beats, Beat{Stop: stop.Index, Column: stop.From})
		for column := stop.From; column <= stop.To; column++ {
			beats = append(beats, r.beatsAt(stop.Index, column)...)
		}
	}
	return beats
}

// beatsAt supposes a side, follows a sign if the column takes two, and breaks one.
func (r Review) beatsAt(stop, column int) (beats []Beat) {
	lines := 2 + min(1, len(r.Puzzle.Reason(column).Cases))
	for line := 1; line <= lines; line++ {
		beats = append(beats, Beat{Stop: stop, Column: column, Lines: line, Concludes: line == lines})
	}
	return beats
}
