package text

// Challenge is a friend's bridge, and the two results side by side.
type Challenge struct {
	Title, Replaces, Known string
	Offer, OfferHint       string
	ToBeat, Invitation     func(attempts int) string
	Won, Tied, Lost        string
	You, Friend            string
	Outcome, Attempts      string
}

var koreanChallenge = Challenge{
	Title:      "도전장",
	Offer:      "친구에게 도전장",
	OfferHint:  "친구가 같은 다리를 건너고 결과를 나란히 봐요.",
	Known:      "해 본 다리라 최고 기록에는 넣지 않아요",
	Replaces:   "첫 칸을 밟으면 진행 중인 다른 도전이 사라져요.",
	ToBeat:     around("도전장: 친구는 ", "번 만에 건넜어요"),
	Invitation: around("친구가 이 다리를 ", "번 만에 건넜어요. 같은 다리에 도전해보세요."),
	Won:        "내가 이겼어요!",
	Tied:       "비겼어요",
	Lost:       "친구가 이겼어요",
	You:        "나",
	Friend:     "친구",
	Outcome:    "결과",
	Attempts:   "시도",
}

var englishChallenge = Challenge{
	Title:      "Challenge",
	Offer:      "Challenge a friend",
	OfferHint:  "They cross this same bridge and see both results.",
	Known:      "You know this bridge: it sets no best",
	Replaces:   "Your first move replaces another challenge in progress.",
	ToBeat:     around("Your friend crossed on attempt ", ""),
	Invitation: around("A friend crossed this bridge on attempt ", ". Can you do better?"),
	Won:        "You win!",
	Tied:       "A tie",
	Lost:       "Your friend wins",
	You:        "You",
	Friend:     "Friend",
	Outcome:    "Outcome",
	Attempts:   "Attempts",
}
