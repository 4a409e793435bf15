package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/fog"
)

// Outcome is how a round ended for one player.
type Outcome uint8

// The values are stored in the log: add to them, never renumber.
const (
	Absent     Outcome = iota // Never moved in a race.
	Unfinished                // Still running, or still in, when the round ended.
	GaveUp
	Crossed
	Out
	Chosen
)

var outcomeNames = [...]string{
	Absent: "absent", Unfinished: "unfinished", GaveUp: "quit", Crossed: "crossed", Out: "out", Chosen: "chosen",
}

// String returns the outcome's word in the table of results.
func (o Outcome) String() string {
	return outcomeNames[o]
}

// Score is one player's line in a result. A racer who never moved has only an Outcome.
type Score struct {
	Player
	Outcome  Outcome
	Place    int
	Points   int
	Attempts int
	Falls    domain.Falls
	Time     Millis    // Of a crosser.
	Guesses  Guesses   // In a race.
	Stops    fog.Score // In a fog race.

	// Where and how a player of survival or coffee went out or was chosen.
	Column int
	Reason Reason
	Side   domain.Side // Of a pick or a draw.
}

// Ending is how a round came to its end.
type Ending uint8

// The values are stored in the log: add to them, never renumber.
const (
	PlayedOut Ending = iota
	EndedByHost
	TimeUp
	NobodyPicked
	ByLot
)

// Result is a finished round, with the best or the chosen one first.
type Result struct {
	Round
	Scores []Score
	Ending Ending
}

// Results returns every finished round, from the first. Each player has the name that they
// played it under, or under [FirstRules] their latest.
func (r Room) Results() (results []Result) {
	for _, result := range r.results {
		results = append(results, r.named(result))
	}
	return results
}

// Result returns the latest finished round for the screens, which leave out anyone removed since.
func (r Room) Result() Result {
	result := r.named(last(r.results))
	result.Scores = filter(result.Scores, func(score Score) bool { return r.roster.shows(score.Player) })
	if r.Current() {
		closeUp(result.Scores)
	}
	return result
}

// closeUp numbers the places again, so that they have no gap where someone was. Points stay as they were given.
func closeUp(scores []Score) {
	for i, place := range ranks(scores, func(a, b Score) int { return a.Place - b.Place }) {
		if scores[i].Place > 0 {
			scores[i].Place = place
		}
	}
}

func (r Room) named(result Result) Result {
	result.Scores = slices.Clone(result.Scores)
	if r.Current() {
		return result
	}
	for i, score := range result.Scores {
		result.Scores[i].Player = r.roster.member(score.Seat).Player
	}
	return result
}

// Score returns one seat's line.
func (r Result) Score(seat Seat) (Score, bool) {
	if i := slices.IndexFunc(r.Scores, func(score Score) bool { return score.Seat == seat }); i >= 0 {
		return r.Scores[i], true
	}
	return Score{}, false
}

// Chosen returns those who win or pay.
func (r Result) Chosen() []Score {
	return filter(r.Scores, func(score Score) bool { return score.Outcome == Chosen })
}

// Step is one step of the podium, with all who tie for it.
type Step struct {
	Place  int
	Scores []Score
}

// Steps returns those of the first three places that anyone has.
func (r Result) Steps() (steps []Step) {
	for place := 1; place <= 3; place++ {
		if tied := filter(r.Scores, func(score Score) bool { return score.Place == place }); len(tied) > 0 {
			steps = append(steps, Step{Place: place, Scores: tied})
		}
	}
	return steps
}

// Podium returns the first three who have a place. [Result.Steps] has all who tie with them.
func (r Result) Podium() []Score {
	placed := filter(r.Scores, func(score Score) bool { return score.Place > 0 })
	return placed[:min(3, len(placed))]
}

func (r Result) crossers() []Score {
	return filter(r.Scores, func(score Score) bool { return score.Outcome == Crossed })
}

// PerfectMemory returns the crossers who never slipped, in order of arrival.
func (r Result) PerfectMemory() []Score {
	return filter(r.crossers(), func(score Score) bool { return score.Falls.Slips == 0 })
}

// Luckiest returns the crossers with the fewest unlucky guesses, in order of arrival.
func (r Result) Luckiest() []Score {
	crossers, fewest := r.crossers(), int(r.Length)
	for _, score := range crossers {
		fewest = min(fewest, score.Falls.Unlucky)
	}
	return filter(crossers, func(score Score) bool { return score.Falls.Unlucky == fewest })
}
