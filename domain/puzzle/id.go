package puzzle

import (
	_ "embed" // For the deck.
	"strconv"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
)

// ID names a bridge that a player can open: a day's, a lesson or one for practice. Zero names none.
type ID uint32

// FirstDay is 2027-01-01. The days before it have early bridges.
const FirstDay domain.Day = 20819

// A day's ID is the day. The others lie beyond all days.
const (
	// FirstLesson begins the tutorial. Each further lesson is one more.
	FirstLesson        ID = 2 << 27
	firstPractice      ID = 3 << 27
	firstEarlyPractice ID = 4 << 27
)

// A practice code is its ID and a remainder, in base 32. A prime leaves no wrong letter unnoticed.
const codeBase, checkBits, checkPrime = 32, 10, 1021

// ErrCode refuses a practice code that was cut or altered.
var ErrCode = fault.New(fault.NotFound, "no practice bridge has that code")

// Practice names a bridge of a grade, by any number.
func Practice(grade Grade, number uint64) ID {
	return firstPractice + ID(number%deckPractice)*Grades + ID(grade)
}

// Next is the practice bridge of the same grade that follows. It leads through them all before it leads back.
func (id ID) Next() ID {
	return Practice(id.Grade(), uint64(id-firstPractice)/Grades+1)
}

// ParseCode reads what Code wrote, in either case.
func ParseCode(typed string) (ID, error) {
	number, _ := strconv.ParseUint(typed, codeBase, 30+checkBits)
	if id := ID(number >> checkBits); id.IsPractice() && strings.EqualFold(id.Code(), typed) {
		return id, nil
	}
	return 0, ErrCode
}

// IsPractice reports a bridge that has a Code.
func (id ID) IsPractice() bool {
	return id >= firstPractice
}

// Early reports a day before FirstDay, or a practice link of that time. Its times cannot be compared with today's.
func (id ID) Early() bool {
	return id < ID(FirstDay) || id >= firstEarlyPractice
}

// Code is a practice bridge's eight letters and digits, and empty for any other.
func (id ID) Code() string {
	if !id.IsPractice() {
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
		return GradeOn(id.Day())
	case id >= firstEarlyPractice:
		return Grade((id - firstEarlyPractice) % Grades)
	}
	return Grade(id%Grades) * Grade(oneIf(id.IsPractice()))
}

func (id ID) plan() plan {
	first, _ := id.inDeck()
	if id.Day() > 0 {
		return planOn(first.Day())
	}
	return planFor(id.Grade(), uint64(first))
}

// Size is the number of columns and of stops, known without dealing the bridge. It is not for a lesson.
func (id ID) Size() (columns, stops int) {
	if id.Early() {
		return earlyRecipes[id.Grade()].size()
	}
	return id.plan().to, 2
}

// Puzzle deals the bridge, which takes milliseconds.
func (id ID) Puzzle() Puzzle {
	switch {
	case id.Lesson() > 0:
		return lessons[id.Lesson()-1]
	case id.Early():
		return dealEarly(id)
	}
	return deal(id)
}

// deck has a byte for each bridge: which of its seeds deals it. The rules leave only some thousands of main spans
// for a weekday, so seeds taken blindly would soon repeat one. The deck has the first that gives a new one.
//
//go:embed deck.bin
var deck string

// The deck holds ten years of days, and then the practice bridges of the three grades in turn. Each part then begins again.
const deckDays, deckPractice = 522 * 7, 2000

// inDeck returns the first ID that names the same bridge, and its place in the deck.
func (id ID) inDeck() (first, place ID) {
	if id.IsPractice() {
		place = (id - firstPractice) % (deckPractice * Grades)
		return firstPractice + place, deckDays + place
	}
	place = (id - ID(FirstDay)) % deckDays
	return ID(FirstDay) + place, place
}

// deal gives the same bridge on every server and in every release.
func deal(id ID) Puzzle {
	first, place := id.inDeck()
	made, _ := first.try(deck[place])
	return made
}

// plannedSeeds keep the way in where the plan has it, and later ones move it: only about 130 Easy spans have it on the left.
const plannedSeeds = 32

func (id ID) try(seed byte) (Puzzle, bool) {
	p := id.plan()
	if seed >= plannedSeeds {
		p.third = int(seed % 3)
	}
	return newDealer(uint64(seed)<<32 | uint64(id)).bridge(&p)
}
