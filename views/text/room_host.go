package text

// Host is who runs a room, and what they can do there.
type Host struct {
	Title, New, Presenter            string
	NowHosts                         Counter
	YouHost                          string
	Gone, Deserted                   string
	Knocks, LetInAll                 func(latecomers int) string
	LetIn, Outside, OutsideHint      string
	AskEnd, EndNow                   string
	HandsOver                        string
	LeavesOut, LeavesDrawn           string
	Removing                         string
	Succeed, Succeeding              string
	Reseat, Reseating                string
	ReseatAll, ReseatingAll, KeepAll string
	Keep, Keeping, Offered           string
	Away, LeaveOut, Left             string
	Seat                             func(seat int) string
	AskPlayer                        string
	Results, NoResults               string
	ShowTotals, ShowRound            string
	StillOpen, OpensAnother          string
	Refresh                          string
	Options, Stake, StakeHint        string
	Winners, Paced, PacedHint        string
	Reveal                           string
	Given, GivenHint                 string
	AskGiven, Free                   string
}

var koreanHost = Host{
	Title:        "방장",
	New:          "새 방장",
	Presenter:    "큰 화면의 방장을 기다려요",
	NowHosts:     Counter{Before: "이제 ", After: " 님이 방장이에요"},
	YouHost:      "이제 내가 방장이에요",
	Gone:         "방장이 없어요. 메뉴에서 이어받아요",
	Deserted:     "건너던 사람이 모두 자리를 비웠어요. 돌아오지 않으면 끝나요.",
	Knocks:       around("늦게 온 ", "명을 메뉴에서 들여보내 주세요"),
	LetIn:        "늦게 온 사람 들여보내기",
	LetInAll:     around("", "명 모두"),
	Outside:      "달리기가 이미 시작됐어요",
	OutsideHint:  "방장이 들여보내면 바로 출발해요. 다음 라운드부터는 처음부터 함께해요.",
	AskEnd:       "아직 하고 있는 사람까지, 모두의 라운드가 지금 끝나요.",
	EndNow:       "모두 끝내기",
	HandsOver:    "방장은 다른 참가자에게 넘어가요.",
	LeavesOut:    "나가면 이번 판에서 바로 탈락해요.",
	LeavesDrawn:  "나가도 이번 판에서 빠지지 않아요. 위아래는 대신 뽑아요.",
	Removing:     "이 이름은 다시 쓸 수 없어요",
	Succeed:      "방장 넘기기",
	Succeeding:   "나는 더는 방장이 아니에요",
	Reseat:       "자리 돌려주기",
	Reseating:    "다른 브라우저에서 이 이름으로 들어오면 점수까지 이어받아요",
	ReseatAll:    "모든 자리 돌려주기",
	ReseatingAll: "주소가 바뀌어 모두 다시 들어와야 할 때 쓰세요. 각자 자기 이름을 고르면 점수까지 이어받아요.",
	KeepAll:      "모든 돌려주기 취소",
	Keep:         "돌려주기 취소",
	Keeping:      "지금 브라우저가 자리를 지켜요",
	Offered:      "돌려주는 중",
	Away:         "자리 비움",
	LeaveOut:     "빼고 하기",
	Left:         "나간 사람",
	Seat:         around("", "번"),
	AskPlayer:    "이름을 누르면 내보내거나, 자리를 돌려줄 수 있어요.",
	Results:      "지금까지의 결과",
	NoResults:    "아직 끝난 라운드가 없어요.",
	ShowTotals:   "누적 순위 띄우기",
	ShowRound:    "원래 화면으로",
	StillOpen:    "먼저 만든 방이 아직 열려 있어요.",
	OpensAnother: "새 방을 만들면 그 방과 CSV는 이 코드로만 찾을 수 있어요.",
	Refresh:      "새로 온 사람 보기",
	Options:      "옵션",
	Stake:        "걸린 것",
	StakeHint:    "치킨 3마리, 발표자",
	Winners:      "뽑을 인원",
	Paced:        "방장이 공개하기",
	PacedHint:    "10초 시계 없이, 누를 때까지 기다려요",
	Reveal:       "공개하기",
	Given:        "정해진 이름만 쓰기",
	GivenHint:    "방이 지어 준 이름 중에서 골라요",
	AskGiven:     "이름을 직접 쓴 사람은 새 이름으로 다시 들어와야 해요.",
	Free:         "이름 직접 쓰게 하기",
}

