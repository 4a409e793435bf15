package fog

import (
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/puzzle"
)

// Grade is how long a bridge is, and how much thought it takes.
type Grade uint8

// The values are stored: add to them, never renumber.
const (
	Easy Grade = iota
	Medium
	Hard

	grades = iota
)

var gradeNames = [grades]string{"easy", "medium", "hard"}

// ErrGrade refuses any grade but easy, medium and hard.
var ErrGrade = fault.New(fault.Invalid, "grade must be easy, medium or hard")

// ParseGrade reads a grade's name, in either case.
func ParseGrade(typed string) (Grade, error) {
	if i := slices.Index(gradeNames[:], strings.ToLower(strings.TrimSpace(typed))); i >= 0 {
		return Grade(i), nil
	}
	return Easy, ErrGrade
}

// String returns "easy", "medium" or "hard".
func (g Grade) String() string {
	return gradeNames[g]
}

// Size returns the number of columns and of stops in a bridge of the grade.
func (g Grade) Size() (columns, stops int) {
	for _, size := range recipes[g].sizes[0] {
		columns += size
	}
	return columns, len(recipes[g].sizes[0])
}

func gradeOn(day domain.Day) Grade {
	return Grade(puzzle.GradeOn(day))
}

// recipe is what a grade asks of each stop, and of the whole bridge.
type recipe struct {
	sizes   [][]int // The ways to cut it into stops. The last keeps its place, so that a short one is no finale.
	warmUp  []trick // The tricks of its first stops, which keep their order. The rest are different keys.
	admits  func(*pattern) bool
	accepts func(mix) bool
}

var recipes = [grades]recipe{
	Easy: {
		// Few openings have three columns, so a longer one gets more than its share.
		sizes:   [][]int{{3, 2, 3, 4}, {3, 2, 4, 3}, {3, 3, 3, 3}, {4, 2, 3, 3}, {4, 2, 3, 3}, {4, 2, 3, 3}},
		warmUp:  []trick{single, single, subtract},
		admits:  func(p *pattern) bool { return p.pairSteps <= 1 && p.forks == 0 && p.giveaways <= 1 },
		accepts: func(m mix) bool { return m.zigzags >= 2 },
	},
	Medium: {
		sizes:   [][]int{{4, 4, 4, 4}, {3, 4, 5, 4}, {3, 4, 4, 5}, {3, 3, 5, 5}},
		admits:  func(p *pattern) bool { return p.pairSteps <= 2 && p.giveaways <= 1 },
		accepts: func(m mix) bool { return m.misleading >= 2 && m.giveaways <= 1 },
	},
	Hard: {
		sizes:   [][]int{{4, 4, 4, 4, 4}, {3, 4, 4, 5, 4}, {3, 4, 4, 4, 5}, {3, 3, 4, 5, 5}},
		admits:  func(p *pattern) bool { return p.giveaways <= 1 },
		accepts: func(m mix) bool { return m.pairSteps >= 8 && m.misleading >= 2 && m.forks >= 1 && m.giveaways <= 1 },
	},
}
