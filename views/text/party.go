package text

// Party is several players passing one device.
type Party struct {
	Title, Hint, Intro         string
	Ask, NamesHint, Shuffle    string
	Turn                       Counter
	Next, Wins                 func(name string) string
	NoWinner, StepsHint        string
	Rank, Name                 string
	Steps, Falls, Slips        string
	Rematch, Change            string
	QuitWarning                string
	OwnPhones, ToRooms         string
	Order, Correct, NextPlays  string
	Found, AsRead, ReadAs      func(players int) string
	HandOver, Buys             func(name string) string
	NoTurn, NoSlips, OnlyOther string
	MostSlips                  func(slips int) string
	LotOfAll                   func(players int) string
	LotOfTied, LotOfRest       func(players int) string
	OurLuck, SeeLuck           string
	PressToCorrect, OpenRoom   string
	NameAt                     func(seat int) string
	Remove                     func(name string) string

	// Deprecated: The last place no longer pays. See MostSlips.
	CameLast string
}

var koreanParty = Party{
	Title:     "여럿이 하기",
	Hint:      "친구들과 함께",
	Intro:     "폰 하나를 돌려 가며 해요. 떨어지면 같은 다리가 다음 사람에게 넘어가요. 끝까지 건넌 사람이 이겨요. 커피는 기억 실수가 가장 많은 사람이 사요.",
	Ask:       "참가자의 이름을 입력해주세요.",
	NamesHint: "2~16명, 이름은 20자까지. 줄바꿈이나 쉼표로 나눠요. 명단을 그대로 붙여넣어도 돼요.",
	Shuffle:   "순서 섞기",
	Turn:      Counter{After: " 차례"},
	Next:      func(name string) string { return "다음 차례: " + name },
	Wins:      func(name string) string { return name + " 우승!" },
	NoWinner:  "아무도 건너지 못했어요.",
	StepsHint: "걸음은 한 차례에 가장 멀리 간 칸 수예요.",
	Rank:      "순위",
	Name:      "이름",
	Steps:     "걸음",
	Falls:     "추락",
	Slips:     "실수",
	Rematch:   "한 판 더",
	Change:    "참가자 바꾸기",

	QuitWarning: "종료하면 모두의 게임이 끝나요.",
	OwnPhones:   "각자 폰으로 하거나 16명이 넘는다면",
	ToRooms:     "실시간 방을 열어보세요.",
	Order:       "순서",
	Correct:     "명단 다시 쓰기",
	NextPlays:   "다음 사람이 건너요",
	Found:       around("입력한 이름은 ", "명입니다."),
	AsRead:      around("", "명으로 읽었어요."),
	ReadAs:      around("이렇게 ", "명으로 시작하기"),
	HandOver:    func(name string) string { return name + " 님에게 넘겨주세요." },
	Buys:        func(name string) string { return "커피는 " + name + " 님이 사요!" },
	NoTurn:      "차례가 오지 않음",
	CameLast:    "차례가 왔던 사람 중 꼴찌예요.",
	OnlyOther:   "우승자 말고는 한 명뿐이에요.",
	LotOfTied:   around("기억 실수가 가장 많은 ", "명 중에서 제비를 뽑았어요."),
	LotOfRest:   around("우승자를 뺀 나머지 ", "명 중에서 제비를 뽑았어요."),
	LotOfAll:    around("", "명 전원 중에서 제비를 뽑았어요."),
	NoSlips:     "아무도 기억 실수를 하지 않았어요.",
	MostSlips:   around("기억 실수가 ", "번으로 가장 많아요."),
	OurLuck:     "우리 운",
	SeeLuck:     "우리 운은 어땠을까요?",

	PressToCorrect: "이름을 누르면 고칠 수 있어요.",
	OpenRoom:       "실시간 방 열기",
	NameAt:         around("", "번째 참가자의 이름"),
	Remove:         func(name string) string { return name + " 빼기" },
}

var englishParty = Party{
	Title:     "Party",
	Hint:      "With friends",
	Intro:     "One phone, passed around. Each fall hands the same bridge to the next player. Whoever crosses wins. Whoever has the most memory slips buys the coffee.",
	Ask:       "Enter the players’ names.",
	NamesHint: "2 to 16 names of up to 20 characters, on separate lines or with commas. A pasted list is fine.",
	Shuffle:   "Shuffle the order",
	Turn:      Counter{Before: "Now playing: "},
	Next:      func(name string) string { return "Next: " + name },
	Wins:      func(name string) string { return name + " wins!" },
	NoWinner:  "No one made it across.",
	StepsHint: "Steps are the farthest a player got in one turn.",
	Rank:      "Rank",
	Name:      "Name",
	Steps:     "Steps",
	Falls:     "Falls",
	Slips:     "Slips",
	Rematch:   "Rematch",
	Change:    "Change players",

	QuitWarning: "Quitting ends the game for everyone.",
	OwnPhones:   "On your own phones, or more than 16?",
	ToRooms:     "Open a live room.",
	Order:       "Turn order",
	Correct:     "Edit the list",
	NextPlays:   "Next player",
	Found:       around("This list has ", " names."),
	AsRead:      func(players int) string { return "Read as " + plural(players, "player.", "players.") },
	ReadAs:      around("Start with these ", " instead"),
	HandOver:    func(name string) string { return "Hand over to " + name + "." },
	Buys:        func(name string) string { return name + " buys the coffee!" },
	NoTurn:      "Had no turn",
	CameLast:    "Last of those who played.",
	OnlyOther:   "There is no one else but the winner.",
	LotOfTied:   around("Drawn by lot from the ", " who tied for the most memory slips."),
	LotOfRest:   around("Drawn by lot from the ", " who did not win."),
	LotOfAll:    around("Drawn by lot from all ", "."),
	NoSlips:     "No one slipped.",
	MostSlips:   around("The most memory slips: ", "."),
	OurLuck:     "Us",
	SeeLuck:     "How lucky were we?",

	PressToCorrect: "Press a name to correct it.",
	OpenRoom:       "Open a live room",
	NameAt:         around("Name of player ", ""),
	Remove:         func(name string) string { return "Remove " + name },
}
