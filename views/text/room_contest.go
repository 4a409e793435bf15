package text

// Contest is what survival and coffee mean for one player, and why they ended as they did.
type Contest struct {
	Forfeit, ForfeitHint, ForfeitRule string // Coffee, for any other stake.

	PickOrOut, PickOrDrawn string
	Replayed               func(replays int) string
	AwaitReveal, Closed    string
	Late                   string
	FindMe                 func(seat int) string

	Drawn                       func(side string) string
	HeldButIn, MayPay           string
	MayBeChosen, Spared, Placed string
	NoPick, LeftRoom            string
	NotByLot                    string
	FellAt, SparedAt            func(column int) string

	OnlyFell, OnlyHeld       func(column int) string
	DrawnFor                 func(side string) string
	LastLeft                 string
	LastToFall, LastStanding func(players int) string
	NobodyPicked             string
	WentOut, GotOff          string
	Chosen                   Counter
}

var koreanContest = Contest{
	Forfeit:     "벌칙",
	ForfeitHint: "끝까지 남으면 걸려요",
	ForfeitRule: "한 다리에서 모두 동시에 골라요. 버티면 빠지고, 끝까지 떨어진 사람이 걸려요.",

	PickOrOut:   "시간 안에 고르지 않으면 탈락이에요.",
	PickOrDrawn: "시간 안에 고르지 않으면 대신 뽑아요.",
	Replayed:    around("아무도 고르지 않아 이 칸을 다시 해요. 세 번이면 이대로 끝나요. (", "/3)"),
	AwaitReveal: "방장이 공개하기를 기다려요",
	Closed:      "마감! 어느 쪽이 깨질까요?",
	Late:        "시작한 뒤에 들어와서, 다음 판부터 함께해요",
	FindMe:      around("큰 화면에서 나는 ", "번"),

	Drawn:       func(side string) string { return "고르지 않아서 " + side + "쪽을 대신 뽑았어요." },
	HeldButIn:   "버텼지만 아직 면하지 못했어요",
	MayPay:      "떨어졌어요. 커피를 살 수도 있어요",
	MayBeChosen: "떨어졌어요. 걸릴 수도 있어요",
	Spared:      "버텼어요! 벌칙은 면했어요",
	Placed:      "내가 뽑혔어요!",
	NoPick:      "시간 안에 고르지 않아 탈락했어요",
	LeftRoom:    "방을 나가서 탈락했어요",
	NotByLot:    "끝까지 남았지만 제비에서 뽑히지 않았어요",
	FellAt:      around("나는 ", "번째 칸에서 떨어졌어요"),
	SparedAt:    around("나는 ", "번째 칸에서 버텨서 빠졌어요"),

	OnlyFell:     around("", "번째 칸에서 남은 사람 중 혼자 떨어졌어요."),
	OnlyHeld:     around("", "번째 칸에서 혼자 살아남았어요!"),
	DrawnFor:     func(side string) string { return "고르지 않아 " + side + "쪽을 대신 뽑았어요." },
	LastLeft:     "다른 사람이 모두 빠져서 끝까지 남았어요.",
	LastToFall:   around("다른 사람이 버텨서 빠지는 동안 끝까지 남은 ", "명이에요."),
	LastStanding: around("끝까지 살아남은 ", "명이에요!"),
	NobodyPicked: "세 번 연달아 아무도 고르지 않았어요.",
	WentOut:      "먼저 탈락한 사람",
	GotOff:       "버텨서 빠진 사람",
	Chosen:       Counter{After: " 걸렸어요"},
}

var englishContest = Contest{
	Forfeit:     "Forfeit",
	ForfeitHint: "Last one is it",
	ForfeitRule: "Everyone picks at once. If your panel holds you’re off the hook, and the last to fall is chosen.",

	PickOrOut:   "No pick in time, and you’re out.",
	PickOrDrawn: "No pick in time, and one is drawn for you.",
	Replayed:    around("No one picked, so this column is played again. After three, the round ends. (", "/3)"),
	AwaitReveal: "Waiting for the host to reveal",
	Closed:      "Picks are closed. Which will break?",
	Late:        "You joined after the start, so you play from the next round",
	FindMe:      around("On the big screen you’re no. ", ""),

	Drawn:       func(side string) string { return "You made no pick, so " + side + " was drawn for you." },
	HeldButIn:   "You held, but you’re not off the hook yet",
	MayPay:      "You fell, so you may have to pay",
	MayBeChosen: "You fell, so you may be chosen",
	Spared:      "Phew! You’re off the hook",
	Placed:      "You’re chosen!",
	NoPick:      "You made no pick in time, so you’re out",
	LeftRoom:    "You left the room, so you’re out",
	NotByLot:    "You lasted to the end, but the lot went to another",
	FellAt:      around("You fell at column ", ""),
	SparedAt:    around("You got off the hook at column ", ""),

	OnlyFell:     around("Of those still in, they alone fell at column ", "."),
	OnlyHeld:     around("The only one standing after column ", "!"),
	DrawnFor:     func(side string) string { return "They made no pick, so " + side + " was drawn for them." },
	LastLeft:     "Everyone else dropped out, which left only them.",
	LastToFall:   around("These ", " were left when all the others had got off the hook."),
	LastStanding: around("The last ", " standing!"),
	NobodyPicked: "No one picked, three times in a row.",
	WentOut:      "Out before the end",
	GotOff:       "Held, and got off the hook",
	Chosen:       Counter{After: " chosen"},
}
