package text

import (
	"fmt"
	"strings"
)

// Stops is the puzzle in play, alone or in a room: its signs, the pencil, the hints and the marks.
type Stops struct {
	Title  string
	Marks  []string // As puzzle.Mark counts.
	Part   func(number int) string
	Stop   func(number int) string // Of an early bridge.
	Spans  []string                // The approach and the main span.
	Lifted func(from, to int) string

	Signs, Range string
	Kinds        []SignKind // As puzzle.Kind counts.
	Pans         []string   // The lighter, then the heavier.
	Met, Broken  string
	Telling      string

	Memo, MemoKeys        string
	Cell, HeldCell, Blank string // The script fills in {column} and {mark}.
	Undo, Clear           string
	Undone, Cleared       string

	NoGuessing, RetryHint string
	Hint, HintMore        string
	Offer, Slip           string // After a fall on a new column, and on a known one.
	Wrong                 func(column int) string
	Confirmed, NoPencil   string

	HowTo, Primer, NewSigns, Begin string
	MemoLesson, MarksLesson        string

	Review         func(part int) string
	Previous, Next string

	Why  Reasons
	Race FogRace
}

// SignKind is one of the six signs.
type SignKind struct {
	Name, Lesson string
	// Says reads a sign out, from its columns and its value. Only a scale has a second run of columns.
	Says func(columns, second string, value int) string
}

// FogRace is what a room adds: the ranking, and the signs and the review on the big screen.
type FogRace struct {
	Grade, Ranking, EarlyRanking string
	FarSide                      string
	Minutes                      func(int) string
	Across, PlacesLater          string
	Extend                       func(minutes int) string

	Learn, NextSign            string
	Review, ReviewThere        string
	Where, MostFalls, NextLine string
	Ask                        string
	Fell                       func(players int) string
}

// One sentence ranks a fog race, wherever that is said.
const (
	koreanRanking  = "순위는 🟩가 많은 순, 그다음 🟥가 적은 순, 그다음 건넌 사람, 그다음 빠른 순이에요."
	englishRanking = "Most 🟩 wins, then fewest 🟥, then who crossed, then time."
)

