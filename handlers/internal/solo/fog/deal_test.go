package fog

import (
	"testing"

	"bridge/domain/puzzle"
)

func TestPracticeWaitsItsTurnAndADayDoesNot(t *testing.T) {
	practice, day, dealt := puzzle.Practice(puzzle.Easy, 1), puzzle.ID(puzzle.FirstDay), make(chan puzzle.Puzzle, 1)
	dealing.Lock()
	go func() { dealt <- deal(practice) }()
	if deal(day) != day.Puzzle() || testing.AllocsPerRun(20, func() { deal(day) }) > 10 {
		t.Error("a day is not dealt once and kept")
	}
	if len(dealt) > 0 {
		t.Error("a practice bridge was dealt out of turn")
	}
	dealing.Unlock()
	if <-dealt != practice.Puzzle() {
		t.Error("it is another bridge")
	}
}
