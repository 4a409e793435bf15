package room

import (
	"slices"
	"strconv"

	"bridge/domain/internal/lists"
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

// Score is one player's line in a result.
type Score struct {
	Player
	Outcome Outcome `json:"outcome"`
	Place   int     `json:"place,omitzero"`
	Points  int     `json:"points,omitzero"`
	Detail  Detail  `json:"detail,omitzero"`
}

// Detail is what a kind of round keeps of one player's part in it.
type Detail interface {
	// Cells are its columns in the table of results, by their headings.
	Cells(Score) map[string]string
}

// Cell is empty where a figure does not apply, so that a column's average is of those that it does apply to.
func Cell(applies bool, figure int) string {
	if !applies {
		return ""
	}
	return strconv.Itoa(figure)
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
	Round  `json:"round"`
	Scores []Score `json:"scores"`
	Ending Ending  `json:"ending,omitzero"`
	At     Instant `json:"at,omitzero"`     // When it ended.
	Record any     `json:"record,omitzero"` // What its kind keeps of the round as a whole. Anyone may see it, so it has seats for names, or is a Screener.
}

// Screener is a record with names in it.
type Screener interface {
	Screened(shows func(Player) bool) any
}

// Results returns every finished round from the first, with everyone under the name that they played it with.
func (r Room) Results() []Result {
	return r.results
}

// screened leaves out whoever is kept off the screens. The places close up, and the points stay as they were given.
func (r roster) screened(result Result) Result {
	if r.showsAll() {
		return result
	}
	result.Scores = lists.Filter(result.Scores, func(score Score) bool { return r.shows(score.Player) })
	closeUp(result.Scores)
	if record, named := result.Record.(Screener); named {
		result.Record = record.Screened(r.shows)
	}
	return result
}

func closeUp(scores []Score) {
	for i, place := range lists.Ranks(scores, func(a, b Score) int { return a.Place - b.Place }) {
		if scores[i].Place > 0 {
			scores[i].Place = place
		}
	}
}

// Score returns one seat's line.
func (r Result) Score(seat Seat) (Score, bool) {
	if i := r.index(seat); i >= 0 {
		return r.Scores[i], true
	}
	return Score{}, false
}

func (r Result) index(seat Seat) int {
	return slices.IndexFunc(r.Scores, func(score Score) bool { return score.Seat == seat })
}

// Chosen returns those who win or pay.
func (r Result) Chosen() []Score {
	return lists.Filter(r.Scores, func(score Score) bool { return score.Outcome == Chosen })
}

// Step is one step of the podium, with all who tie for it.
type Step struct {
	Place  int
	Scores []Score
}

// Steps returns those of the first three places that anyone has.
func (r Result) Steps() (steps []Step) {
	for place := 1; place <= 3; place++ {
		if tied := lists.Filter(r.Scores, func(score Score) bool { return score.Place == place }); len(tied) > 0 {
			steps = append(steps, Step{Place: place, Scores: tied})
		}
	}
	return steps
}
