package text

import "fmt"

// Records is a player's history, and moving it between devices.
type Records struct {
	Empty                string
	Games, Crossings     string
	Streak, Longest      string
	Spread, Best         string
	Columns              func(length int) string
	Bar                  func(attempts string, crossings int) string
	Move, Code, Paste    string
	Import, Clear        string
	AskReplace, AskClear string
	Replacing            func(current, incoming int) string
	Clearing             func(current int) string
	Replace, Cancel      string
}

var koreanRecords = Records{
	Empty:     "아직 끝낸 게임이 없어요. 첫 다리를 건너보세요.",
	Games:     "게임",
	Crossings: "성공",
	Streak:    "오늘의 다리 연속",
	Longest:   "최장 연속",
	Spread:    "몇 번 만에 건넜나",
	Best:      "길이별 최소 시도",
	Columns:   around("", "칸"),
	Bar: func(attempts string, crossings int) string {
		return fmt.Sprintf("%s번 만에 %d회.", attempts, crossings)
	},
	Move:       "다른 기기로 옮기기",
	Code:       "내 기록 코드",
	Paste:      "다른 기기의 기록 코드를 붙여넣어주세요.",
	Import:     "기록 가져오기",
	Clear:      "기록 지우기",
	AskReplace: "기록을 바꿀까요?",
	AskClear:   "기록을 지울까요?",
	Replacing: func(current, incoming int) string {
		return fmt.Sprintf("이 기기의 기록(%d게임)이 코드의 기록(%d게임)으로 바뀌어요. 되돌릴 수 없어요.", current, incoming)
	},
	Clearing: around("이 기기의 기록(", "게임)이 모두 사라져요. 되돌릴 수 없어요."),
	Replace:  "기록 바꾸기",
	Cancel:   "취소",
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
		return fmt.Sprintf("On attempt %s: %d.", attempts, crossings)
	},
	Move:       "Move to another device",
	Code:       "Your record code",
	Paste:      "Paste a record code from another device.",
	Import:     "Import records",
	Clear:      "Clear records",
	AskReplace: "Replace your records?",
	AskClear:   "Clear your records?",
	Replacing: func(current, incoming int) string {
		return fmt.Sprintf("The records on this device (games: %d) give way to the code’s (games: %d). This cannot be undone.", current, incoming)
	},
	Clearing: around("All the records on this device (games: ", ") will be gone. This cannot be undone."),
	Replace:  "Replace records",
	Cancel:   "Cancel",
}
