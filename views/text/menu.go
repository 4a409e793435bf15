package text

import "fmt"

// Menu is the list of modes, and the links that lead back to a game.
type Menu struct {
	Title, Here, Playing, Kept string
	Solo, SoloHint             string
	RoomHint, PartyHint        string
	Alone, Together            string
	PuzzleHint                 string
	DrawHint, DrawUses         string // The menu is on a class's screens too, so only the home page names coffee.
	Challenges                 string
	MoreChallenges             func(count int) string
	Streak                     func(days int) string
	Progress                   func(position, length, attempt int) string
	Resume, Back               ByMode
}

// ByMode is one sentence for each way to play.
type ByMode struct {
	Free, Daily, Challenge, Draw, Party, Room string
}

var koreanMenu = Menu{
	Title:          "게임 모드",
	Here:           "지금 여기",
	Playing:        "진행 중",
	Kept:           "모드를 바꿔도 하던 게임은 그대로예요.",
	Solo:           "혼자 하기",
	SoloHint:       "3~20칸",
	RoomHint:       "각자 폰으로 동시에 겨뤄요",
	PartyHint:      "한 대를 돌려 가며 겨뤄요",
	Alone:          "혼자서",
	Together:       "함께",
	PuzzleHint:     "하루 한 판, 단서를 읽고 건너요",
	DrawHint:       "이름만 넣으면 당첨자·순서·팀",
	DrawUses:       "이름만 넣으면 커피 내기·경품·순서·팀",
	Challenges:     "하던 도전",
	MoreChallenges: around("하던 도전 ", "개 더 보기"),
	Streak:         around("", "일 연속"),
	Progress: func(position, length, attempt int) string {
		return fmt.Sprintf("%d / %d칸 · %d번째 시도", position, length, attempt)
	},
	Resume: ByMode{
		Free:      "혼자 하던 게임 이어서 하기",
		Daily:     "하던 퍼즐 이어서 하기",
		Challenge: "하던 도전 이어서 하기",
		Draw:      "하던 뽑기 이어서 하기",
		Party:     "같이 하던 게임 이어서 하기",
		Room:      "실시간 방에서 이어서 하기",
	},
	Back: ByMode{
		Free:      "혼자 건너러 가기",
		Daily:     "퍼즐로 돌아가기",
		Challenge: "도전장으로 돌아가기",
		Draw:      "뽑기로 돌아가기",
		Party:     "같이 하던 게임으로 돌아가기",
		Room:      "실시간 방으로 돌아가기",
	},
}

var englishMenu = Menu{
	Title:          "Modes",
	Here:           "You’re here",
	Playing:        "In progress",
	Kept:           "Switching keeps your games.",
	Solo:           "Solo",
	SoloHint:       "3 to 20 columns",
	RoomHint:       "Play at once, on your own phones",
	PartyHint:      "Take turns, passing one phone",
	Alone:          "Alone",
	Together:       "Together",
	PuzzleHint:     "One a day: read the signs, and cross",
	DrawHint:       "From names: winners, an order, teams",
	DrawUses:       "Names in: coffee, prizes, order, teams",
	Challenges:     "Challenges in progress",
	MoreChallenges: func(count int) string { return plural(count, "more challenge", "more challenges") },
	Streak:         around("", "-day streak"),
	Progress: func(position, length, attempt int) string {
		return fmt.Sprintf("%d / %d · attempt %d", position, length, attempt)
	},
	Resume: ByMode{
		Free:      "Resume your solo game",
		Daily:     "Resume that puzzle",
		Challenge: "Resume that challenge",
		Draw:      "Resume the draw",
		Party:     "Resume the party",
		Room:      "Resume in the room",
	},
	Back: ByMode{
		Free:      "Play solo",
		Daily:     "Back to the puzzle",
		Challenge: "Back to the challenge",
		Draw:      "Back to the draw",
		Party:     "Back to the party",
		Room:      "Back to the room",
	},
}
