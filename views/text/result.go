package text

import "strconv"

// Share is what a player sends to friends, and the ways to send it.
type Share struct {
	Title, Copy, Sheet      string
	Copied, Selected        string
	OnlyHere, CopiedForHere string
	Crossed, GaveUp         func(length, attempts int) string
}

var koreanShare = Share{
	Title:         "결과 공유",
	Copy:          "복사",
	Sheet:         "공유",
	OnlyHere:      "링크는 이 컴퓨터에서만 열려요.",
	CopiedForHere: "복사했어요. 이 링크는 다른 기기에서는 열리지 않아요.",
	Copied:        "복사했어요. 원하는 곳에 붙여넣으세요.",
	Selected:      "자동으로 복사하지 못했어요. 선택된 글을 직접 복사해주세요.",
	Crossed: func(length, attempts int) string {
		return strconv.Itoa(length) + "칸, " + strconv.Itoa(attempts) + "번 만에 성공"
	},
	GaveUp: func(length, attempts int) string {
		return strconv.Itoa(length) + "칸, " + strconv.Itoa(attempts) + "번째 시도에서 포기"
	},
}

var englishShare = Share{
	Title:         "Share result",
	Copy:          "Copy",
	Sheet:         "Share",
	OnlyHere:      "Links work only on this computer.",
	CopiedForHere: "Copied. This link won’t open on another device.",
	Copied:        "Copied. Paste it anywhere.",
	Selected:      "Couldn’t copy automatically. The text is selected for you to copy.",
	Crossed: func(length, attempts int) string {
		return "Crossed " + strconv.Itoa(length) + " columns on attempt " + strconv.Itoa(attempts)
	},
	GaveUp: func(length, attempts int) string {
		return "Gave up on " + strconv.Itoa(length) + " columns at attempt " + strconv.Itoa(attempts)
	},
}

// Result is the end of a game.
type Result struct {
	Title, Outcome, Attempts string
	Success, Failure, Cheer  string
	Again, OtherLength       string
	PerfectMemory, NoSlips   string
}

var koreanResult = Result{
	Title:         "최종 게임 결과",
	Outcome:       "게임 성공 여부:",
	Attempts:      "총 시도한 횟수:",
	Success:       "성공",
	Failure:       "실패",
	Cheer:         "감 잡았다!",
	Again:         "다시 하기",
	OtherLength:   "다른 길이로",
	PerfectMemory: "완벽한 기억!",
	NoSlips:       "한 번도 깜빡하지 않았어요.",
}

var englishResult = Result{
	Title:         "Final result",
	Outcome:       "Outcome:",
	Attempts:      "Total attempts:",
	Success:       "Success",
	Failure:       "Failure",
	Cheer:         "Sweet!",
	Again:         "Play again",
	OtherLength:   "Change length",
	PerfectMemory: "Perfect memory!",
	NoSlips:       "Not a single slip.",
}
