package text

import (
	"strconv"
	"strings"
	"time"
)

// Daily is the bridge that everyone shares for a day.
type Daily struct {
	Title, Hint, Invitation  string
	Grades                   []string
	Earlier, Today, Replaces string
	Opened, Missed           string
	Played, Elsewhere        string
	RetryHint                string
	Skill, FirstTry          string
	Date                     func(time.Time) string

	// What a quit costs: today's bridge or an earlier one, with the streak or with none at stake.
	QuitWarning, QuitToday         string
	QuitEarlierStreak, QuitEarlier string

	// A streak that hangs on an earlier bridge: on that one, on one that would replace it, and while it can be begun.
	Keeps, ReplacesStreak, StillOpen func(days int) string
	Begin, ToEarlier                 string

	Guessed             string
	Answer, AnswerLater string
	SeeAnswer           func(number int) string

	// How a day went.
	NotYet, NotPlayed, GaveUp string
	Crossed, CrossedFirst     string
	CrossedOn                 func(attempt int) string

	LastWeek, Legend, ThisDay string
	Weekdays                  []string // From Sunday.

	// The script fills in Countdown and ChangeAt, which are Next and Change as it says them.
	Countdown, ChangeAt string
	Next                func(hours, minutes int) string
	Change              func(zone string) string
}

const (
	koreanCountdown  = "다음 다리까지 {hours}시간 {minutes}분"
	englishCountdown = "Next bridge in {hours} h {minutes} min"
)

func countingDown(wording string) func(hours, minutes int) string {
	return func(hours, minutes int) string {
		return strings.NewReplacer("{hours}", strconv.Itoa(hours), "{minutes}", strconv.Itoa(minutes)).Replace(wording)
	}
}

var koreanDaily = Daily{
	Title:             "오늘의 다리",
	Hint:              "모두 같은 다리",
	Invitation:        "하루에 하나, 모두 같은 다리. 단서를 풀면 한 번에 건널 수 있어요.",
	Grades:            []string{"쉬움", "보통", "어려움"},
	Earlier:           "새 다리가 열렸어요. 이 다리는 마저 건널 수 있어요.",
	Today:             "오늘의 다리로",
	Replaces:          "첫 칸을 밟으면 건너다 만 지난 다리가 사라져요.",
	Opened:            "새 다리가 열렸어요.",
	Missed:            "날짜가 바뀌어 새 다리가 열렸어요. 아직 한 칸도 밟지 않았으니 새 단서를 보고 건너요.",
	Played:            "오늘 다리는 이미 끝냈어요",
	Elsewhere:         "기록에 오늘의 결과가 있어요. 다리는 하루에 한 번만 건널 수 있어요.",
	QuitWarning:       "종료하면 오늘은 다시 할 수 없고 연속 기록도 끊겨요.",
	QuitToday:         "종료하면 오늘은 다시 할 수 없고, 정답은 내일 볼 수 있어요.",
	QuitEarlierStreak: "종료하면 이 지난 다리는 다시 할 수 없고 연속 기록도 끊겨요.",
	QuitEarlier:       "종료하면 이 지난 다리는 다시 할 수 없어요.",
	Keeps:             around("새 다리가 열렸어요. 이 다리를 먼저 건너면 ", "일 연속이 이어져요."),
	ReplacesStreak:    around("첫 칸을 밟으면 건너다 만 지난 다리가 사라지고 ", "일 연속도 끊겨요."),
	StillOpen:         around("어제 다리는 바뀐 뒤 1시간까지 열려 있어요. 건너면 ", "일 연속이 이어져요."),
	Begin:             "새 다리가 열렸어요. 이 다리는 바뀐 뒤 1시간까지 시작할 수 있어요.",
	ToEarlier:         "어제 다리로",
	Guessed:           "단서를 다 풀면 한 번에 건널 수 있어요.",
	Answer:            "정답",
	AnswerLater:       "정답은 다리가 바뀌고 1시간 뒤부터 볼 수 있어요.",
	SeeAnswer:         around("포기한 #", " 다리의 정답 보기"),
	RetryHint:         "단서는 그대로예요",
	Skill:             "감이 아니라 실력!",
	FirstTry:          "첫 시도에 끝까지 건넜어요.",
	Date:              func(date time.Time) string { return date.Format("1월 2일") },
	NotYet:            "아직 안 건넜어요",
	NotPlayed:         "안 건넜어요",
	GaveUp:            "포기했어요",
	Crossed:           "건넜어요",
	CrossedFirst:      "첫 시도에 건넜어요",
	CrossedOn:         around("", "번 만에 건넜어요"),
	LastWeek:          "최근 7일",
	Legend:            "★ 첫 시도 · 숫자는 시도 횟수",
	ThisDay:           "오늘",
	Weekdays:          []string{"일", "월", "화", "수", "목", "금", "토"},
	Countdown:         koreanCountdown,
	ChangeAt:          "다리는 내 시간으로 {time}에 바뀌어요. 거르면 연속이 끊겨요.",
	Next:              countingDown(koreanCountdown),
	Change: func(zone string) string {
		return "다리는 " + zone + " 기준 자정에 바뀌어요. 거르면 연속이 끊겨요."
	},
}

