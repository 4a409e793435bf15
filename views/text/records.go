package text

import "fmt"

// Records is a player's history, and moving it between devices.
type Records struct {
	Empty             string
	Games, Crossings  string
	Streak, Longest   string
	Spread, Best      string
	Columns           func(length int) string
	Bar               func(attempts string, crossings int) string
	Move, Code, Paste string
	Import, Clear     string
	AskClear          string
	Clearing          func(current int) string
	Cancel            string

	PerfectMemory, Puzzles, AllSolved string
	FirstFalls                        string
	Guessing                          string
	Imported                          func(games int) string
	Cleared, Locked                   string
}

var koreanRecords = Records{
	Empty:     "아직 끝낸 게임이 없어요. 첫 다리를 건너 보세요.",
	Games:     "게임",
	Crossings: "완주",
	Streak:    "연속 성공 일수",
	Longest:   "최장 연속",
	Spread:    "몇 번 만에 건넜나",
	Best:      "길이별 최소 시도",
	Columns:   around("", "칸"),
	Bar: func(attempts string, crossings int) string {
		return fmt.Sprintf("%s번 만에 %d회.", attempts, crossings)
	},
	Move:     "다른 기기로 옮기기",
	Code:     "내 기록 코드",
	Paste:    "다른 기기의 기록 코드를 붙여넣어주세요. 이 기기의 기록과 합쳐져요.",
	Import:   "기록 가져오기",
	Clear:    "기록 지우기",
	AskClear: "기록을 지울까요?",
	Clearing: around("이 기기의 기록(", "게임)과 연속 일수, 달력이 모두 사라져요. 되돌릴 수 없어요."),
	Cancel:   "취소",

	PerfectMemory: "완벽한 기억",
	Puzzles:       "퍼즐",
	AllSolved:     "모두 해결",
	FirstFalls:    "새 칸에서 추락",
	Guessing:      "감으로 건넌 다리",
	Imported:      around("기록을 가져왔어요. 이제 모두 ", "게임이에요."),
	Cleared:       "기록을 지웠어요.",
	Locked:        "이 브라우저에는 지금 이 서버가 열 수 없는 기록도 있어요. 그대로 두었다가, 열리면 다시 합쳐요.",
}

var englishRecords = Records{
	Empty:     "No finished games yet. Go and cross your first bridge.",
	Games:     "Games",
	Crossings: "Crossings",
	Streak:    "Daily streak",
	Longest:   "Longest streak",
	Spread:    "Crossings by attempts",
	Best:      "Fewest attempts by length",
	Columns:   around("Length ", ""),
	Bar: func(attempts string, crossings int) string {
		return fmt.Sprintf("On attempt %s: %s.", attempts, plural(crossings, "crossing", "crossings"))
	},
	Move:     "Move to another device",
	Code:     "Your record code",
	Paste:    "Paste a record code from another device. It is added to the records here.",
	Import:   "Import records",
	Clear:    "Clear records",
	AskClear: "Clear your records?",
	Clearing: func(current int) string {
		return "All the records on this device (" + plural(current, "game", "games") + "), your streak and your calendar will be gone. This cannot be undone."
	},
	Cancel: "Cancel",

	PerfectMemory: "Perfect memory",
	Puzzles:       "Puzzles",
	AllSolved:     "All solved",
	FirstFalls:    "New-column falls",
	Guessing:      "Bridges without clues",
	Imported: func(games int) string {
		return "Records imported. You now have " + plural(games, "game", "games") + "."
	},
	Cleared: "Your records are cleared.",
	Locked:  "This browser also holds records that this server can’t open now. They are kept, and count again once they open.",
}
