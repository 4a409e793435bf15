package text

import "fmt"

// Clues is the signs and the pencil marks of both puzzles, and the daily's explanation for a first visit.
type Clues struct {
	Title, Range string
	Bracket      func(from, to, uppers int) string
	Zigzag       func(from, to, changes int) string
	Same, Differ func(from, to int) string
	Met, Broken  string

	And                  string // Joins the names of clues.
	HadAnswer, BeginWith func(telling int, names string) string
	Together             func(telling int) string
	Telling              string

	Memo, MemoHint, MemoKeys string
	Cell, HeldCell, Blank    string // The script fills in {column} and {mark}.

	HowTo, Primer, Example, Begin       string
	CountLesson, PairLesson, MemoLesson string
	InShort                             string
}

func twoColumns(wording string) func(from, to int) string {
	return func(from, to int) string { return fmt.Sprintf(wording, from, to) }
}

var koreanClues = Clues{
	Title: "단서",
	Range: "~",
	Bracket: func(from, to, uppers int) string {
		return fmt.Sprintf("%d번부터 %d번 칸 중 %d칸은 위가 단단해요.", from, to, uppers)
	},
	Zigzag: func(from, to, changes int) string {
		return fmt.Sprintf("%d번부터 %d번 칸까지 위아래가 %d회 바뀌어요.", from, to, changes)
	},
	Same:   twoColumns("%d번과 %d번 칸은 같은 쪽이 단단해요."),
	Differ: twoColumns("%d번과 %d번 칸은 다른 쪽이 단단해요."),
	Met:    "메모와 맞아요.",
	Broken: "메모와 어긋나요.",
	And:    "번과 ",
	HadAnswer: func(_ int, names string) string {
		return names + "번 단서에 답이 있었어요."
	},
	BeginWith: func(telling int, names string) string {
		return fmt.Sprintf("단서 %d개에 답이 있었어요. %s번부터 보세요.", telling, names)
	},
	Together:    around("단서 ", "개를 함께 보면 답이 나와요."),
	Telling:     "이 칸의 답이 있는 단서예요.",
	Memo:        "메모",
	MemoHint:    "눌러도 건너지 않아요",
	MemoKeys:    "좌우 화살표로 칸을 고르고 위아래 화살표로 메모해요. 숫자 키로도 메모할 수 있어요. 메모해도 건너지 않아요.",
	Cell:        "칸 {column} 메모: {mark}",
	HeldCell:    "칸 {column}: {mark}, 건넜어요",
	Blank:       "빈칸",
	HowTo:       "단서 읽는 법",
	Primer:      "단서로 건너는 다리",
	Example:     "예: 위, 아래, 위, 위. 1번과 2번은 다른 쪽, 3번과 4번은 같은 쪽, 1~3번 중 2칸이 위예요.",
	Begin:       "풀어 볼게요",
	CountLesson: "▲ 옆 숫자는 묶인 칸 가운데 위가 단단한 칸의 개수예요.",
	PairLesson:  "이웃한 두 칸은 =이면 같은 쪽, ≠이면 다른 쪽이 단단해요.",
	MemoLesson:  "칸마다 한쪽은 깨져요. 메모로 먼저 풀고, 위·아래 버튼으로 건너요.",
	InShort:     "▲ 옆 숫자는 위가 단단한 칸의 개수, =는 같은 쪽, ≠는 다른 쪽이에요.",
}

var englishClues = Clues{
	Title: "Clues",
	Range: "–",
	Bracket: func(from, to, uppers int) string {
		return fmt.Sprintf("In columns %d to %d, %s.", from, to, plural(uppers, "upper panel holds", "upper panels hold"))
	},
	Zigzag: func(from, to, changes int) string {
		return fmt.Sprintf("From column %d to %d, you change sides %s.", from, to, plural(changes, "time", "times"))
	},
	Same:   twoColumns("Columns %d and %d hold on the same side."),
	Differ: twoColumns("Columns %d and %d hold on different sides."),
	Met:    "Satisfied.",
	Broken: "Broken.",
	And:    " and ",
	HadAnswer: func(telling int, names string) string {
		return pluralWord(telling, "Clue ", "Clues ") + names + " had the answer."
	},
	BeginWith: func(telling int, names string) string {
		return fmt.Sprintf("%d clues had the answer. Start with %s.", telling, names)
	},
	Together:    around("", " clues together had the answer."),
	Telling:     "This clue helps decide the column in question.",
	Memo:        "Pencil",
	MemoHint:    "Taps don’t step",
	MemoKeys:    "Left and right arrows choose a column, up and down mark it. The number keys mark too. Marks never step.",
	Cell:        "Column {column} mark: {mark}",
	HeldCell:    "Column {column}: {mark}, crossed",
	Blank:       "blank",
	HowTo:       "How to read the clues",
	Primer:      "A bridge with clues",
	Example:     "Example: up, down, up, up. Columns 1 and 2 differ, 3 and 4 match, and 1 to 3 have two upper panels.",
	Begin:       "Let me try",
	CountLesson: "The number counts the columns in its bracket whose upper panel holds.",
	PairLesson:  "= joins neighbours that hold on the same side, ≠ on different sides.",
	MemoLesson:  "One panel in each column breaks. Pencil your answer, then press Up or Down.",
	InShort:     "▲ counts upper panels that hold. = means same side, ≠ different sides.",
}
