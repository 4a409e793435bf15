package puzzle

import "bridge/domain"

// Grade is how much thought a puzzle takes.
type Grade uint8

// A grade counts the steps that need two clues together: none, one, and two or three.
const (
	Easy Grade = iota
	Medium
	Hard
)

var pairsNeeded = [...]struct{ fewest, most int }{Easy: {0, 0}, Medium: {1, 1}, Hard: {2, 3}}

// week starts on a Thursday, as day 0 did.
var week = [...]Grade{Medium, Hard, Hard, Hard, Easy, Medium, Medium}

// GradeOn is Easy on Monday, Medium from Tuesday to Thursday, and Hard from Friday to Sunday.
func GradeOn(day domain.Day) Grade {
	return week[(int(day)%len(week)+len(week))%len(week)]
}

// fits holds whichever way a person goes about it, so that the grade is not a matter of luck.
func (g Grade) fits(s solver) bool {
	pairs := pairsNeeded[g]
	tooEasy := pairs.fewest > 0 && s.canFinish(0, pairs.fewest-1)
	return !tooEasy && s.mustFinish(0, pairs.most)
}