var koreanStops = Stops{
	Title: "풀이 기록",
	Marks: []string{"해결", "힌트", "추락", "아직"},
	Part:  around("", "단계"),
	Stop:  around("", "구간"),
	Spans: []string{"들머리", "본다리"},
	Lifted: func(from, to int) string {
		return fmt.Sprintf("%d번부터 %d번 칸까지 안개가 걷혔어요.", from, to)
	},

	Signs: "단서",
	Range: "~",
	Kinds: []SignKind{
		{"개수", "묶인 칸 가운데 위가 단단한 칸의 개수예요.", func(columns, _ string, uppers int) string {
			return fmt.Sprintf("%s번 가운데 딱 %d칸이 위예요.", columns, uppers)
		}},
		{"지그재그", "묶인 칸을 걷는 동안 위아래가 바뀌는 횟수예요.", func(columns, _ string, changes int) string {
			return fmt.Sprintf("%s번을 걷는 동안 위아래가 딱 %d회 바뀌어요.", columns, changes)
		}},
		{"짝", "이웃한 두 칸이 =이면 같은 쪽, ≠이면 다른 쪽이에요.", func(columns, _ string, differ int) string {
			return columns + "번은 " + [...]string{"같은", "다른"}[differ] + " 쪽이에요."
		}},
		{"들보", "붙어 있는 ▲가 레일 어딘가에 통째로 놓여요. 레일의 나머지 칸은 아래예요.", func(columns, _ string, uppers int) string {
			return fmt.Sprintf("%s번 어딘가에 위 %d칸이 나란히 붙어 있고, 나머지는 아래예요.", columns, uppers)
		}},
		{"트러스", "격자 안에서는 같은 쪽이 세 칸 이어지지 않아요.", func(columns, _ string, _ int) string {
			return columns + "번에서는 같은 쪽이 세 칸 이어지지 않아요."
		}},
		{"저울", "‘많음’ 접시에 위가 더 많아요. 두 접시 사이의 칸은 세지 않아요.", func(heavy, light string, _ int) string {
			return heavy + "번에 " + light + "번보다 위가 더 많아요."
		}},
	},
	Pans:    []string{"적음", "많음"},
	Met:     "메모와 맞아요.",
	Broken:  "메모와 어긋나요.",
	Telling: "힌트가 가리키는 단서예요.",

	Memo:     "메모",
	MemoKeys: "좌우 화살표로 칸을 고르고 위아래 화살표로 메모해요. Z는 되돌리기예요. 메모해도 건너지 않아요.",
	Cell:     "칸 {column} 메모: {mark}",
	HeldCell: "칸 {column}: {mark}, 확인됨",
	Blank:    "빈칸",
	Undo:     "되돌리기",
	Clear:    "지우기",
	Undone:   "메모를 되돌렸어요.",
	Cleared:  "메모를 지웠어요.",

	NoGuessing: "찍지 않아도 돼요. 실마리는 어느 칸에나 있을 수 있어요. 메모로 풀고 나서 건너세요.",
	RetryHint:  "걷힌 안개는 그대로",
	Hint:       "힌트",
	HintMore:   "이유",
	Offer:      "단단한 쪽을 적어 뒀어요. 막히면 힌트를 눌러요.",
	Slip:       "아는 칸이라 기록은 그대로예요.",
	Wrong:      around("", "번 칸의 메모가 틀렸어요."),
	Confirmed:  "메모가 모두 맞아요. 그대로 건너세요.",
	NoPencil:   "메모는 1번 칸부터 칸마다 U, D, . 가운데 하나여야 합니다.",

	HowTo:       "단서 읽는 법",
	Primer:      "여섯 가지 단서",
	NewSigns:    "처음 보는 단서",
	Begin:       "풀어 볼게요",
	MemoLesson:  "칸을 누르면 메모가 되고, 단서를 누르면 뜻이 나와요. 다 풀면 위·아래 버튼으로 건너요.",
	MarksLesson: "힌트는 볼 단서를, 한 번 더 누르면 이유를 알려 줘요. 스스로 풀면 🟩, 힌트는 🟨, 추락은 🟥예요.",

	Review:   around("", "단계 풀이"),
	Previous: "이전",
	Next:     "다음",

	Why: koreanReasons,
	Race: FogRace{
		Grade:        "난이도",
		Ranking:      koreanRanking,
		EarlyRanking: "순위는 멀리 간 순, 그다음 🟥가 적은 순, 그다음 🟨가 적은 순, 그다음 빠른 순이에요.",
		FarSide:      "도착",
		Minutes:      around("", "분"),
		Across:       "안개를 벗어났어요!",
		PlacesLater:  "순위는 모두 끝난 뒤에 나와요.",
		Extend:       around("", "분 더 주기"),
		Learn:        "단서 배우기",
		NextSign:     "다음 단서",
		Review:       "함께 풀어 보기",
		ReviewThere:  "큰 화면에서 함께 풀어 보기",
		Where:        "어디서 떨어졌을까요?",
		MostFalls:    "최다 추락",
		NextLine:     "다음 줄",
		Ask:          "어느 단서로 어느 칸을 알 수 있을까요?",
		Fell:         around("여기서 추락 ", "회"),
	},
}

