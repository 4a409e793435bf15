package race

import (
	"strconv"

	"bridge/domain/internal/lists"
	"bridge/domain/room"
	"bridge/domain/room/course"
)

// Run is what a race keeps of one who moved.
type Run struct {
	course.Run
	Guesses course.Guesses `json:"guesses"`
}

// RunOf returns the Detail of a score in a race.
func RunOf(score room.Score) Run {
	run, _ := score.Detail.(Run)
	return run
}

// Cells makes it a [room.Detail].
func (r Run) Cells(score room.Score) map[string]string {
	cells := r.Run.Cells(score)
	cells["unlucky"] = strconv.Itoa(r.Unlucky)
	return cells
}

func (c race) Result(t *room.Table) room.Result {
	return room.Result{Scores: c.Scores(t, func(one *runner) room.Detail { return Run{one.Run(), one.Guesses} })}
}

func crossers(result room.Result) []room.Score {
	return lists.Filter(result.Scores, func(score room.Score) bool { return score.Outcome == room.Crossed })
}

// PerfectMemory returns the crossers who never slipped, in order of arrival.
func PerfectMemory(result room.Result) []room.Score {
	return lists.Filter(crossers(result), func(score room.Score) bool { return RunOf(score).Slips == 0 })
}

// Luckiest returns the crossers with the fewest unlucky guesses, in order of arrival.
func Luckiest(result room.Result) []room.Score {
	fewest := int(result.Length)
	for _, score := range crossers(result) {
		fewest = min(fewest, RunOf(score).Unlucky)
	}
	return lists.Filter(crossers(result), func(score room.Score) bool { return RunOf(score).Unlucky == fewest })
}