var englishDaily = Daily{
	Title:             "Daily bridge",
	Hint:              "Same for everyone",
	Invitation:        "One bridge a day, the same for everyone. Solve its clues and cross on your first try.",
	Grades:            []string{"Easy", "Medium", "Hard"},
	Earlier:           "A new bridge is open. You can still finish this one.",
	Today:             "Play today’s bridge",
	Replaces:          "Your first move replaces an unfinished earlier bridge.",
	Opened:            "It’s a new day.",
	Missed:            "The day changed, so this is a new bridge with new clues. You haven’t taken a step yet.",
	Played:            "You’ve played today’s bridge",
	Elsewhere:         "Your records already hold today’s result, and there is one game a day.",
	QuitWarning:       "Quitting ends today’s bridge and your streak.",
	QuitToday:         "Quitting ends today’s bridge. You can see its answer tomorrow.",
	QuitEarlierStreak: "Quitting ends this earlier bridge and your streak.",
	QuitEarlier:       "Quitting ends this earlier bridge.",
	Keeps:             around("A new bridge is open. Cross this one first to keep your ", "-day streak."),
	ReplacesStreak:    around("Your first move replaces an unfinished earlier bridge, and ends your ", "-day streak."),
	StillOpen:         around("Yesterday’s bridge stays open for an hour. Cross it to keep your ", "-day streak."),
	Begin:             "It’s a new day. This bridge can be begun for an hour after the change.",
	ToEarlier:         "Play yesterday’s",
	Guessed:           "Solve the clues and you can cross first try.",
	Answer:            "The answer",
	AnswerLater:       "The answer opens an hour after the bridge changes.",
	SeeAnswer:         around("See the answer to #", ", which you gave up"),
	RetryHint:         "Same clues",
	Skill:             "No guesswork!",
	FirstTry:          "You crossed on your first try.",
	Date:              func(date time.Time) string { return date.Format("Jan 2") },
	NotYet:            "Not crossed yet",
	NotPlayed:         "Not crossed",
	GaveUp:            "Gave up",
	Crossed:           "Crossed",
	CrossedFirst:      "Crossed first try",
	CrossedOn:         around("Crossed on attempt ", ""),
	LastWeek:          "Last 7 days",
	Legend:            "★ first try · number: attempts",
	ThisDay:           "Today",
	Weekdays:          []string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"},
	Countdown:         englishCountdown,
	ChangeAt:          "The bridge changes at {time} your time. Miss one and your streak ends.",
	Next:              countingDown(englishCountdown),
	Change: func(zone string) string {
		return "The bridge changes at midnight " + zone + ". Miss one and your streak ends."
	},
}
