package text

import "strconv"

// Luck splits a result into luck and memory.
type Luck struct {
	Unlucky, Slips, Crossing string
	Good, Average, Bad, Mine string
	Perfect                  func(attempts int) string
	Worse                    func(percent string) string
	Axis, Chart              func(length int) string
}

var koreanLuck = Luck{
	Unlucky:  "운이 없던 첫 선택",
	Slips:    "깜빡한 기억",
	Crossing: "끝까지 건넘",
	Good:     "운이 좋았어요",
	Average:  "운은 딱 평균이었어요",
	Bad:      "운이 따르지 않았어요",
	Mine:     "내 운",
	Perfect:  around("기억이 완벽했다면 ", "번 만에 건넜을 거예요."),
	Worse:    func(percent string) string { return "이보다 운이 나쁠 확률은 " + percent + "%예요." },
	Axis:     around("기억이 완벽한 사람의 시도 횟수 (", "칸)"),
	Chart: func(length int) string {
		return "기억이 완벽하면 1번부터 " + strconv.Itoa(length+1) + "번까지 걸리고, 가운데가 가장 흔합니다."
	},
}

var englishLuck = Luck{
	Unlucky:  "Unlucky guesses",
	Slips:    "Memory slips",
	Crossing: "Made it across",
	Good:     "Luck was on your side",
	Average:  "Your luck was average",
	Bad:      "Luck was against you",
	Mine:     "You",
	Perfect:  around("A perfect memory crosses on attempt ", "."),
	Worse:    func(percent string) string { return "The chance of worse luck is " + percent + "%." },
	Axis:     around("Attempts with a perfect memory (", " columns)"),
	Chart: func(length int) string {
		return "A perfect memory needs 1 to " + strconv.Itoa(length+1) + " attempts, most often the middle number."
	},
}
