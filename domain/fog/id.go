package fog

import (
	"strconv"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
)

// ID names a bridge that a player can open: a day's, a lesson or one for practice. Zero names none.
type ID uint32

// A day's ID is the day. The others lie beyond all days.
const (
	// FirstLesson begins the tutorial. Each further lesson is one more.
	FirstLesson   ID = 1 << 28
	firstPractice ID = 1 << 29
)

// A practice code is its ID and a remainder, in base 32. A prime leaves no wrong letter unnoticed.
const codeBase, checkBits, checkPrime = 32, 10, 1021

// ErrCode refuses a practice code that was cut or altered.
var ErrCode = fault.New(fault.NotFound, "no practice bridge has that code")

// Practice names a bridge of a grade, by any number that is unlikely to come up again.
func Practice(grade Grade, unique uint64) ID {
	return firstPractice + ID(unique%uint64(firstPractice/grades))*grades + ID(grade)
}

// ParseCode reads what Code wrote, in either case.
func ParseCode(typed string) (ID, error) {
	number, _ := strconv.ParseUint(typed, codeBase, 30+checkBits)
	if id := ID(number >> checkBits); id >= firstPractice && strings.EqualFold(id.Code(), typed) {
		return id, nil
	}
	return 0, ErrCode
}

// Code is a practice bridge's eight letters and digits, and empty for any other.
func (id ID) Code() string {
	if id < firstPractice {
		return ""
	}
	return strconv.FormatUint(uint64(id)<<checkBits|uint64(id%checkPrime), codeBase)
}

// Day is 0 unless the bridge is a day's.
func (id ID) Day() domain.Day {
	if id >= FirstLesson {
		return 0
	}
	return domain.Day(id)
}

// Lesson counts from 1 to Lessons, and is 0 outside the tutorial.
func (id ID) Lesson() int {
	if id < FirstLesson || id >= FirstLesson+Lessons {
		return 0
	}
	return int(id-FirstLesson) + 1
}

// Grade is known without dealing the bridge.
func (id ID) Grade() Grade {
	switch {
	case id.Day() > 0:
		return gradeOn(id.Day())
	case id >= firstPractice:
		return Grade((id - firstPractice) % grades)
	}
	return Easy
}

// Puzzle deals the bridge.
func (id ID) Puzzle() Puzzle {
	switch {
	case id.Day() > 0:
		return dealDay(id.Day())
	case id.Lesson() > 0:
		return lessons[id.Lesson()-1]
	}
	return Deal(id.Grade(), uint64(id))
}
