package text

import "fmt"

// Challenge is a friend's bridge, and the two results side by side.
type Challenge struct {
	Title, Known, Dare       string
	Offer, Reply             string
	ToBeat, GaveUp           func(attempts int) string
	NamedToBeat, NamedGaveUp func(name string, attempts int) string
	Won, Tied, Lost          string
	LostTo                   func(name string) string
	// Against puts two players' tallies side by side, each of them Tries or Quit after the player's name.
	Against               func(own, theirs string) string
	Tries                 func(attempts int) string
	Quit, NoContest       string
	YourOwn, AwaitReply   string
	Earlier, EarlierWon   string
	Founder, Newcomer     string
	QuitWarning, Replaces string
	You, Friend           string
	Outcome, Attempts     string
	AddName, NameTitle    string
	SentAs                func(name string) string
	AskName, NameHint     string
	KeepName, Cancel      string
}

var koreanChallenge = Challenge{
	Title:  "도전장",
	Offer:  "친구에게 도전장",
	Reply:  "친구에게 결과 보내기",
	Known:  "해 본 다리라 승부와 기록에는 넣지 않아요",
	Dare:   "같은 다리에 도전해보세요.",
	ToBeat: around("친구는 ", "번 만에 건넜어요"),
	GaveUp: around("친구는 ", "번째 시도에서 포기했어요"),
	NamedToBeat: func(name string, attempts int) string {
		return fmt.Sprintf("%s 님은 %d번 만에 건넜어요", name, attempts)
	},
	NamedGaveUp: func(name string, attempts int) string {
		return fmt.Sprintf("%s 님은 %d번째 시도에서 포기했어요", name, attempts)
	},
	Won:         "내가 이겼어요!",
	Tied:        "비겼어요",
	Lost:        "친구가 이겼어요",
	LostTo:      func(name string) string { return name + " 님이 이겼어요" },
	Against:     func(own, theirs string) string { return own + " · " + theirs },
	Tries:       around("", "번 시도"),
	Quit:        "포기",
	NoContest:   "연습 경기였어요",
	YourOwn:     "내가 보낸 도전장",
	AwaitReply:  "친구가 보내 준 결과 링크를 열면 나란히 볼 수 있어요.",
	You:         "나",
	Friend:      "친구",
	Outcome:     "결과",
	Attempts:    "시도",
	AddName:     "링크에 내 이름 넣기",
	SentAs:      func(name string) string { return "보내는 이름: " + name },
	NameTitle:   "링크에 넣을 이름",
	AskName:     "이름을 입력해주세요.",
	NameHint:    "20자까지. 링크를 받은 사람에게 보이고, 실시간 방에서도 써요. 비워 두면 “친구”로 보여요.",
	KeepName:    "저장하기",
	Cancel:      "그대로 두기",
	Founder:     "첫 완주자",
	Earlier:     "먼저 한 사람",
	EarlierWon:  "먼저 한 사람이 이겼어요",
	Newcomer:    "내 결과가 위에 있다면 끝! 처음이라면 건너 봐요.",
	QuitWarning: "종료하면 포기로 남고, 이 다리는 다시 도전할 수 없어요.",
	Replaces:    "하던 도전이 20개예요. 첫 칸을 밟으면 가장 오래된 것이 사라져요.",
}

var englishChallenge = Challenge{
	Title:  "Challenge",
	Offer:  "Challenge a friend",
	Reply:  "Send your result back",
	Known:  "You know this bridge, so this game doesn’t count",
	Dare:   "Can you do better on the same bridge?",
	ToBeat: around("Your friend crossed on attempt ", ""),
	GaveUp: around("Your friend gave up on attempt ", ""),
	NamedToBeat: func(name string, attempts int) string {
		return fmt.Sprintf("%s crossed on attempt %d", name, attempts)
	},
	NamedGaveUp: func(name string, attempts int) string {
		return fmt.Sprintf("%s gave up on attempt %d", name, attempts)
	},
	Won:         "You win!",
	Tied:        "A tie",
	Lost:        "Your friend wins",
	LostTo:      func(name string) string { return name + " wins" },
	Against:     func(own, theirs string) string { return own + " · " + theirs },
	Tries:       func(attempts int) string { return plural(attempts, "attempt", "attempts") },
	Quit:        "gave up",
	NoContest:   "Just for practice",
	YourOwn:     "Your own challenge",
	AwaitReply:  "Open the link that a friend sends back to compare.",
	You:         "You",
	Friend:      "Friend",
	Outcome:     "Outcome",
	Attempts:    "Attempts",
	AddName:     "Add your name to the link",
	SentAs:      func(name string) string { return "Sending as " + name },
	NameTitle:   "Your name on links",
	AskName:     "Enter your name.",
	NameHint:    "Up to 20 characters. Whoever gets your link sees it, and live rooms use it too. Leave it empty to be “your friend”.",
	KeepName:    "Save",
	Cancel:      "Cancel",
	Founder:     "Original",
	Earlier:     "First player",
	EarlierWon:  "The first player wins",
	Newcomer:    "Is one of these you? You’re done. If not, have a go.",
	QuitWarning: "Quitting is your result on this bridge. There is no second go.",
	Replaces:    "You have 20 unfinished challenges. Your first move drops the oldest.",
}
