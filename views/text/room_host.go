package text

// Host is who runs a room, and what they can do there.
type Host struct {
	Title, New, Presenter     string
	NowHosts                  Counter
	YouHost                   string
	AskEnd, EndNow            string
	HandsOver, LeavesContest  string
	Removing                  string
	Succeed, Succeeding       string
	Reseat, Reseating         string
	Keep, Keeping, Offered    string
	Away, LeaveOut, Left      string
	Seat                      func(seat int) string
	AskPlayer                 string
	Results, NoResults        string
	ShowTotals, ShowRound     string
	StillOpen, OpensAnother   string
	Refresh                   string
	Options, Stake, StakeHint string
	Winners, Paced, PacedHint string
	Reveal                    string
	Given, GivenHint          string
	AskGiven, Free            string
}

var koreanHost = Host{
	Title:         "방장",
	New:           "새 방장",
	Presenter:     "큰 화면의 방장을 기다려요",
	NowHosts:      Counter{Before: "이제 ", After: " 님이 방장이에요"},
	YouHost:       "이제 내가 방장이에요",
	AskEnd:        "아직 하고 있는 사람까지, 모두의 라운드가 지금 끝나요.",
	EndNow:        "모두 끝내기",
	HandsOver:     "방장은 가장 먼저 들어온 사람에게 넘어가요.",
	LeavesContest: "나가면 이번 판에서는 더 고를 수 없어요.",
	Removing:      "이 이름은 다시 쓸 수 없어요",
	Succeed:       "방장 넘기기",
	Succeeding:    "나는 참가자가 돼요",
	Reseat:        "자리 돌려주기",
	Reseating:     "다른 브라우저에서 이 이름으로 들어오면 점수까지 이어받아요",
	Keep:          "돌려주기 취소",
	Keeping:       "지금 브라우저가 자리를 지켜요",
	Offered:       "돌려주는 중",
	Away:          "자리 비움",
	LeaveOut:      "빼고 하기",
	Left:          "나간 사람",
	Seat:          around("", "번"),
	AskPlayer:     "이름을 누르면 내보내거나, 자리를 돌려줄 수 있어요.",
	Results:       "지금까지의 결과",
	NoResults:     "아직 끝난 라운드가 없어요.",
	ShowTotals:    "누적 순위 띄우기",
	ShowRound:     "원래 화면으로",
	StillOpen:     "먼저 만든 방이 아직 열려 있어요.",
	OpensAnother:  "새 방을 만들면 그 방과 CSV는 이 코드로만 찾을 수 있어요.",
	Refresh:       "새로 온 사람 보기",
	Options:       "옵션",
	Stake:         "걸린 것",
	StakeHint:     "치킨 3마리, 발표자",
	Winners:       "뽑을 인원",
	Paced:         "방장이 공개하기",
	PacedHint:     "10초 시계 없이, 누를 때까지 기다려요",
	Reveal:        "공개하기",
	Given:         "정해진 이름만 쓰기",
	GivenHint:     "방이 지어 준 이름 중에서 골라요",
	AskGiven:      "이름을 직접 쓴 사람은 새 이름으로 다시 들어와야 해요.",
	Free:          "이름 직접 쓰게 하기",
}

var englishHost = Host{
	Title:         "Host",
	New:           "New host",
	Presenter:     "Waiting for the presenter",
	NowHosts:      Counter{After: " is now the host"},
	YouHost:       "You are now the host",
	AskEnd:        "This ends the round for everyone, even those still playing.",
	EndNow:        "End it for all",
	HandsOver:     "Whoever has been here longest becomes the host.",
	LeavesContest: "If you leave, you make no more picks in this round.",
	Removing:      "No one can use this name again",
	Succeed:       "Make host",
	Succeeding:    "You become a player",
	Reseat:        "Give seat back",
	Reseating:     "The next browser to join under this name gets it, points and all",
	Keep:          "Stop giving it back",
	Keeping:       "The seat stays with its browser",
	Offered:       "Giving back",
	Away:          "Away",
	LeaveOut:      "Leave out",
	Left:          "Left the room",
	Seat:          around("No. ", ""),
	AskPlayer:     "Press a name to remove that player, or to give them their seat back.",
	Results:       "Results so far",
	NoResults:     "No round has finished yet.",
	ShowTotals:    "Show the totals",
	ShowRound:     "Back to the round",
	StillOpen:     "Your earlier room is still open.",
	OpensAnother:  "If you open another, only this code leads to it and to its CSV.",
	Refresh:       "See who has joined",
	Options:       "Options",
	Stake:         "At stake",
	StakeHint:     "Pizza, presenting",
	Winners:       "How many",
	Paced:         "I reveal each column",
	PacedHint:     "No 10-second clock",
	Reveal:        "Reveal",
	Given:         "Given names only",
	GivenHint:     "Players choose among the room’s names",
	AskGiven:      "Whoever typed their name must join again under a new one.",
	Free:          "Allow typed names",
}
