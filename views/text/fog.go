package text

import (
	"fmt"
	"time"
)

// Fog is the fog bridge: its front page, the way in, the tutorial and the result.
type Fog struct {
	Title, Hint, Tagline, Invitation, Today string
	Size                                    func(columns, stops int) string
	Columns                                 func(int) string
	Picture, Begin, Resume, SeeResult       string
	Clock, PastDay, Known, Late             string
	Replaces, More                          string

	Learn, LearnFirst, LearnHint, Tutorial string
	Lesson                                 func(number, of int) string
	Coach                                  [][]string // For each lesson, what to say at each stop.
	NextLesson, LearnAgain, Taught         string

	Practice, PracticeHint string
	Another                func(grade string) string

	PastDays, Legend, Earlier, Later string
	Month                            func(time.Time) string
	Outcomes                         []string // As fog.Outcome counts.

	QuitDay, QuitOther string
	AllSolved, NewBest string
	Solved             func(solved, of int) string
	Helped             func(hinted, fallen int) string
	Replay, ByStop     string
	TapToSee, ToResult string

	Best, Cleared, Joined string

	NoDay, NoCode, NoGrade, NoColumn string
}

var koreanFog = Fog{
	Title:      "안개 다리",
	Hint:       "걸으면서 푸는 퍼즐",
	Tagline:    "한 구간씩 풀면 안개가 걷혀요.",
	Invitation: "한 구간씩 풀면 안개가 걷히는 다리. 찍지 않고 끝까지 건널 수 있을까요?",
	Today:      "오늘의 안개 다리",
	Size:       twoColumns("%d칸 · %d구간"),
	Columns:    around("", "칸"),
	Picture:    "첫 구간만 보이고 나머지는 안개에 잠긴 다리",
	Begin:      "안개 속으로",
	Resume:     "이어서 건너기",
	SeeResult:  "오늘의 결과 보기",
	Clock:      "누르면 첫 단서가 나오고 시간을 재요.",
	PastDay:    "지난 다리는 달력에 남지만 연속 기록에는 들어가지 않아요.",
	Known:      "전에 시작한 다리라서 이번에는 기록이 남지 않아요.",
	Late:       "날짜가 바뀌어 이 다리는 지난 다리가 됐어요.",
	Replaces:   "시작하면 건너다 만 다른 안개 다리가 사라져요.",
	More:       "연습과 지난 다리",

	Learn:      "배우기",
	LearnFirst: "처음이라면 배우기",
	LearnHint:  "짧은 다리 3개로 단서 읽는 법 익히기",
	Tutorial:   "짧은 다리 3개로 단서 읽는 법을 익혀요. 시간은 재지 않고, 떨어져도 괜찮아요.",
	Lesson:     twoColumns("배우기 %d/%d"),
	Coach: [][]string{
		{"▲3은 묶인 칸 가운데 3칸이 위라는 뜻이에요. ≠로 이어진 두 칸은 서로 다른 쪽이고요.", "안개가 걷혔어요! 단서는 이미 건넌 칸도 세요. =로 이어진 두 칸은 같은 쪽이에요."},
		{"톱니 달린 단서는 지그재그! 묶인 칸을 걷는 동안 위아래가 바뀌는 횟수예요."},
		{"1번을 아래로 메모하고 ▲2에 맞게 채워 보세요. 지그재그가 어긋나면 1번은 위!"},
	},
	NextLesson: "다음 배우기",
	LearnAgain: "다시 배우기",
	Taught:     "다 배웠어요! 이제 진짜 안개 속으로!",

	Practice:     "연습",
	PracticeHint: "매번 새 다리, 몇 번이든",
	Another:      func(grade string) string { return grade + " 하나 더" },

	PastDays: "지난 다리",
	Legend:   "★ 모두 해결",
	Earlier:  "이전 달",
	Later:    "다음 달",
	Month:    func(month time.Time) string { return month.Format("2006년 1월") },
	Outcomes: []string{"아직 안 건넜어요", "끝까지 못 건넜어요", "건넜어요", "모두 해결했어요"},

	QuitDay:   "종료하면 오늘은 다시 할 수 없고 연속 기록도 끊겨요.",
	QuitOther: "종료하면 이 다리는 여기서 끝나요.",
	AllSolved: "모든 구간 해결!",
	NewBest:   "내 최고 기록이에요",
	Solved:    twoColumns("%[2]d구간 중 %[1]d구간 해결"),
	Helped:    twoColumns("힌트 %d구간 · 추락 %d구간"),
	Replay:    "다시 한 판",
	ByStop:    "구간별 기록",
	TapToSee:  "누르면 풀이를 볼 수 있어요",
	ToResult:  "결과로",

	Cleared: "안개 다리 기록도 함께 사라져요.",
	Joined:  "안개 다리 기록은 양쪽 것을 합쳐요.",
	Best:    "모두 해결한 최고 기록",

	NoDay:    "그 날짜의 안개 다리는 없어요. 2026-01-01부터 오늘까지의 날짜를 골라 주세요.",
	NoCode:   "연습 다리 링크가 잘렸거나 바뀌었어요. 링크를 다시 받아 주세요.",
	NoGrade:  "난이도는 쉬움(easy), 보통(medium), 어려움(hard) 중 하나여야 해요.",
	NoColumn: "그 칸의 풀이는 없어요. 구간을 골라 주세요.",
}

