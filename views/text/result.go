package text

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
