package text

// Round is a room's rounds and their results.
type Round struct {
	Race, RaceHint                     string
	Survival, SurvivalHint             string
	Coffee, CoffeeHint                 string
	RaceRule, SurvivalRule, CoffeeRule string
	Fog, FogHint, FogRule              string
	Draw, DrawHint, DrawRule           string
	SeveralCross                       func(places int) string
	LastWin, LastChosen                func(places int) string
	Last, EndsIn, TimeUp               string
	Number                             func(round int) string
	End, Next, Again                   string
	Lobby, CSV                         string

	GetReady, OwnBridge string
	Across              func(across, racers int) string
	Place               func(place int) string
	Farthest, Falls     string
	GaveUp, AskQuit     string
	StillRacing         string

	AskPick, Picking           string
	Picked                     func(picked, contenders int) string
	Column, Left               Counter
	UpperBroke, LowerBroke     string
	Fell, Remain, Spared       func(players int) string
	Placed, Eliminated         func(players int) string
	AllGoOn, NextColumn        string
	Held, Out, LetOff, StillIn string
	Seconds                    string

	Wins, Pays, SeveralWin, SeveralPay Counter
	ByLot, NoOne, EndedByHost          string

	Points                       func(points int) string
	NoPlace, NobodyMoved         string
	OwnSide, FindingsSide        string
	Overall, Total               string
	PerfectMemory, Luckiest      string
	OurLuck, Players, NoCrossers string
	Binomial, Unfinished, Races  func(int) string
	Mean                         func(mean string) string
}

var koreanRound = Round{
	Race:         "달리기",
	RaceHint:     "각자 다리에서",
	Survival:     "살아남기",
	SurvivalHint: "끝까지 남으면 우승",
	Draw:         "뽑기",
	DrawHint:     "건너면 뽑혀요",
	DrawRule:     "고를 것 없이 모두 다리에 올라요. 끝까지 건넌 사람이 뽑혀요.",
	SeveralCross: around("건넌 ", "명이 뽑혀요"),
	Coffee:       "커피 내기",
	CoffeeHint:   "끝까지 남으면 사요",
	RaceRule:     "각자 자기 다리를 건너요. 떨어지면 길을 기억해 처음부터 다시 가고, 먼저 건넌 순서로 점수를 받아요.",
	Fog:          "안개 달리기",
	FogHint:      "단서를 풀어요",
	FogRule:      "모두 같은 안개 다리를 풀어요. " + koreanRanking,
	LastWin:      around("끝까지 남은 ", "명 우승"),
	LastChosen:   around("끝까지 남은 ", "명이 걸려요"),
	Last:         "지난 라운드",
	EndsIn:       "끝나기까지",
	TimeUp:       "시간이 다 되어 끝났어요.",
	SurvivalRule: "한 다리에서 모두 동시에 골라요. 버틴 사람만 다음 칸으로 가요.",
	CoffeeRule:   "한 다리에서 모두 동시에 골라요. 버티면 빠지고, 끝까지 떨어진 사람이 사요.",
	Number:       around("", "라운드"),
	End:          "끝내기",
	Next:         "다음 라운드",
	Again:        "한 판 더",
	Lobby:        "대기실",
	CSV:          "CSV 받기",

	GetReady:    "준비하세요!",
	OwnBridge:   "다리는 사람마다 달라요.",
	Across:      fraction("%d/%d명 도착"),
	Place:       around("", "등"),
	Farthest:    "최고 기록",
	Falls:       "추락",
	AskQuit:     "그만두면 이번 라운드는 다시 뛸 수 없어요.",
	GaveUp:      "이번 라운드는 여기까지",
	StillRacing: "다른 사람들을 기다려요",

	AskPick:    "몰래 골라주세요.",
	Picking:    "위일까, 아래일까?",
	Picked:     fraction("%d/%d명 골랐어요"),
	Column:     Counter{After: "번째 칸"},
	Left:       Counter{After: "명 남았어요"},
	UpperBroke: "위가 깨졌어요!",
	LowerBroke: "아래가 깨졌어요!",
	Fell:       around("", "명 떨어졌어요"),
	Remain:     around("", "명 남았어요"),
	Spared:     around("", "명 빠져나갔어요"),
	Placed:     around("", "명 뽑혔어요"),
	Eliminated: around("", "명 탈락했어요"),
	AllGoOn:    "모두 같은 쪽이라 다시!",
	NextColumn: "다음까지",
	Held:       "버텼어요!",
	Out:        "떨어졌어요",
	LetOff:     "살았다! 커피는 면했어요",
	StillIn:    "떨어졌지만 기회가 남았어요",
	Seconds:    "초",

	Wins:        Counter{After: " 우승"},
	Pays:        Counter{After: " 당첨"},
	SeveralWin:  Counter{After: " 우승"},
	SeveralPay:  Counter{After: " 당첨"},
	ByLot:       "20칸까지 가려지지 않아 제비로 뽑았어요.",
	NoOne:       "아무도 뽑히지 않았어요",
	EndedByHost: "방장이 라운드를 끝냈어요.",

	Points:        around("+", "점"),
	NoPlace:       "이번 라운드는 뛰지 않았어요",
	NobodyMoved:   "아무도 출발하지 않았어요",
	OwnSide:       "내 결과",
	FindingsSide:  "특별상과 운",
	Overall:       "누적 순위",
	Total:         "합계",
	PerfectMemory: "완벽한 기억",
	Luckiest:      "최고의 행운",
	OurLuck:       "우리의 운",
	Players:       "건넌 횟수",
	NoCrossers:    "아직 끝까지 건넌 사람이 없어요",
	Binomial:      around("이항분포 B(", ", ½)"),
	Races:         around("", "판 합계"),
	Unfinished:    around("못 건넌 ", "번 제외"),
	Mean:          func(mean string) string { return "평균 " + mean },
}

