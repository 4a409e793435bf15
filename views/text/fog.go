package text

import (
	"fmt"
	"time"
)

// Fog is the puzzle's pages: its front page, the way in, the tutorial and the result.
type Fog struct {
	Title, Tagline, Invitation        string
	Size                              func(columns, stops int) string
	Like                              []string // The days that each grade has.
	Picture, Begin, Resume, SeeResult string
	Clock, ClockStops                 string
	PastDay, Known, Late              string
	Replaces, More                    string
	BeginToday, PlayAgain             string
	EndsStreak, FinishFirst           func(int) string

	Pause, Paused, Covered, ShowClock string
	ToBeat, WithFriends, Rule         string

	Learn, LearnFirst, LearnHint, Tutorial string
	Lesson                                 func(number, of int) string
	Coach                                  [][]string // For each lesson, what to say at each stop.
	NextLesson, LearnAgain, Taught         string

	Practice, PracticeName, PracticeHint string
	Another                              func(grade string) string

	PastDays, Earlier, Later string
	Month                    func(time.Time) string
	Outcomes                 []string // As puzzle.Outcome counts.

	QuitDay            func(streak int) string
	QuitOther          string
	AllSolved, NewBest string
	Solved             func(solved, of int) string
	Helped             func(hinted, fallen int) string
	Replay, ByStop     string
	TapToSee, ToResult string

	Best, EarlyBest string

	NoDay, NoCode, NoGrade, NoColumn, NoFriend string
}

