package text

// Party is several players passing one device.
type Party struct {
	Title, Hint, Intro        string
	Ask, NamesHint, Shuffle   string
	Turn                      Counter
	Next, Wins                func(name string) string
	NoWinner, StepsHint       string
	Rank, Name                string
	Steps, Falls, Slips       string
	Rematch, Change           string
	QuitWarning               string
	OwnPhones, ToRooms        string
	Order, Correct, NextPlays string
	Found, AsRead, ReadAs     func(players int) string
	HandOver                  func(name string) string
	NoTurn, Namesakes         string
	OurLuck, SeeLuck          string
	LeftOut                   string
	PressToCorrect            string
	NameAt                    func(seat int) string
	Remove                    func(name string) string
	Rule, Memory, MemoryHint  string
	BadRule, BadClock         string
	ToDraw, DrawTakesMore     string
	File                      File
}

// File is a party in single file.
type File struct {
	Title, Hint                  string
	LengthHint, Fitted           string
	AskClock, NoClock, Clock     string
	Fit, Heading                 func(length int) string
	Expected, ChanceOf           func(figure string) string
	Rules, Line                  string
	Runner, Leads, Out           Counter
	AskCommand, CommandKeys      string
	Send, SendHint               string
	Survive                      func(players int) string
	TimeUp, Number, Chance, Fate string
	FellAt                       func(column int) string
	Across, Stranded, ChanceHint string
}

var koreanParty = Party{
	Title:     "폰 하나로 같이",
	Hint:      "친구들과 함께",
	Intro:     "폰 하나나 화면 하나로 다 같이 건너요.",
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
	NoTurn:      "차례가 오지 않음",
	OurLuck:     "우리 운",
	SeeLuck:     "우리 운은 어땠을까요?",

	PressToCorrect: "이름을 누르면 고칠 수 있어요.",
	LeftOut:        "뺀 것을 누르면 다시 넣어요:",
	NameAt:         around("", "번째 참가자의 이름"),
	Remove:         func(name string) string { return name + " 빼기" },
	Namesakes:      "표시한 이름은 겹쳐요.",

	Rule:          "규칙",
	Memory:        "기억해서 건너기",
	MemoryHint:    "떨어지면 같은 다리가 다음 사람에게 넘어가요. 먼저 건넌 한 명이 이겨요.",
	BadRule:       "규칙은 memory 또는 file이어야 합니다.",
	BadClock:      "제한 시간은 0, 30, 60, 120, 300초 중 하나여야 합니다.",
	ToDraw:        "이 이름들로 뽑기",
	DrawTakesMore: "뽑기에는 더 많이 넣을 수 있습니다.",

	File: File{
		Title:       "한 줄로 건너기",
		Hint:        "번호를 뽑고 줄을 서요. 목숨은 하나, 앞사람이 길을 열면 뒷사람이 살아요.",
		LengthHint:  "한 줄로 건널 때 비워 두면, 절반쯤 살아남는 길이가 돼요.",
		Fitted:      "자동",
		AskClock:    "한 줄 전체의 제한 시간",
		NoClock:     "없음",
		Clock:       "남은 시간",
		Heading:     around("한 줄로 건너기 ", "칸"),
		Fit:         around("절반쯤 살아남게 ", "칸으로 바꾸기"),
		Expected:    func(figure string) string { return "평균 " + figure + "명 생존" },
		ChanceOf:    func(figure string) string { return "건널 확률 " + figure },
		Rules:       "목숨은 하나. 맨 앞사람만 고르고, 깨진 칸은 그대로 남아요.",
		Line:        "번호와 건널 확률",
		Runner:      Counter{After: "번 주자"},
		Leads:       Counter{After: " 차례"},
		Out:         Counter{After: " 탈락"},
		AskCommand:  "다음 사람이 앞장설 차례예요.",
		CommandKeys: "(출발: R, 종료: Q)",
		Send:        "다음 출발",
		SendHint:    "깨진 칸을 지나서",
		Survive:     around("", "명이 건넜어요!"),
		TimeUp:      "시간이 다 되어 끝났어요.",
		Number:      "번호",
		Chance:      "확률",
		Fate:        "결과",
		FellAt:      around("", "칸째 추락"),
		Across:      "생존",
		Stranded:    "못 건넘",
		ChanceHint:  "확률은 출발 전에 그 번호가 건널 확률이에요.",
	},
}

var englishParty = Party{
	Title:     "Party",
	Hint:      "With friends",
	Intro:     "Cross together, on one phone or one screen.",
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
	NoTurn:      "Had no turn",
	OurLuck:     "Us",
	SeeLuck:     "How lucky were we?",

	PressToCorrect: "Press a name to correct it.",
	LeftOut:        "Left out. Press to put back:",
	NameAt:         around("Name of player ", ""),
	Remove:         func(name string) string { return "Remove " + name },
	Namesakes:      "The marked names are alike.",

	Rule:          "Rule",
	Memory:        "From memory",
	MemoryHint:    "Each fall hands the same bridge to the next player. The first across wins.",
	BadRule:       "The rule must be memory or file.",
	BadClock:      "The time limit must be 0, 30, 60, 120 or 300 seconds.",
	ToDraw:        "Take to the draw",
	DrawTakesMore: "The draw takes more.",

	File: File{
		Title:       "Single file",
		Hint:        "Draw numbers and line up, with one life each. Those ahead find the way for the rest.",
		LengthHint:  "In single file, leave it blank for a bridge that about half survive.",
		Fitted:      "Auto",
		AskClock:    "Time limit for the whole file",
		NoClock:     "None",
		Clock:       "Time left",
		Heading:     around("Single file, ", " columns"),
		Fit:         around("Make it ", " columns: half survive"),
		Expected:    func(figure string) string { return "About " + figure + " survive" },
		ChanceOf:    func(figure string) string { return "Chance " + figure },
		Rules:       "One life each. Only the leader picks, and the holes stay open.",
		Line:        "The numbers, and each one’s chance of crossing",
		Runner:      Counter{Before: "Number "},
		Leads:       Counter{After: " leads"},
		Out:         Counter{After: " is out"},
		AskCommand:  "The next in line takes the lead.",
		CommandKeys: "(Go on: R, Quit: Q)",
		Send:        "Go on",
		SendHint:    "Past the hole",
		Survive:     around("", " made it across!"),
		TimeUp:      "Time ran out.",
		Number:      "No.",
		Chance:      "Chance",
		Fate:        "Outcome",
		FellAt:      around("Fell at ", ""),
		Across:      "Survived",
		Stranded:    "Stranded",
		ChanceHint:  "The chance is what each number had at the start.",
	},
}
