package text

import (
	"fmt"
	"time"
)

// Daily is the bridge that everyone shares for a day.
type Daily struct {
	Title, Hint              string
	Earlier, Today, Replaces string
	QuitWarning              string
	Date                     func(time.Time) string
	Next                     func(hours, minutes int) string
}

var koreanDaily = Daily{
	Title:       "오늘의 다리",
	Hint:        "모두 같은 다리",
	QuitWarning: "종료하면 오늘은 다시 할 수 없어요.",
	Earlier:     "새 다리가 열렸어요. 이 다리는 마저 건널 수 있어요.",
	Today:       "오늘의 다리로",
	Replaces:    "첫 칸을 밟으면 건너다 만 지난 다리가 사라져요.",
	Date:        func(date time.Time) string { return date.Format("1월 2일") },
	Next: func(hours, minutes int) string {
		return fmt.Sprintf("다음 다리까지 %d시간 %d분", hours, minutes)
	},
}

var englishDaily = Daily{
	Title:       "Daily bridge",
	Hint:        "Same for all",
	QuitWarning: "Quitting ends today’s bridge for good.",
	Earlier:     "A new bridge is open. You can still finish this one.",
	Today:       "Play today’s",
	Replaces:    "Your first move replaces an unfinished earlier bridge.",
	Date:        func(date time.Time) string { return date.Format("Jan 2") },
	Next: func(hours, minutes int) string {
		return fmt.Sprintf("Next bridge in %d h %d min", hours, minutes)
	},
}
