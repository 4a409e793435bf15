package text

import (
	"strconv"
	"strings"
	"time"
)

// Daily is the puzzle that everyone shares for a day: its name, its grade and its date.
type Daily struct {
	Title, Skill, GaveUp string
	Grades               []string
	Date                 func(time.Time) string
	Weekdays             []string // From Sunday.
	Opened, Today        string

	// The script fills in Countdown and ChangeAt. Next is the first as the server says it.
	Countdown, ChangeAt string
	Next                func(hours, minutes int) string
}

const (
	koreanCountdown  = "다음 퍼즐까지 {hours}시간 {minutes}분"
	englishCountdown = "Next puzzle in {hours} h {minutes} min"
)

func countingDown(wording string) func(hours, minutes int) string {
	return func(hours, minutes int) string {
		return strings.NewReplacer("{hours}", strconv.Itoa(hours), "{minutes}", strconv.Itoa(minutes)).Replace(wording)
	}
}

var koreanDaily = Daily{
	Title:     "오늘의 퍼즐",
	Skill:     "감이 아니라 실력!",
	GaveUp:    "포기했어요",
	Grades:    []string{"쉬움", "보통", "어려움"},
	Date:      func(date time.Time) string { return date.Format("1월 2일") },
	Weekdays:  []string{"일", "월", "화", "수", "목", "금", "토"},
	Opened:    "새 퍼즐이 열렸어요.",
	Today:     "오늘의 퍼즐로",
	Countdown: koreanCountdown,
	ChangeAt:  "내 시간으로 {time}에 바뀌어요.",
	Next:      countingDown(koreanCountdown),
}

var englishDaily = Daily{
	Title:     "Daily puzzle",
	Skill:     "No guesswork!",
	GaveUp:    "Gave up",
	Grades:    []string{"Easy", "Medium", "Hard"},
	Date:      func(date time.Time) string { return date.Format("Jan 2") },
	Weekdays:  []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"},
	Opened:    "It’s a new day.",
	Today:     "Play today’s puzzle",
	Countdown: englishCountdown,
	ChangeAt:  "It changes at {time} your time.",
	Next:      countingDown(englishCountdown),
}