var englishFog = Fog{
	Title:      "Fog bridge",
	Hint:       "Solve it as you walk",
	Tagline:    "Solve a stop, and the fog lifts.",
	Invitation: "A bridge whose fog lifts as you solve it. Can you cross without a guess?",
	Today:      "Today’s fog",
	Size: func(columns, stops int) string {
		return fmt.Sprintf("%d columns · %s", columns, plural(stops, "stop", "stops"))
	},
	Columns:   around("", " columns"),
	Picture:   "A bridge that is in fog beyond its first stop",
	Begin:     "Into the fog",
	Resume:    "Walk on",
	SeeResult: "See today’s result",
	Clock:     "The clock starts with the first signs.",
	PastDay:   "A past day goes on your calendar, but not into your streak.",
	Known:     "You have begun this bridge before, so this time sets no record.",
	Late:      "The day changed, so this is now a past day’s bridge.",
	Replaces:  "Beginning replaces another fog bridge that you have not finished.",
	More:      "Practice and past days",

	Learn:      "Learn",
	LearnFirst: "New here? Learn first",
	LearnHint:  "In three small bridges",
	Tutorial:   "Three small bridges teach the signs. There is no clock, and a fall costs nothing.",
	Lesson:     twoColumns("Lesson %d/%d"),
	Coach: [][]string{
		{"▲3 says that 3 of the sign’s columns are up. Columns joined by ≠ are on different sides.", "The fog lifted! Signs count the columns you have crossed, too. = joins columns on the same side."},
		{"A saw edge is a zigzag: how often you change sides along its columns."},
		{"Pencil 1 as down, and fill in the rest to suit ▲2. If the zigzag breaks, 1 is up!"},
	},
	NextLesson: "Next lesson",
	LearnAgain: "Learn again",
	Taught:     "That’s all there is to learn. Ready for real fog?",

	Practice:     "Practice",
	PracticeHint: "A new bridge every time",
	Another:      func(grade string) string { return "Another " + grade },

	PastDays: "Past days",
	Legend:   "★ all solved",
	Earlier:  "Previous month",
	Later:    "Next month",
	Month:    func(month time.Time) string { return month.Format("Jan 2006") },
	Outcomes: []string{"Not crossed yet", "Not finished", "Crossed", "All solved"},

	QuitDay:   "Quitting ends today’s fog bridge and your streak.",
	QuitOther: "Quitting ends this bridge here.",
	AllSolved: "All solved!",
	NewBest:   "Your best time",
	Solved:    twoColumns("%d of %d solved"),
	Helped:    twoColumns("%d hinted · %d fell"),
	Replay:    "replay",
	ByStop:    "Stop by stop",
	TapToSee:  "Pick one to see why",
	ToResult:  "Result",

	Cleared: "Your fog bridge records go too.",
	Joined:  "Fog bridge records are added together.",
	Best:    "Best time with every stop solved",

	NoDay:    "There is no fog bridge for that date. Pick a day from 2026-01-01 to today.",
	NoCode:   "This practice link was cut or changed. Ask for the link again.",
	NoGrade:  "The grade must be easy, medium or hard.",
	NoColumn: "There is no reasoning for that column. Pick a stop.",
}
