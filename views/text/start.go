package text

// Start is the screen that asks for a length.
type Start struct {
	Welcome, Ask, Range, Submit string
	Short, Medium, Long         string
	Picture, Breaks, Holds      string
	Replaces, Modes             string
}

var koreanStart = Start{
	Welcome:  "다리 건너기 게임을 시작합니다.",
	Ask:      "다리의 길이를 입력해주세요.",
	Range:    "3~20칸",
	Submit:   "시작하기",
	Short:    "산책",
	Medium:   "모험",
	Long:     "극한",
	Picture:  "위아래 유리 중 하나는 단단하고(O) 하나는 깨집니다(X).",
	Breaks:   "하나는 깨져요",
	Holds:    "하나는 단단해요",
	Modes:    "다른 게임 모드",
	Replaces: "새로 시작하면 진행 중인 게임이 사라져요.",
}

var englishStart = Start{
	Welcome:  "Let’s cross the bridge.",
	Ask:      "Enter the length of the bridge.",
	Range:    "3–20",
	Submit:   "Start",
	Short:    "Stroll",
	Medium:   "Trek",
	Long:     "Epic",
	Picture:  "Of each two glass panels, one holds (O) and one breaks (X).",
	Breaks:   "One breaks",
	Holds:    "One holds",
	Modes:    "Other ways to play",
	Replaces: "Starting replaces your game in progress.",
}