var koreanFog = Fog{
	Title:       "퍼즐 모음",
	Tagline:     "단서를 풀면 찍지 않고 건널 수 있어요.",
	Invitation:  "하루에 하나, 모두 같은 다리. 단서를 풀어 찍지 않고 건너 보세요.",
	Size:        twoColumns("%d칸 · %d구간"),
	Like:        []string{"월요일 수준", "화~목 수준", "금~일 수준"},
	Picture:     "첫 구간만 보이고 나머지는 안개에 잠긴 다리",
	Begin:       "시작하기",
	Resume:      "이어서 건너기",
	SeeResult:   "오늘의 결과 보기",
	Clock:       "시작하면 시간을 재요.",
	ClockStops:  "화면을 떠나면 멈춰요.",
	ShowClock:   "시계 보이기",
	Covered:     "시계가 멈춘 동안 단서는 가려져요.",
	Paused:      "잠깐 쉬는 중",
	Pause:       "일시 정지",
	PastDay:     "지난 퍼즐은 달력에 남지만 연속 기록에는 들어가지 않아요.",
	Known:       "전에 시작한 퍼즐이라서 이번에는 시간과 ★이 남지 않아요.",
	Late:        "날짜가 바뀌어 이 퍼즐은 지난 퍼즐이 됐어요.",
	Replaces:    "시작하면 풀다 만 다른 퍼즐이 사라져요.",
	PlayAgain:   "다시 풀기",
	BeginToday:  "오늘의 퍼즐 시작하기",
	FinishFirst: around("어제 퍼즐 #", " 먼저 풀기"),
	EndsStreak:  around("시작하면 풀다 만 어제 퍼즐이 사라지고 ", "일 연속도 끊겨요."),
	More:        "연습과 지난 퍼즐",

	Learn:      "배우기",
	LearnFirst: "처음이라면 배우기",
	LearnHint:  "짧은 다리 6개로 단서 읽는 법 익히기",
	Tutorial:   "짧은 다리 6개로 단서 읽는 법을 익혀요. 시간은 재지 않고, 떨어져도 괜찮아요.",
	Lesson:     twoColumns("배우기 %d/%d"),
	Coach: [][]string{
		{"▲3은 묶인 칸 가운데 3칸이 위라는 뜻이에요. ≠로 이어진 두 칸은 서로 다른 쪽이고요.", "안개가 걷혔어요! 단서는 이미 건넌 칸도 세요. =로 이어진 두 칸은 같은 쪽이에요."},
		{"톱니 달린 단서는 지그재그! 묶인 칸을 걷는 동안 위아래가 바뀌는 횟수예요."},
		{"1번을 아래로 메모하고 ▲2에 맞게 채워 보세요. 지그재그가 어긋나면 1번은 위!"},
		{"들보예요. 붙은 ▲▲가 레일 어딘가에 놓이고 나머지는 아래예요. 어디에 놓일 수 있나요?", "들보가 어디에 있든 6~9번에 위는 2칸이에요. 그러면 ▲3의 남은 하나는 어디일까요?"},
		{"트러스예요. 격자 안에서는 같은 쪽이 세 칸 이어지지 않아요.", "위가 하나뿐인데 아래가 세 칸 이어지면 안 돼요. 위는 어디일까요?"},
		{"저울이에요. ‘많음’ 접시에 위가 더 많아요.", "‘많음’ 접시에는 위가 적어도 하나 있어요. 그러면 ▲1의 나머지 칸은요?"},
	},
	NextLesson: "다음 배우기",
	LearnAgain: "다시 배우기",
	Taught:     "다 배웠어요! 이제 진짜 안개 속으로!",

	Practice:     "연습",
	PracticeName: "연습 퍼즐",
	PracticeHint: "매번 새 다리, 몇 번이든",
	Another:      func(grade string) string { return grade + " 하나 더" },

	PastDays: "지난 퍼즐",
	Earlier:  "이전 달",
	Later:    "다음 달",
	Month:    func(month time.Time) string { return month.Format("2006년 1월") },
	Outcomes: []string{"아직 안 풀었어요", "끝까지 못 건넜어요", "건넜어요", "모두 해결했어요"},

	QuitDay:     around("종료하면 이 퍼즐은 여기서 끝나고 ", "일 연속도 끊겨요."),
	QuitOther:   "종료하면 이 퍼즐은 여기서 끝나요.",
	AllSolved:   "모두 해결!",
	NewBest:     "내 최고 기록이에요",
	Solved:      twoColumns("%[2]d개 중 %[1]d개 해결"),
	Helped:      twoColumns("힌트 %d · 추락 %d"),
	Replay:      "다시 한 판",
	Rule:        "🟩 많은 순, 🟥 적은 순, 건넌 사람, 빠른 순",
	WithFriends: "친구와 순위",
	ToBeat:      "넘어야 할 기록",
	ByStop:      "풀이",
	TapToSee:    "누르면 풀이를 볼 수 있어요",
	ToResult:    "결과로",

	Best:      "모두 해결한 최고 기록",
	EarlyBest: "예전 안개 다리의 최고 기록",

	NoDay:    "그 날짜의 퍼즐은 없어요. 2026-01-01부터 오늘까지의 날짜를 골라 주세요.",
	NoCode:   "연습 다리 링크가 잘렸거나 바뀌었어요. 링크를 다시 받아 주세요.",
	NoFriend: "링크가 잘려서 친구의 결과는 읽지 못했어요. 퍼즐은 그대로 풀 수 있어요.",
	NoGrade:  "난이도는 쉬움(easy), 보통(medium), 어려움(hard) 중 하나여야 해요.",
	NoColumn: "그 칸의 풀이는 없어요. 구간을 골라 주세요.",
}