var englishHost = Host{
	Title:        "Host",
	New:          "New host",
	Presenter:    "Waiting for the presenter",
	NowHosts:     Counter{After: " is now the host"},
	YouHost:      "You are now the host",
	Gone:         "No host: take over in the menu",
	Deserted:     "All who are still crossing are away. The race ends unless they come back.",
	Knocks:       around("", " to let in, from the menu"),
	LetIn:        "Let a latecomer in",
	LetInAll:     around("All ", ""),
	Outside:      "The race has begun",
	OutsideHint:  "You start as soon as the host lets you in. You’re in the next round either way.",
	AskEnd:       "This ends the round for everyone, even those still playing.",
	EndNow:       "End it for all",
	HandsOver:    "Another player becomes the host.",
	LeavesOut:    "If you leave, you’re out of this round at once.",
	LeavesDrawn:  "If you leave, you stay in this round, and sides are drawn for you.",
	Removing:     "No one can use this name again",
	Succeed:      "Make host",
	Succeeding:   "You stop being the host",
	Reseat:       "Give seat back",
	Reseating:    "The next browser to join under this name gets it, points and all",
	ReseatAll:    "Give all seats back",
	ReseatingAll: "For when the address has changed and everyone must come in again. Each picks their name, and has their points.",
	KeepAll:      "Stop giving any back",
	Keep:         "Stop giving it back",
	Keeping:      "The seat stays with its browser",
	Offered:      "Giving back",
	Away:         "Away",
	LeaveOut:     "Leave out",
	Left:         "Left the room",
	Seat:         around("No. ", ""),
	AskPlayer:    "Press a name to remove that player, or to give them their seat back.",
	Results:      "Results so far",
	NoResults:    "No round has finished yet.",
	ShowTotals:   "Show the totals",
	ShowRound:    "Back to the round",
	StillOpen:    "Your earlier room is still open.",
	OpensAnother: "If you open another, only this code leads to it and to its CSV.",
	Refresh:      "See who has joined",
	Options:      "Options",
	Stake:        "At stake",
	StakeHint:    "Pizza, presenting",
	Winners:      "How many",
	Paced:        "I reveal each column",
	PacedHint:    "No 10-second clock",
	Reveal:       "Reveal",
	Given:        "Given names only",
	GivenHint:    "Players choose among the room’s names",
	AskGiven:     "Whoever typed their name must join again under a new one.",
	Free:         "Allow typed names",
}

// Listed is the people on a host's list, the phones that claim them, and a room that is prepared ahead.
type Listed struct {
	NoPhones                                 func(people int) string
	NoPhone, OnPhone                         string
	NameHint, Waits, Declined, AskedFor      string
	Asks                                     Counter
	Yes, No                                  string
	Unclaim, Unclaiming                      string
	Unlist, Unlisting                        string
	Search, Find, NoneFound                  string
	Add, AddHint, AddsLater                  string
	Scan, Watching, Playing, Claim, LetAllIn string
	LongLifetime, Prolong, Closes            string
	WhichOne, SeatKept, ListOnly, Entries    string
}