var englishRound = Round{
	Race:         "Race",
	RaceHint:     "Own bridges",
	Survival:     "Survival",
	SurvivalHint: "Last one wins",
	Draw:         "Draw",
	DrawHint:     "Whoever crosses",
	DrawRule:     "Everyone runs onto the bridge, with nothing to choose. Whoever crosses is picked.",
	SeveralCross: around("The ", " who cross are picked"),
	Coffee:       "Coffee",
	CoffeeHint:   "Last one pays",
	RaceRule:     "Each crosses their own bridge. After a fall, remember the way and start again. The first across get the most points.",
	Fog:          "Fog race",
	FogHint:      "Wits win",
	FogRule:      "All solve the same fog bridge. " + englishRanking,
	LastWin:      around("Last ", " win"),
	LastChosen:   around("Last ", " are it"),
	Last:         "Last round",
	EndsIn:       "Ends in",
	TimeUp:       "Time ran out.",
	SurvivalRule: "Everyone picks at once, on one bridge. Only those whose panel holds go on.",
	CoffeeRule:   "Everyone picks at once. If your panel holds you’re safe, and the last to fall pays.",
	Number:       around("Round ", ""),
	End:          "End round",
	Next:         "Next round",
	Again:        "Again",
	Lobby:        "Lobby",
	CSV:          "Download CSV",

	GetReady:    "Get ready!",
	OwnBridge:   "Each has their own bridge.",
	Across:      fraction("%d/%d across"),
	Place:       around("#", ""),
	Farthest:    "Farthest",
	Falls:       "Falls",
	AskQuit:     "If you quit, you cannot run again in this round.",
	GaveUp:      "You’re out of this round",
	StillRacing: "Waiting for the others",

	AskPick:    "Pick in secret.",
	Picking:    "Up or down?",
	Picked:     fraction("%d/%d picked"),
	Column:     Counter{Before: "Column "},
	Left:       Counter{After: " left"},
	UpperBroke: "The upper panel broke!",
	LowerBroke: "The lower panel broke!",
	Fell:       around("", " fell"),
	Remain:     around("", " left"),
	Spared:     around("", " off the hook"),
	Placed:     around("", " chosen"),
	Eliminated: around("", " out"),
	AllGoOn:    "All picked alike: again!",
	NextColumn: "Next in",
	Held:       "Safe!",
	Out:        "You fell",
	LetOff:     "Phew! You’re not paying",
	StillIn:    "You fell, but you get another chance",
	Seconds:    " s",

	Wins:        Counter{After: " wins"},
	Pays:        Counter{After: " pays"},
	SeveralWin:  Counter{After: " win"},
	SeveralPay:  Counter{After: " pay"},
	ByLot:       "Undecided after 20 columns, so it was drawn by lot.",
	NoOne:       "No one was chosen",
	EndedByHost: "The host ended the round.",

	Points:        func(points int) string { return "+" + plural(points, "point", "points") },
	NoPlace:       "You didn’t run this round",
	NobodyMoved:   "No one set off",
	OwnSide:       "My result",
	FindingsSide:  "Awards and luck",
	Overall:       "Overall",
	Total:         "Total",
	PerfectMemory: "Perfect memory",
	Luckiest:      "Luckiest",
	OurLuck:       "Our luck",
	Players:       "Crossings",
	NoCrossers:    "No one has made it across yet",
	Binomial:      around("Binomial(", ", ½)"),
	Races:         around("", " races"),
	Unfinished:    around("Unfinished runs: ", ""),
	Mean:          func(mean string) string { return "Mean " + mean },
}