var englishStops = Stops{
	Title: "Marks",
	Marks: []string{"Solved", "Hinted", "Fell", "Not yet"},
	Part:  around("Part ", ""),
	Stop:  around("Stop ", ""),
	Spans: []string{"Approach", "Main span"},
	Lifted: func(from, to int) string {
		return fmt.Sprintf("The fog lifts from columns %d to %d.", from, to)
	},

	Signs: "Signs",
	Range: "–",
	Kinds: []SignKind{
		{"Count", "Exactly this many of its columns are up.", func(columns, _ string, uppers int) string {
			return fmt.Sprintf("Of %s, exactly %s up.", columns, plural(uppers, "is", "are"))
		}},
		{"Zigzag", "You change sides this often as you walk its columns.", func(columns, _ string, changes int) string {
			return fmt.Sprintf("Along %s, you change sides exactly %s.", columns, plural(changes, "time", "times"))
		}},
		{"Pair", "= joins neighbours on the same side, ≠ on different sides.", func(columns, _ string, differ int) string {
			return columns + " are on " + [...]string{"the same side.", "different sides."}[differ]
		}},
		{"Beam", "Its ups lie side by side, somewhere on the rail. The rest of the rail is down.", func(columns, _ string, uppers int) string {
			return fmt.Sprintf("Somewhere in %s, %d ups lie side by side. The rest are down.", columns, uppers)
		}},
		{"Truss", "Along the lattice, never three alike in a row.", func(columns, _ string, _ int) string {
			return "In " + columns + ", never three alike in a row."
		}},
		{"Scale", "The filled pan has more ups. A column between the pans does not count.", func(heavy, light string, _ int) string {
			return heavy + " has more ups than " + light + "."
		}},
	},
	Pans:    []string{"fewer", "more"},
	Met:     "Satisfied.",
	Broken:  "Broken.",
	Telling: "The hint points at this sign.",

	Memo:     "Pencil",
	MemoKeys: "Left and right arrows choose a column, up and down mark it. Z undoes. Marks never step.",
	Cell:     "Column {column} mark: {mark}",
	HeldCell: "Column {column}: {mark}, known",
	Blank:    "blank",
	Undo:     "Undo",
	Clear:    "Clear",
	Undone:   "Undone.",
	Cleared:  "Marks cleared.",

	NoGuessing: "No need to guess. The way in may lie at any column: pencil it out, then walk.",
	RetryHint:  "Fog stays lifted",
	Hint:       "Hint",
	HintMore:   "Why?",
	Offer:      "That column is inked in now. Stuck? Press Hint.",
	Slip:       "You knew that one. Your marks stay.",
	Wrong:      around("Your mark on column ", " is wrong."),
	Confirmed:  "Your marks are all right. Walk them.",
	NoPencil:   "Marks must be U, D or . for each column, from the first.",

	HowTo:       "How to read the signs",
	Primer:      "The six signs",
	NewSigns:    "New to you",
	Begin:       "Let me try",
	MemoLesson:  "Tap a cell to pencil it, and a sign to read it. Then walk with Up and Down.",
	MarksLesson: "Hint lights the signs to look at, and a second press says why. Unaided is 🟩, a hint 🟨, a fall 🟥.",

	Review:   around("Part ", ", explained"),
	Previous: "Back",
	Next:     "Next",

	Why: englishReasons,
	Race: FogRace{
		Grade:        "Grade",
		Ranking:      englishRanking,
		EarlyRanking: "The farthest wins, then fewest 🟥, then fewest 🟨, then time.",
		FarSide:      "Across",
		Minutes:      around("", " min"),
		Across:       "Out of the fog!",
		PlacesLater:  "Places come when everyone is done.",
		Extend:       around("Add ", " min"),
		Learn:        "Learn the signs",
		NextSign:     "Next sign",
		Review:       "Review",
		ReviewThere:  "Review on the big screen",
		Where:        "Where did we fall?",
		MostFalls:    "Most falls",
		NextLine:     "Next line",
		Ask:          "Which signs decide a column, and which column?",
		Fell:         func(falls int) string { return plural(falls, "fall", "falls") + " here" },
	},
}

// Reasons words the steps of the puzzle's chain. The page draws each {sign} and {cases}.
// The slices are in the order of the puzzle's subjects, bounds and reasons.
type Reasons struct {
	Comma, And, Or string
	So             string // Opens each line after the first.

	LookAlone func(signs string) string
	Look      []func(signs, columns string) string // For ups, changes, and two columns.

	Facts    []func(columns string, bound, value int) string
	Decides  []string
	BeamAt   func(places string) string
	BeamIn   func(columns string) string
	Suppose  []func(column string) string // Down, then up.
	Leaves   func(columns string) string
	Conclude func(ups, downs Named) string
}

// Named is some columns, in words.
type Named struct {
	Words string
	Count int
}

