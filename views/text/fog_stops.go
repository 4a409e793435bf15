package text

import (
	"fmt"
	"strconv"
	"strings"
)

// Stops is a fog bridge in play, alone or in a room: its marks, its hints and the sentence that explains a column.
type Stops struct {
	Title, Now, Ahead string
	Stop              func(number int) string
	Marks             []string // As fog.Mark counts.
	Lifted            func(stop, from, to int) string
	NoGuessing        string
	Hint, LookAt      string
	RetryHint, Slip   string
	HadAnswer         []string // For one sign, and for two.
	Changes           string

	Primer, ZigzagLesson, MarksLesson string

	Review         func(stop int) string
	Previous, Next string

	// A sentence is Suppose, Leaves if it has two signs, and Breaks. The page draws each {sign} and {cases}.
	Suppose []func(column int) string // Down, then up.
	Leaves  func(columns string) string
	Or      string
	Breaks  func(Breach) string
	Glyphs  []string // What a count's and a zigzag's glyph are read as.

	Race FogRace
}

// FogRace is what a room adds: the ranking, and the review on the big screen.
type FogRace struct {
	Grade, Ranking, FarSide string
	Minutes                 func(int) string
	Across, PlacesLater     string
	Extend                  func(minutes int) string

	Review, ReviewThere        string
	Where, MostFalls, NextLine string
	Ask                        func(column int) string
	Stepped                    []func(players, column int) string // Down, then up.
	So                         []func(column int) string
}

// Breach is how a sign is broken.
type Breach struct {
	Followed bool // Another sign led here.
	Zigzag   bool
	Pair     bool
	From, To int
	Wants    int
	Gets     []int // In rising order.
}

// amounts words what a sign gets in one language.
type amounts struct {
	atLeast, atMost, or string
}

// of sums up several amounts that lie on one side of the right one. It also returns the number that it ends on.
func (a amounts) of(b Breach, unit string) (string, int) {
	least, most := b.Gets[0], b.Gets[len(b.Gets)-1]
	switch {
	case least < most && least > b.Wants:
		return fmt.Sprintf(a.atLeast, strconv.Itoa(least)+unit), least
	case least < most && most < b.Wants:
		return fmt.Sprintf(a.atMost, strconv.Itoa(most)+unit), most
	}
	return a.list(b.Gets, unit), most
}

func (a amounts) list(numbers []int, unit string) string {
	var words []string
	for _, number := range numbers {
		words = append(words, strconv.Itoa(number)+unit)
	}
	return strings.Join(words, a.or)
}

var (
	koreanAmounts  = amounts{atLeast: "%s 이상", atMost: "%s 이하", or: " 또는 "}
	englishAmounts = amounts{atLeast: "at least %s", atMost: "at most %s", or: " or "}
)

func koreanBreaks(b Breach) string {
	state, ending := koreanState(b), "이라"
	if strings.HasSuffix(state, "회") || strings.HasSuffix(state, "이하") {
		ending = "라"
	}
	return map[bool]string{true: "그러면 "}[b.Followed] + state + ending + " {sign}에 어긋나요."
}

func koreanState(b Breach) string {
	if b.Pair {
		return fmt.Sprintf("%d번과 %d번이 %s 쪽", b.From, b.To, [...]string{"같은", "다른"}[b.Gets[0]])
	}
	if b.Zigzag {
		changes, _ := koreanAmounts.of(b, "회")
		return "지그재그가 " + changes
	}
	uppers, _ := koreanAmounts.of(b, "칸")
	return "위가 " + uppers
}

func englishBreaks(b Breach) string {
	opening := map[bool]string{true: "so", false: "then"}[b.Followed]
	if b.Pair {
		return fmt.Sprintf("%s %d and %d %s, which breaks {sign}.", opening, b.From, b.To, [...]string{"match", "differ"}[b.Gets[0]])
	}
	amount, last := englishAmounts.of(b, "")
	unit := map[bool]string{true: pluralWord(last, "change", "changes"), false: "up"}[b.Zigzag]
	return fmt.Sprintf("%s {sign} gets %s %s, not %d.", opening, amount, unit, b.Wants)
}

