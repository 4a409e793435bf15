package text

import "fmt"

// Menu is the list of modes, and the links that lead back to a game.
type Menu struct {
	Title, Here, Playing, Kept string
	Solo, SoloHint             string
	RoomHint, PartyHint        string
	Alone, Together            string
	Join, Host                 string
	Challenges                 string
	MoreChallenges             func(count int) string
	Streak                     func(days int) string
	Progress                   func(position, length, attempt int) string
	Resume, Back               ByMode
}

// ByMode is one sentence for each way to play.
type ByMode struct {
	Free, Daily, Fog, Challenge, Party, Room string
}

var koreanMenu = Menu{
	Title:          "게임 모드",
	Here:           "지금 여기",
	Playing:        "진행 중",
	Kept:           "모드를 바꿔도 하던 게임은 그대로예요.",
	Solo:           "혼자 하기",
	SoloHint:       "3~20칸",
	RoomHint:       "각자 폰으로 함께",
	PartyHint:      "폰 하나로 돌아가며",
	Alone:          "혼자서",
	Together:       "함께",
	Join:           "코드 입장",
	Host:           "방 만들기",
	Challenges:     "하던 도전",
	MoreChallenges: around("하던 도전 ", "개 더 보기"),
	Streak:         around("", "일 연속"),
	Progress: func(position, length, attempt int) string {
		return fmt.Sprintf("%d / %d칸 · %d번째 시도", position, length, attempt)
	},
	Resume: ByMode{
		Free:      "혼자 하던 게임 이어서 하기",
		Daily:     "지난 다리 이어서 하기",
		Fog:       "하던 안개 다리 이어서 하기",
		Challenge: "하던 도전 이어서 하기",
		Party:     "여럿이 하던 게임 이어서 하기",
		Room:      "실시간 방에서 이어서 하기",
	},
	Back: ByMode{
		Free:      "혼자 건너러 가기",
		Daily:     "오늘의 다리로 돌아가기",
		Fog:       "안개 다리로 돌아가기",
		Challenge: "도전장으로 돌아가기",
		Party:     "여럿이 하기로 돌아가기",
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
	RoomHint:       "On your own phones",
	PartyHint:      "Pass one phone around",
	Alone:          "Alone",
	Together:       "Together",
	Join:           "Join",
	Host:           "Host",
	Challenges:     "Challenges in progress",
	MoreChallenges: func(count int) string { return plural(count, "more challenge", "more challenges") },
	Streak:         around("", "-day streak"),
	Progress: func(position, length, attempt int) string {
		return fmt.Sprintf("%d / %d · attempt %d", position, length, attempt)
	},
	Resume: ByMode{
		Free:      "Resume your solo game",
		Daily:     "Resume the earlier bridge",
		Fog:       "Resume that bridge",
		Challenge: "Resume that challenge",
		Party:     "Resume the party",
		Room:      "Resume in the room",
	},
	Back: ByMode{
		Free:      "Play solo",
		Daily:     "Back to the daily bridge",
		Fog:       "Back to the fog bridge",
		Challenge: "Back to the challenge",
		Party:     "Back to the party",
		Room:      "Back to the room",
	},
}