func present(words ...string) (kept []string) {
	for _, word := range words {
		if word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}

// then is empty if there are no columns.
func (n Named) then(ending string) string {
	if n.Count == 0 {
		return ""
	}
	return n.Words + ending
}

var koreanReasons = Reasons{
	Comma: ", ", And: ", ", Or: " 또는 ", So: "그러면 ",
	LookAlone: func(signs string) string { return signs + " 하나와 이미 아는 칸을 보세요." },
	Look: []func(string, string) string{
		func(signs, columns string) string {
			return signs + " 함께 보세요. " + columns + "번에 위는 몇 칸일 수 있을까요?"
		},
		func(signs, columns string) string {
			return signs + " 함께 보세요. " + columns + "번에서 몇 번 바뀔 수 있을까요?"
		},
		func(signs, columns string) string {
			return signs + " 함께 보세요. " + columns + "번은 같은 쪽일까요, 다른 쪽일까요?"
		},
	},
	Facts: []func(string, int, int) string{
		func(columns string, bound, value int) string {
			return fmt.Sprintf("{sign} 때문에 %s번 중 위는 "+[...]string{"딱 %d칸이에요.", "적어도 %d칸이에요.", "많아야 %d칸이에요."}[bound], columns, value)
		},
		func(columns string, bound, value int) string {
			return fmt.Sprintf("{sign} 때문에 %s번에서 %s %d회 바뀌어요.", columns, [...]string{"딱", "적어도", "많아야"}[bound], value)
		},
		func(columns string, _, _ int) string {
			return "{sign} 때문에 " + columns + "번은 같은 쪽이에요."
		},
		func(columns string, _, _ int) string {
			return "{sign} 때문에 " + columns + "번 중 하나만 위예요."
		},
	},
	Decides: []string{
		"{sign}의 위가 다 찼어요.",
		"{sign}의 남은 칸이 모두 필요해요.",
		"{sign}의 한 칸을 알아요.",
		"{sign}의 횟수가 짝수라 양 끝은 같은 쪽이에요.",
		"{sign}의 횟수가 홀수라 양 끝은 다른 쪽이에요.",
		"{sign}에서는 바꿀 수 있는 곳마다 바꿔야 해요.",
		"{sign}에서는 더 바꿀 여유가 없어요.",
		"{sign}에서 셋이 이어지지 않게 놓는 길은 정해져 있어요.",
		"{sign}에서 같은 쪽이 셋 이어지면 안 돼요.",
		"{sign}의 ‘많음’ 쪽이 앞서려면 여유가 없어요.",
		"{sign}에서 그 둘은 비기니 나머지 칸으로 기울어야 해요.",
		"{sign}에서 그 위는 ‘많음’ 쪽에 있어야 해요.",
		"{sign}에는 그 둘이 모두 위일 자리가 없어요.",
		"{sign}에는 그 둘이 모두 아래일 여유가 없어요.",
		"{sign}에 어긋나요.",
	},
	BeamAt: func(places string) string { return "{sign}의 자리는 " + places + "번뿐이에요." },
	BeamIn: func(columns string) string { return "{sign}의 자리는 " + columns + "번 안에만 있어요." },
	Suppose: []func(string) string{
		func(column string) string { return column + "번이 아래라고 해 봐요." },
		func(column string) string { return column + "번이 위라고 해 봐요." },
	},
	Leaves: func(columns string) string { return "{sign}에 맞는 " + columns + "번은 {cases}뿐이에요." },
	Conclude: func(ups, downs Named) string {
		return "그래서 " + strings.Join(present(ups.then("번은 위"), downs.then("번은 아래")), ", ") + "예요."
	},
}

var englishBounds = [...]string{"exactly", "at least", "at most"}

var englishReasons = Reasons{
	Comma: ", ", And: " and ", Or: " or ", So: "so ",
	LookAlone: func(signs string) string { return "Look at " + signs + " and the columns that you know." },
	Look: []func(string, string) string{
		func(signs, columns string) string {
			return "Look at " + signs + ". How many of " + columns + " can be up?"
		},
		func(signs, columns string) string {
			return "Look at " + signs + ". How many changes can " + columns + " have?"
		},
		func(signs, columns string) string {
			return "Look at " + signs + ". Are " + columns + " alike, or different?"
		},
	},
	Facts: []func(string, int, int) string{
		func(columns string, bound, value int) string {
			return fmt.Sprintf("{sign} puts %s %d of %s up,", englishBounds[bound], value, columns)
		},
		func(columns string, bound, value int) string {
			return fmt.Sprintf("{sign} makes %s %s in %s,", englishBounds[bound], plural(value, "change", "changes"), columns)
		},
		func(columns string, _, _ int) string { return "{sign} puts " + columns + " on the same side," },
		func(columns string, _, _ int) string { return "{sign} puts just one of " + columns + " up," },
	},
	Decides: []string{
		"{sign} has all its ups:",
		"{sign} needs all its other columns:",
		"{sign} has one column known:",
		"{sign} is even, and ends on the side it began:",
		"{sign} is odd, and ends on the other side:",
		"{sign} needs every change it can get:",
		"{sign} has no change to spare:",
		"{sign} must spread them to break every three:",
		"{sign} forbids a third in a row:",
		"{sign} can only just tip the right way:",
		"they cancel, and the other columns must tip {sign}:",
		"{sign} needs that up in its filled pan:",
		"{sign} has no room for both to be up:",
		"{sign} cannot do with both down:",
		"{sign} would break:",
	},
	BeamAt: func(places string) string { return "{sign} can lie only at " + places + ":" },
	BeamIn: func(columns string) string { return "{sign} can lie only within " + columns + ":" },
	Suppose: []func(string) string{
		func(column string) string { return "Say " + column + " were down," },
		func(column string) string { return "Say " + column + " were up," },
	},
	Leaves: func(columns string) string { return "{sign} would leave only {cases} for " + columns + "," },
	Conclude: func(ups, downs Named) string {
		return strings.Join(present(ups.then(pluralWord(ups.Count, " is up", " are up")), downs.then(pluralWord(downs.Count, " is down", " are down"))), "; ") + "."
	},
}
