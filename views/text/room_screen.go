package text

import "fmt"

// Screen is what only a room's big screen says.
type Screen struct {
	Offstage               func(racers int) string
	Missed, Closed, Replay string
	FindYourself, Arrived  string

	Chance, FirstSteps, Paths string
	Share                     func(steps, held int, percent string) string
	StepsAxis                 string
	Held, Fell                string
	Predict, Theory           string
	ShowTheory, HideTheory    string
	Runs                      func(runs int) string
	Expected                  func(each string) string
}

var koreanScreen = Screen{
	Offstage:     around("", "명은 레인 밖"),
	Missed:       "고르지 않음",
	Closed:       "선택 끝! 어느 쪽이 깨질까?",
	Replay:       "아무도 고르지 않아서 이 칸을 다시 해요.",
	Arrived:      "도착",
	FindYourself: "내 번호는 휴대폰에 있어요",

	Chance:     "확률 살펴보기",
	FirstSteps: "처음 밟은 칸이 버틴 비율",
	Paths:      "처음 세 칸의 여덟 갈래 길",
	Share: func(steps, held int, percent string) string {
		return fmt.Sprintf("%d번 중 %d번 버팀 = %s", steps, held, percent)
	},
	StepsAxis:  "처음 밟은 횟수",
	Held:       "버팀",
	Fell:       "깨짐",
	Predict:    "더 많이 밟으면 비율은 어디로 갈까요? 어느 길이 가장 흔할까요?",
	Theory:     "칸마다 ½이라 비율은 ½에 가까워지고, 여덟 길은 모두 ½ × ½ × ½ = ⅛이에요.",
	ShowTheory: "이론 보기",
	HideTheory: "이론 가리기",
	Runs:       around("달린 횟수 ", "번"),
	Expected:   func(each string) string { return "이론값: 길마다 " + each + "번" },
}

var englishScreen = Screen{
	Offstage:     around("", " more without a lane"),
	Missed:       "No pick",
	Closed:       "Picks are in. Which one breaks?",
	Replay:       "Nobody picked, so this column is played again.",
	Arrived:      "Across",
	FindYourself: "Your number is on your phone",

	Chance:     "Explore chance",
	FirstSteps: "First steps that held",
	Paths:      "Eight paths over three columns",
	Share: func(steps, held int, percent string) string {
		return fmt.Sprintf("%d of %d held = %s", held, steps, percent)
	},
	StepsAxis:  "First steps taken",
	Held:       "Held",
	Fell:       "Broke",
	Predict:    "Where will the share go with more steps? Which path is the likeliest?",
	Theory:     "Each column is ½, so the share settles toward ½, and every path is ½ × ½ × ½ = ⅛.",
	ShowTheory: "Show theory",
	HideTheory: "Hide theory",
	Runs:       func(runs int) string { return plural(runs, "run", "runs") },
	Expected:   func(each string) string { return "Theory: " + each + " on each" },
}