var englishFog = Fog{
	Title:      "Puzzles",
	Tagline:    "Solve the signs, and cross without a guess.",
	Invitation: "One bridge a day, the same for everyone. Can you cross without a guess?",
	Size: func(columns, stops int) string {
		return fmt.Sprintf("%d columns · %s", columns, plural(stops, "stop", "stops"))
	},
	Like:        []string{"Monday", "Tue–Thu", "Fri–Sun"},
	Picture:     "A bridge that is in fog beyond its first stop",
	Begin:       "Begin",
	Resume:      "Walk on",
	SeeResult:   "See today’s result",
	Clock:       "The clock starts when you begin.",
	ClockStops:  "It stops while you are away.",
	ShowClock:   "Show the clock",
	Covered:     "The signs are covered while the clock is stopped.",
	Paused:      "Paused",
	Pause:       "Pause",
	PastDay:     "A past day goes on your calendar, but not into your streak.",
	Known:       "You have begun this puzzle before, so this time earns no best time and no ★.",
	Late:        "The day changed, so this is now a past day’s puzzle.",
	Replaces:    "Beginning replaces another puzzle that you have not finished.",
	PlayAgain:   "Try it again",
	BeginToday:  "Begin today’s",
	FinishFirst: around("Finish yesterday’s #", " first"),
	EndsStreak:  around("Beginning replaces yesterday’s unfinished puzzle, and ends your ", "-day streak."),
	More:        "Practice and past days",

	Learn:      "Learn",
	LearnFirst: "New here? Learn first",
	LearnHint:  "In six small bridges",
	Tutorial:   "Six small bridges teach the signs. There is no clock, and a fall costs nothing.",
	Lesson:     twoColumns("Lesson %d/%d"),
	Coach: [][]string{
		{"▲3 says that 3 of the sign’s columns are up. Columns joined by ≠ are on different sides.", "The fog lifted! Signs count the columns you have crossed, too. = joins columns on the same side."},
		{"A saw edge is a zigzag: how often you change sides along its columns."},
		{"Pencil 1 as down, and fill in the rest to suit ▲2. If the zigzag breaks, 1 is up!"},
		{"A beam: its joined ▲▲ lie somewhere on the rail, and the rest is down. Where can it lie?", "Wherever the beam lies, 6–9 have two ups. So where is the third that ▲3 needs?"},
		{"A truss: along the lattice, never three alike in a row.", "There is just one up, and never three downs in a row. Where must it go?"},
		{"A scale: the filled pan has more ups than the other.", "The filled pan has at least one up. What does that leave for the rest of ▲1?"},
	},
	NextLesson: "Next lesson",
	LearnAgain: "Learn again",
	Taught:     "That’s all there is to learn. Ready for real fog?",

	Practice:     "Practice",
	PracticeName: "Practice puzzle",
	PracticeHint: "A new bridge every time",
	Another:      func(grade string) string { return "Another " + grade },

	PastDays: "Past days",
	Earlier:  "Previous month",
	Later:    "Next month",
	Month:    func(month time.Time) string { return month.Format("Jan 2006") },
	Outcomes: []string{"Not played yet", "Not finished", "Crossed", "All solved"},

	QuitDay:     around("Quitting ends this puzzle and your ", "-day streak."),
	QuitOther:   "Quitting ends this puzzle here.",
	AllSolved:   "All solved!",
	NewBest:     "Your best time",
	Solved:      twoColumns("%d of %d solved"),
	Helped:      twoColumns("%d hinted · %d fell"),
	Replay:      "replay",
	Rule:        "Most 🟩, fewest 🟥, who crossed, then time",
	WithFriends: "With friends",
	ToBeat:      "To beat",
	ByStop:      "The reasoning",
	TapToSee:    "Pick one to see why",
	ToResult:    "Result",

	Best:      "Best time with everything solved",
	EarlyBest: "Best times on the earlier fog bridge",

	NoDay:    "There is no puzzle for that date. Pick a day from 2026-01-01 to today.",
	NoCode:   "This practice link was cut or changed. Ask for the link again.",
	NoFriend: "The link was cut, so your friend’s result is missing. The puzzle itself is fine.",
	NoGrade:  "The grade must be easy, medium or hard.",
	NoColumn: "There is no reasoning for that column. Pick a stop.",
}

func twoColumns(format string) func(a, b int) string {
	return func(a, b int) string { return fmt.Sprintf(format, a, b) }
}