var koreanStops = Stops{
	Title: "구간",
	Now:   "푸는 중",
	Ahead: "안개 속",
	Stop:  around("", "구간"),
	Marks: []string{"해결", "힌트", "추락"},
	Lifted: func(stop, from, to int) string {
		return fmt.Sprintf("%d구간의 안개가 걷혔어요. %d번부터 %d번 칸까지예요.", stop, from, to)
	},
	NoGuessing: "찍지 않아도 돼요. 단서를 보면 1번 칸부터 차례로 알 수 있어요.",
	Hint:       "힌트",
	LookAt:     "이 단서를 보세요.",
	RetryHint:  "걷힌 안개는 그대로",
	Slip:       "아는 칸이라 구간 기록은 그대로예요.",
	HadAnswer:  []string{"단서 하나에 답이 있었어요.", "두 단서에 답이 있었어요."},
	Changes:    "바뀌는 횟수",

	Primer:       "안개 다리의 단서",
	ZigzagLesson: "지그재그 옆 숫자는 묶인 칸을 걷는 동안 위아래가 바뀌는 횟수예요.",
	MarksLesson:  "힌트는 볼 단서를, 한 번 더 누르면 이유를 알려 줘요. 힌트와 추락은 그 구간에 표시가 남아요.",

	Review:   around("", "구간 풀이"),
	Previous: "이전",
	Next:     "다음 칸",

	Suppose: []func(int) string{around("", "번이 아래라면"), around("", "번이 위라면")},
	Leaves:  func(columns string) string { return "{sign}에 맞는 " + columns + "번은 {cases}뿐인데," },
	Or:      " 또는 ",
	Breaks:  koreanBreaks,
	Glyphs:  []string{"위", "지그재그"},

	Race: FogRace{
		Grade:       "난이도",
		Ranking:     "순위는 추락이 적은 순, 그다음 힌트가 적은 순, 그다음 빠른 순이에요.",
		FarSide:     "도착",
		Minutes:     around("", "분"),
		Across:      "안개를 벗어났어요!",
		PlacesLater: "순위는 모두 끝난 뒤에 나와요.",
		Extend:      around("", "분 더 주기"),
		Review:      "함께 풀어 보기",
		ReviewThere: "큰 화면에서 함께 풀어 보기",
		Where:       "어디서 떨어졌을까요?",
		MostFalls:   "최다 추락",
		NextLine:    "다음 줄",
		Ask:         around("", "번은 위일까요, 아래일까요?"),
		Stepped:     []func(int, int) string{twoColumns("%d명이 %d번에서 아래를 밟았어요"), twoColumns("%d명이 %d번에서 위를 밟았어요")},
		So:          []func(int) string{around("", "번은 아래!"), around("", "번은 위!")},
	},
}

var englishStops = Stops{
	Title: "Stops",
	Now:   "In play",
	Ahead: "In fog",
	Stop:  around("Stop ", ""),
	Marks: []string{"Solved", "Hinted", "Fell"},
	Lifted: func(stop, from, to int) string {
		return fmt.Sprintf("The fog lifts from stop %d, columns %d to %d.", stop, from, to)
	},
	NoGuessing: "No need to guess: the signs decide each column in turn.",
	Hint:       "Hint",
	LookAt:     "Look at this:",
	RetryHint:  "Fog stays lifted",
	Slip:       "You knew that one. Your marks stay.",
	HadAnswer:  []string{"One sign had the answer.", "Two signs had the answer."},
	Changes:    "Side changes",

	Primer:       "Signs in the fog",
	ZigzagLesson: "A zigzag counts how often you change sides as you walk its columns.",
	MarksLesson:  "Hint lights the signs to look at, and a second press says why. A hint or a fall marks the stop.",

	Review:   around("Stop ", ", explained"),
	Previous: "Back",
	Next:     "Next column",

	Suppose: []func(int) string{around("Say ", " is down:"), around("Say ", " is up:")},
	Leaves:  func(columns string) string { return "{sign} leaves only {cases} for " + columns + "," },
	Or:      " or ",
	Breaks:  englishBreaks,
	Glyphs:  []string{"up", "zigzag"},

	Race: FogRace{
		Grade:       "Grade",
		Ranking:     "Fewest fallen stops wins, then fewest hinted, then time.",
		FarSide:     "Across",
		Minutes:     around("", " min"),
		Across:      "Out of the fog!",
		PlacesLater: "Places come when everyone is done.",
		Extend:      around("Add ", " min"),
		Review:      "Review",
		ReviewThere: "Review on the big screen",
		Where:       "Where did we fall?",
		MostFalls:   "Most falls",
		NextLine:    "Next line",
		Ask:         around("Is ", " up or down?"),
		Stepped:     []func(int, int) string{twoColumns("%d stepped down at %d"), twoColumns("%d stepped up at %d")},
		So:          []func(int) string{around("", " is down!"), around("", " is up!")},
	},
}
