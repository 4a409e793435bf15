package text

// Party is several players passing one device.
type Party struct {
	Title, Hint, Intro      string
	Ask, NamesHint, Shuffle string
	Turn                    Counter
	Next, Wins              func(name string) string
	NoWinner, StepsHint     string
	Rank, Name              string
	Steps, Falls, Slips     string
	Rematch, Change         string
	QuitWarning             string
}

var koreanParty = Party{
	Title:     "여럿이 하기",
	Hint:      "친구들과 함께",
	Intro:     "떨어지면 같은 다리가 다음 사람에게 넘어가요. 끝까지 건넌 사람이 이겨요. 커피는 누가 살까요?",
	Ask:       "참가자의 이름을 입력해주세요.",
	NamesHint: "2~16명, 이름은 20자까지. 줄바꿈이나 쉼표로 나눠요.",
	Shuffle:   "순서 섞기",
	Turn:      Counter{After: " 차례"},
	Next:      func(name string) string { return "다음 차례: " + name },
	Wins:      func(name string) string { return name + " 우승!" },
	NoWinner:  "아무도 건너지 못했어요",
	StepsHint: "걸음은 한 차례에 가장 멀리 간 칸 수예요.",
	Rank:      "순위",
	Name:      "이름",
	Steps:     "걸음",
	Falls:     "추락",
	Slips:     "깜빡",
	Rematch:   "한 판 더",
	Change:    "참가자 바꾸기",

	QuitWarning: "종료하면 모두의 게임이 끝나요.",
}

var englishParty = Party{
	Title:     "Party",
	Hint:      "With friends",
	Intro:     "Each fall hands the same bridge to the next player. Whoever crosses wins. Who is buying the coffee?",
	Ask:       "Enter the players’ names.",
	NamesHint: "2 to 16 names of up to 20 characters, on separate lines or with commas.",
	Shuffle:   "Shuffle the order",
	Turn:      Counter{Before: "Now playing: "},
	Next:      func(name string) string { return "Next: " + name },
	Wins:      func(name string) string { return name + " wins!" },
	NoWinner:  "No one made it across",
	StepsHint: "Steps are the farthest a player got in one turn.",
	Rank:      "Rank",
	Name:      "Name",
	Steps:     "Steps",
	Falls:     "Falls",
	Slips:     "Slips",
	Rematch:   "Rematch",
	Change:    "Change players",

	QuitWarning: "Quitting ends the game for everyone.",
}