var koreanListed = Listed{
	NoPhones:     around("폰 없이 ", "명"),
	NoPhone:      "폰 없음",
	OnPhone:      "명단 · 폰",
	NameHint:     "방장의 명단에 있다면 그 이름을 그대로 적어 주세요.",
	Waits:        "방장이 허락하면 이 화면이 바뀌어요.",
	Declined:     "방장이 그 자리를 내주지 않았어요. 내 자리가 맞다면 방장에게 말해 주세요.",
	AskedFor:     "방장의 허락을 기다려요",
	Asks:         Counter{Before: "한 폰이 ", After: " 자리를 달라고 해요"},
	Yes:          "허락",
	No:           "거절",
	Unclaim:      "폰 연결 끊기",
	Unclaiming:   "명단에는 남고, 다음 폰은 방장의 허락을 받아요",
	Unlist:       "명단에서 빼기",
	Unlisting:    "이름이 화면에서 사라지고, 다시 받을 수 있어요",
	Search:       "이름으로 찾기",
	Find:         "찾기",
	NoneFound:    "그런 이름이 없어요.",
	Add:          "폰 없는 사람 넣기",
	AddHint:      "이미 있는 이름은 두 번 들어가지 않아요. 동명이인은 “김민준 (2반)”처럼 적어 주세요.",
	AddsLater:    "라운드 중에는 사람을 넣을 수 없습니다. 끝난 뒤에 다시 눌러주세요.",
	Scan:         "찍고 함께 보세요",
	Watching:     "구경하는 중이에요. 방장이 시작하면 이 화면이 바뀌어요.",
	Playing:      "큰 화면에서 볼 수 있어요.",
	Claim:        "명단에 내 이름이 있어요",
	LetAllIn:     "누구나 받기",
	LongLifetime: "방은 연 지 22시간 뒤에 닫혀요.",
	Prolong:      "12시간 대신 22시간 열어 두기",
	Closes:       "방이 닫히면 명단과 결과가 모두 지워져요.",
	WhichOne:     "명단에 같은 이름이 여럿 있습니다. 아래에서 자기를 골라 주세요.",
	SeatKept:     "이 이름으로 하던 자리가 남아 있습니다. 본인이라면 아래에서 그 자리로 가고, 아니라면 다른 이름을 정해주세요.",
	ListOnly:     "이 방은 명단에 있는 사람만 받습니다. 명단의 이름을 적거나, 방장에게 누구나 받아 달라고 해주세요.",
	Entries:      "한 방에는 1,000명까지 넣을 수 있고, 기회가 여럿인 사람은 그만큼 셉니다. 아무도 넣지 않았습니다.",
}

var englishListed = Listed{
	NoPhones:     around("", " with no phone"),
	NoPhone:      "No phone",
	OnPhone:      "Listed · phone",
	NameHint:     "If you’re on the host’s list, type your name as it is there.",
	Waits:        "This screen changes when the host says yes.",
	Declined:     "The host didn’t give you that seat. If it is yours, tell them.",
	AskedFor:     "Waiting for the host’s yes",
	Asks:         Counter{Before: "A phone asks for the seat of "},
	Yes:          "Yes",
	No:           "No",
	Unclaim:      "Take it from this phone",
	Unclaiming:   "They stay on the list, and the next phone needs your yes",
	Unlist:       "Take off the list",
	Unlisting:    "The name leaves the screens. You can let them back in.",
	Search:       "Find a name",
	Find:         "Find",
	NoneFound:    "No one has that name.",
	Add:          "Add people with no phone",
	AddHint:      "A name that is here already isn’t added twice. Write a namesake as “Sam Lee (sales)”.",
	AddsLater:    "People can’t be added during a round. Press again once it is over.",
	Scan:         "Scan to watch",
	Watching:     "You’re watching. This screen changes when the host starts.",
	Playing:      "You can follow it on the big screen.",
	Claim:        "My name is on the list",
	LetAllIn:     "Let anyone in",
	LongLifetime: "The room closes 22 hours after it opened.",
	Prolong:      "Stay open 22 hours, not 12",
	Closes:       "When it closes, its list and results are erased.",
	WhichOne:     "Several people on the list have that name. Choose yourself below.",
	SeatKept:     "A seat that played under that name is still here. If it is yours, take it below. If not, pick another name.",
	ListOnly:     "This room takes only the people on its list. Type your name as it is there, or ask the host to let anyone in.",
	Entries:      "A room holds 1,000 people, and someone with several chances counts as that many. No one was added.",
}
