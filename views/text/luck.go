package text

import (
	"fmt"
	"strconv"
)

// Luck splits a result into luck and memory.
type Luck struct {
	Unlucky, Slips, Crossing string
	WrongSteps               string // In place of Unlucky, on a bridge with clues.
	Good, Average, Bad, Mine string
	Perfect                  func(attempts int) string
	Axis, Chart              func(length int) string
	// Each takes how many players in 100 have worse luck.
	Luckier, Midway func(worse int) string
	Unluckiest      string
}

var koreanLuck = Luck{
	Unlucky:    "운 나쁜 추락",
	WrongSteps: "틀린 걸음",
	Slips:      "기억 실수",
	Crossing:   "완주",
	Good:       "운이 좋았어요",
	Average:    "운은 보통이었어요",
	Bad:        "운이 따르지 않았어요",
	Mine:       "내 운",
	Luckier:    around("100명 중 ", "명보다 운이 좋았어요."),
	Midway: func(worse int) string {
		return fmt.Sprintf("100명 중 %d명보다 운이 좋았고, %[1]d명보다는 나빴어요.", worse)
	},
	Unluckiest: "이보다 운이 나쁜 사람은 100명 중 1명도 안 돼요.",
	Perfect:    around("기억이 완벽했다면 ", "번 만에 건넜을 거예요."),
	Axis:       around("기억이 완벽한 사람의 시도 횟수 (", "칸)"),
	Chart: func(length int) string {
		return "기억이 완벽하면 1번부터 " + strconv.Itoa(length+1) + "번까지 걸리고, 가운데가 가장 흔해요."
	},
}

var englishLuck = Luck{
	Unlucky:    "Unlucky falls",
	WrongSteps: "Wrong steps",
	Slips:      "Memory slips",
	Crossing:   "Made it across",
	Good:       "Luck was on your side",
	Average:    "Your luck was average",
	Bad:        "Luck was against you",
	Mine:       "You",
	Luckier:    around("Luckier than ", " in 100 players."),
	Midway: func(worse int) string {
		return fmt.Sprintf("Luckier than %d in 100 players, and less lucky than %[1]d.", worse)
	},
	Unluckiest: "Fewer than 1 in 100 players have worse luck.",
	Perfect:    around("With no slips, you’d have crossed on attempt ", "."),
	Axis:       around("Attempts with perfect memory (", " columns)"),
	Chart: func(length int) string {
		return "With perfect memory it takes 1 to " + strconv.Itoa(length+1) + " attempts, most often the middle number."
	},
}
