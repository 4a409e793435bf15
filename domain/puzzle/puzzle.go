// Package puzzle makes the daily bridge a logic puzzle: true clues that fix all of its columns.
// Everything in it is a pure function of a day and a bridge, so all replicas agree.
package puzzle

import (
	"slices"

	"bridge/domain"
)

// Puzzle is the clues to one bridge of domain.DailyLength, from left to right.
type Puzzle struct {
	Grade Grade
	Clues []Clue
}

// Draw takes bridges from draw, counting from 0, until one looks fair and has a puzzle of the day's grade.
func Draw(day domain.Day, draw func(n int) domain.Bridge) (domain.Bridge, Puzzle) {
	for n := 0; ; n++ {
		bridge := draw(n)
		if !looksFair(columns(bridge.Panels())) {
			continue
		}
		if puzzle, found := ofTheDay(day, columns(bridge.Panels())); found {
			return bridge, puzzle
		}
	}
}

// looksFair asks for 4 to 6 upper panels and no run of four, so that one key held down gets nowhere.
func looksFair(uppers columns) bool {
	runOfFour := func(c columns) bool { return c&(c>>1)&(c>>2)&(c>>3) != 0 }
	return 4 <= uppers.count() && uppers.count() <= 6 && !runOfFour(uppers) && !runOfFour(allColumns&^uppers)
}

func ofTheDay(day domain.Day, uppers columns) (_ Puzzle, found bool) {
	return generate(uppers, GradeOn(day), uint64(day))
}

// For gives clues to any bridge, such as that of a game begun before there were clues.
// For the bridge that Draw chose they are the same as Draw's.
func For(day domain.Day, bridge domain.Bridge) Puzzle {
	if puzzle, found := ofTheDay(day, columns(bridge.Panels())); found {
		return puzzle
	}
	return ofAnyGrade(columns(bridge.Panels()))
}

// ofAnyGrade does not depend on the day, so that a test can show that it never fails.
func ofAnyGrade(uppers columns) Puzzle {
	for _, grade := range []Grade{Medium, Easy, Hard} {
		if puzzle, found := generate(uppers, grade, 0); found {
			return puzzle
		}
	}
	return Puzzle{}
}

// Lanes gives each clue its depth under the bridge: from 1 to 3 for a bracket, and 0 for = and ≠.
func (p Puzzle) Lanes() []int {
	lanes, taken := make([]int, len(p.Clues)), make([]columns, len(p.Clues))
	for i, clue := range p.Clues {
		if clue.Kind == Bracket {
			free := slices.IndexFunc(taken, func(lane columns) bool { return lane&clue.columns() == 0 })
			lanes[i], taken[free] = free+1, taken[free]|clue.columns()
		}
	}
	return lanes
}
