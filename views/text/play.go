package text

import "strconv"

// Play is the board, while crossing and after a fall.
type Play struct {
	AskMove, MoveKeys       string
	AskCommand, CommandKeys string
	Up, Down                string
	Retry, RetryHint, Quit  string
	Falling, Slipping       string
	WrongStep               string
	BadLuck, Slip           string
	Rules                   string
	QuitAnyway, Cancel      string
	Slow, Hurried           string
	Column, ColumnBroke     func(column int) string
	OfLength                func(length int) string
	Attempt                 Counter

	// The rest is for screen readers.
	Progress    func(position, length int) string
	Held, Broke func(side string, column int) string
	Ready       func(attempt int) string
}

// Counter is the words on either side of a figure that is styled apart.
type Counter struct {
	Before, After string
}

var koreanPlay = Play{
	AskMove:     "이동할 칸을 선택해주세요.",
	MoveKeys:    "(위: U, 아래: D)",
	AskCommand:  "게임을 다시 시도할지 여부를 입력해주세요.",
	CommandKeys: "(재시도: R, 종료: Q)",
	Up:          "위",
	Down:        "아래",
	Retry:       "재시도",
	RetryHint:   "같은 다리, 처음부터",
	Quit:        "종료",
	Falling:     "앗, 감 떨어졌다!",
	Slipping:    "아차, 깜빡했다!",
	WrongStep:   "단서와 달랐어요",
	BadLuck:     "운이 나빴어요",
	Slip:        "기억 실수",
	Rules:       "칸마다 둘 중 하나는 깨져요. 떨어지면 처음부터니, 길을 기억하세요.",
	QuitAnyway:  "그래도 종료",
	Cancel:      "취소",
	Slow:        "서버의 응답을 기다리고 있어요…",
	Hurried:     "잠깐 멈췄다가 누르세요.",
	Column:      around("", "번째 칸"),
	ColumnBroke: around("", "번째 칸이 깨졌어요"),
	OfLength:    around("/ ", "칸"),
	Attempt:     Counter{After: "번째 시도"},
	Progress: func(position, length int) string {
		return strconv.Itoa(length) + "칸 중 " + strconv.Itoa(position) + "칸을 건넜어요."
	},
	Held: func(side string, column int) string {
		return strconv.Itoa(column) + "번째 " + side + " 칸, 안전."
	},
	Broke: func(side string, column int) string {
		return strconv.Itoa(column) + "번째 " + side + " 칸이 깨졌어요."
	},
	Ready: around("", "번째 시도. 첫 칸을 고르세요."),
}

var englishPlay = Play{
	AskMove:     "Choose a panel.",
	MoveKeys:    "(Up: U, Down: D)",
	AskCommand:  "Try the same bridge again?",
	CommandKeys: "(Retry: R, Quit: Q)",
	Up:          "Up",
	Down:        "Down",
	Retry:       "Retry",
	RetryHint:   "From the start",
	Quit:        "Quit",
	Falling:     "Splat!",
	Slipping:    "I knew that one!",
	WrongStep:   "Wrong step",
	BadLuck:     "Bad luck",
	Slip:        "Memory slip",
	Rules:       "One panel of each pair breaks. A fall sends you back, so remember the way.",
	QuitAnyway:  "Quit anyway",
	Cancel:      "Cancel",
	Slow:        "Waiting for the server…",
	Hurried:     "Pause first, then press.",
	Column:      around("Column ", ""),
	ColumnBroke: around("Column ", " broke"),
	OfLength:    around("/ ", ""),
	Attempt:     Counter{Before: "Attempt "},
	Progress: func(position, length int) string {
		return "Crossed " + strconv.Itoa(position) + " of " + strconv.Itoa(length) + " columns."
	},
	Held: func(side string, column int) string {
		return side + " held at column " + strconv.Itoa(column) + "."
	},
	Broke: func(side string, column int) string {
		return side + " broke at column " + strconv.Itoa(column) + "."
	},
	Ready: around("Attempt ", ". Choose the first panel."),
}
