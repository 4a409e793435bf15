package room

import (
	"slices"

	"bridge/domain"
)

// Outcome is how a round ended for one player.
type Outcome uint8

// The values are stored in the log: add to them, never renumber.
const (
	Absent Outcome = iota // Never moved in a race.
	Unfinished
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

// Score is one player's line in a result. Only a racer who moved has more than an Outcome.
type Score struct {
	Player
	Outcome  Outcome
	Place    int
	Points   int
	Attempts int
	Falls    domain.Falls
	Time     Millis // Of a crosser.
}

// Result is a finished round, with the best or the chosen one first.
type Result struct {
	Round
	Scores []Score
}

// Results returns every finished round, from the first, with each player under their latest name.
func (r Room) Results() (results []Result) {
	for _, result := range r.results {
		results = append(results, r.named(result))
	}
	return results
}

// Result returns the latest finished round for the screens, which leave out anyone removed since.
func (r Room) Result() Result {
	result := r.named(last(r.results))
	result.Scores = slices.DeleteFunc(result.Scores, func(score Score) bool { return r.roster.barred(score.Seat) })
	return result
}

func (r Room) named(result Result) Result {
	result.Scores = slices.Clone(result.Scores)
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

// Podium returns the first three who have a place.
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
