package puzzle

import (
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
)

// Grade is how much thought a bridge takes.
type Grade uint8

// The values are stored: add to them, never renumber.
const (
	Easy Grade = iota
	Medium
	Hard

	// Grades is how many there are.
	Grades = iota
)

var gradeNames = [Grades]string{"easy", "medium", "hard"}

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

// GradeOn is Easy on Monday, Medium from Tuesday to Thursday, and Hard from Friday to Sunday.
func GradeOn(day domain.Day) Grade {
	return planOn(day).grade
}
