package text

import (
	"fmt"
	"strconv"
)

// Draw is the draw: its show, its result and its proof, and the prizes that it gives.
type Draw struct {
	Coffee, Prize string // The two stakes that have a picture and words of their own.

	Goals                         []string // By draw.Goal.
	Goal, TeamCount, Word, Mixed  string
	Seal, SealHint, Check         string
	Paced, Start, Skip, Reveal    string
	Watch, Again, DealAgain, Next string
	Previous, Back                string

	People, Last, Column, Team    func(int) string
	Among                         func(people, places int) string
	Left                          Counter
	Ask, Over, Relief             string
	Landed                        func(column, up, down int) string
	Broke                         func(column int, side string) string
	Held, Fell, Columns           string
	ForCoffee, ForPrize, ForStake DrawStake
	ForOrder, ForTeams            string

	You DrawOwn

	First, ByDistance string
	Nth, Teams        func(int) string
	After             func(name string) string
	Hidden, Unnamed   string

	Awards Awards
	Proof  Proof
	Errors DrawErrors
}

// DrawStake is what a pick says of those who cross.
type DrawStake struct {
	Rule        string
	One         Counter // Around the names.
	Many        func(people int) string
	Early       func(across, places int) string
	You, Others string
}

// DrawOwn is what a phone tells its owner.
type DrawOwn struct {
	In, Late, HasWon, StruckOut string
	FellAt, Place, Team         func(int) string
	Holds                       func(stakes string) string
}

// Awards is the prizes, who sits out, and the board of winners.
type Awards struct {
	Board, Empty, Save, Absent, Redrawn, Away string
	SitOut, PlacesLeft                        func(int) string
	AskStrike                                 func(name string) string
	Strike, StrikeHint                        string
	Repeating, Repeat, NoRepeats              string
	NobodyLeft, StartOver                     string
	BringBack                                 func(name string) string

	Prizes, Next, Final, Given       string
	BySurvival, OnPhones             string
	Ask, Example, Hint, Add, Present string
	Raise, Drop                      func(name string) string
}

// Proof is the check page.
type Proof struct {
	Title                        func(round int) string
	How, Foreseen, Sealed, Plain string
	Unsealed                     string
	NoWord, File, Save           string
	Withheld, Redo, RedoHint     string
	Tickets, Entry, Name, Ticket string
	Outcome, HasWon, StruckOut   string
	Higher                       string
	Redraws                      func(round int) string
}

// DrawErrors is why a draw, a redraw or a list of prizes was refused.
type DrawErrors struct {
	Goal, Teams, Word, Seal, NobodyLeft, NoWinner, Prizes, PrizeName, NoDraw string
}

var koreanDraw = Draw{
	Coffee: "커피",
	Prize:  "경품",

	Goals:     []string{"뽑기", "순서", "팀"},
	Goal:      "무엇을 정하나요?",
	TeamCount: "팀 수",
	Word:      "관객의 한마디",
	Mixed:     "이 말을 섞어서 뽑아요",
	Seal:      "봉인 번호",
	SealHint:  "찍어 두면 끝나고 검증할 수 있어요",
	Check:     "이 뽑기 검증하기",
	Paced:     "한 칸씩 직접 공개",
	Start:     "출발!",
	Skip:      "결과 바로 보기",
	Reveal:    "유리 깨기",
	Watch:     "같이 보기",
	Again:     "한 번 더",
	DealAgain: "다시 나누기",
	Next:      "다음 사람",
	Previous:  "앞 사람",
	Back:      "방으로 돌아가기",

	People: around("", "명"),
	Last:   around("마지막 ", "명"),
	Column: around("", "번째 칸"),
	Team:   around("", "팀"),
	Among:  func(people, places int) string { return fmt.Sprintf("%d명 중 %d명", people, places) },
	Left:   Counter{After: "명"},
	Ask:    "위일까, 아래일까?",
	Over:   "건넜어요!",
	Relief: "휴, 살았다!",
	Landed: func(column, up, down int) string {
		return fmt.Sprintf("%d번째 칸, 위 %d명 · 아래 %d명", column, up, down)
	},
	Broke: func(column int, side string) string {
		return fmt.Sprintf("%d번째 칸, %s가 깨졌어요", column, side)
	},

	Held:    "버팀",
	Fell:    "깨짐",
	Columns: "칸별 기록",
	ForCoffee: DrawStake{
		Rule:   "끝까지 건너면 커피를 사요",
		One:    Counter{Before: "커피는 ", After: " 님이 사요!"},
		Many:   around("커피는 ", "명이 사요!"),
		Early:  func(across, places int) string { return fmt.Sprintf("%d명 확정! 남은 %d자리", across, places) },
		You:    "내가 커피를 사요!",
		Others: "휴, 나는 안 사도 돼요.",
	},
	ForPrize: DrawStake{
		Rule:   "끝까지 건너면 당첨이에요",
		One:    Counter{After: " 님 당첨!"},
		Many:   around("", "명 당첨!"),
		Early:  func(across, places int) string { return fmt.Sprintf("%d명 당첨! 남은 %d자리", across, places) },
		You:    "축하해요, 당첨되셨어요!",
		Others: "아쉽지만 이번에는 당첨되지 않으셨어요.",
	},
	ForStake: DrawStake{
		Rule:   "끝까지 건너면 뽑혀요",
		One:    Counter{After: " 님이 뽑혔어요!"},
		Many:   around("", "명이 뽑혔어요!"),
		Early:  func(across, places int) string { return fmt.Sprintf("%d명 확정! 남은 %d자리", across, places) },
		You:    "뽑히셨어요!",
		Others: "이번에는 뽑히지 않으셨어요.",
	},
	ForOrder: "멀리 건널수록 앞 순서예요",
	ForTeams: "건넌 사람부터 한 팀씩 맡아요",

	You: DrawOwn{
		In:        "아직 다리 위에 계세요!",
		Late:      "시작한 뒤에 들어오셔서, 다음 라운드부터 함께해요.",
		HasWon:    "앞서 뽑히셔서 이번에는 쉬어요.",
		StruckOut: "자리에 없어 빠지셨어요. 진행자에게 말하면 다시 들어올 수 있어요.",
		FellAt:    around("", "번째 칸에서 떨어지셨어요."),
		Place:     around("", "번째 순서예요."),
		Team:      around("", "팀이 되셨어요."),
		Holds:     func(stakes string) string { return "지금까지 뽑히신 것: " + stakes },
	},

	First:      "첫 번째 순서",
	ByDistance: "멀리 건넌 순서예요",
	Nth:        around("", "번째 순서"),
	Teams:      around("", "팀으로 나눴어요"),
	After:      func(name string) string { return "다음은 " + name },
	Hidden:     "뽑힌 사람은 방에서 내보내졌어요",
	Unnamed:    "(내보낸 사람)",

	Awards: Awards{
		Board:      "뽑힌 사람들",
		Empty:      "아직 뽑힌 사람이 없어요.",
		Save:       "엑셀로 저장",
		Absent:     "자리에 없음",
		Redrawn:    "다시 뽑음",
		Away:       "폰 연결 끊김",
		SitOut:     around("앞서 뽑힌 ", "명은 다음 뽑기에서 빠져요"),
		PlacesLeft: around("남은 ", "자리"),
		AskStrike: func(name string) string {
			return name + " 님이 자리에 없나요? 이름에 줄을 긋고 그 한 자리만 다시 뽑아요."
		},
		Strike:     "다시 뽑기",
		StrikeHint: "자리에 없는 사람은 이름을 눌러 다시 뽑아요",
		Repeating:  "앞서 뽑힌 사람도 함께해요",
		Repeat:     "함께하게 하기",
		NoRepeats:  "빠지게 하기",
		NobodyLeft: "더 뽑을 사람이 없어요",
		StartOver:  "처음부터 다시",
		BringBack:  func(name string) string { return name + " 님 다시 넣기" },

		Prizes:     "경품",
		Next:       "다음 경품",
		Final:      "마지막 경품",
		Given:      "뽑음",
		BySurvival: "살아남기로 뽑기",
		OnPhones:   "폰으로 같이 보기",
		Ask:        "경품 더하기",
		Example:    "간식 쿠폰 5\n상품권 3\nTV",
		Hint:       "한 줄에 하나씩, 뽑을 순서대로 적어요. 끝의 숫자는 인원이에요. 이름이 숫자로 끝나면 \"갤럭시 탭 9 x1\"처럼 적어요.",
		Add:        "더하기",
		Present:    "경품 뽑으러 가기",
		Raise:      func(name string) string { return name + " 앞으로" },
		Drop:       func(name string) string { return name + " 빼기" },
	},

	Proof: Proof{
		Title:     around("", "라운드 뽑기 검증"),
		How:       "봉인 번호는 아래 파일의 SHA-256이에요. 파일의 첫 줄은 시드이고, 그다음 n번째 줄의 표는 SHA-256(시드:한마디:n)이에요. 표가 작은 사람부터 뽑혀요.",
		Foreseen:  "뽑기 전에 본 봉인 번호가 이것과 같다면, 그 뒤로 명단과 시드는 바뀌지 않았어요. 한마디를 그 뒤에 관객이 정했다면, 봉인할 때는 서버 운영자도 순서를 알 수 없었어요.",
		Sealed:    "뽑기 전에 본 봉인 번호가 이것과 같다면, 그 뒤로 명단과 시드는 바뀌지 않았어요. 한마디가 없었으므로, 서버 운영자가 순서를 미리 알지 못했다는 것까지 증명하지는 않아요.",
		Plain:     "봉인 번호를 보여 주는 화면을 거치지 않고 시작한 뽑기예요. 결과를 다시 계산해 볼 수만 있고, 미리 정해지지 않았다는 것까지 증명하지는 않아요.",
		Unsealed:  "누가 빠지고 몇 명을 뽑는지는 봉인에 들어 있지 않아요. 뽑기 전 화면과 견주어 보세요.",
		NoWord:    "(없음)",
		File:      "봉인한 파일",
		Save:      "파일 받기",
		Withheld:  "내보낸 사람의 이름이 들어 있어서, 이 파일은 진행자만 받을 수 있어요.",
		Redo:      "직접 계산해 보기",
		RedoHint:  "봉인 번호와, 뽑히는 순서대로 표와 이름이 나와요. 파일이 받아지지 않으면 위에서 받아 같은 폴더에 두세요.",
		Tickets:   "표",
		Entry:     "줄",
		Name:      "이름",
		Ticket:    "표",
		Outcome:   "순서",
		HasWon:    "앞서 뽑혀서 빠짐",
		StruckOut: "자리에 없어 빠짐",
		Higher:    "더 작은 표가 있음",
		Redraws:   around("", "라운드에서 자리에 없던 한 사람의 자리를 다시 뽑았어요."),
	},

	Errors: DrawErrors{
		Goal:       "뽑기, 순서, 팀 중에서 골라 주세요.",
		Teams:      "팀 수는 2부터 사람 수까지예요.",
		Word:       "한마디는 한 줄로, 40자까지 쓸 수 있어요.",
		Seal:       "그사이 명단이 바뀌어 봉인 번호가 달라졌어요. 새 번호를 보여 주고 다시 시작해 주세요.",
		NobodyLeft: "더 뽑을 사람이 없어요. 처음부터 다시 하거나 사람을 더해 주세요.",
		NoWinner:   "그 사람은 지금 당첨자가 아니에요.",
		Prizes:     "경품은 60가지까지 적을 수 있어요.",
		PrizeName:  "경품 이름은 20자까지예요. 한 줄에 하나씩 적어 주세요.",
		NoDraw:     "이 방에서 그 번호로 끝난 뽑기가 없어요.",
	},
}

var englishDraw = Draw{
	Coffee: "Coffee",
	Prize:  "Prize",

	Goals:     []string{"Pick", "Order", "Teams"},
	Goal:      "What to settle",
	TeamCount: "Teams",
	Word:      "The audience’s word",
	Mixed:     "It is mixed into the draw",
	Seal:      "Seal",
	SealHint:  "Take a photo, and check it afterwards",
	Check:     "Check this draw",
	Paced:     "I reveal each column",
	Start:     "Go!",
	Skip:      "Skip to the result",
	Reveal:    "Break the glass",
	Watch:     "Invite watchers",
	Again:     "Again",
	DealAgain: "Deal again",
	Next:      "Next person",
	Previous:  "Previous",
	Back:      "Back to the room",

	People: counting("person", "people"),
	Last:   around("The last ", ""),
	Column: around("Column ", ""),
	Team:   around("Team ", ""),
	Among:  func(people, places int) string { return fmt.Sprintf("%d of %d", places, people) },
	Left:   Counter{After: " left"},
	Ask:    "Up or down?",
	Over:   "Across!",
	Relief: "Phew!",
	Landed: func(column, up, down int) string { return fmt.Sprintf("Column %d: %d up · %d down", column, up, down) },
	Broke:  func(column int, side string) string { return fmt.Sprintf("Column %d: %s broke", column, side) },

	Held:    "held",
	Fell:    "broke",
	Columns: "Column by column",
	ForCoffee: DrawStake{
		Rule:   "Whoever crosses buys the coffee",
		One:    Counter{Before: "Coffee is on "},
		Many:   around("Coffee is on these ", "!"),
		Early:  func(across, places int) string { return fmt.Sprintf("%d across! %d to go", across, places) },
		You:    "You buy the coffee!",
		Others: "Phew, you don’t pay.",
	},
	ForPrize: DrawStake{
		Rule: "Whoever crosses wins",
		One:  Counter{Before: "It goes to "},
		Many: around("", " winners!"),
		Early: func(across, places int) string {
			return fmt.Sprintf("%d won! %s left", across, plural(places, "place", "places"))
		},
		You:    "Congratulations, you won!",
		Others: "You didn’t win this time.",
	},
	ForStake: DrawStake{
		Rule:   "Whoever crosses is picked",
		One:    Counter{Before: "It’s "},
		Many:   around("", " are picked!"),
		Early:  func(across, places int) string { return fmt.Sprintf("%d across! %d to go", across, places) },
		You:    "You are picked!",
		Others: "You weren’t picked this time.",
	},
	ForOrder: "The farther you get, the sooner your turn",
	ForTeams: "Those who cross each start a team",

	You: DrawOwn{
		In:        "You’re still on the bridge!",
		Late:      "You came in after the start, so you’re in from the next round.",
		HasWon:    "You were picked earlier, so you sit this one out.",
		StruckOut: "You were struck out as absent. Ask the host to bring you back.",
		FellAt:    around("You fell at column ", "."),
		Place:     around("You are number ", "."),
		Team:      around("You are in team ", "."),
		Holds:     func(stakes string) string { return "Yours so far: " + stakes },
	},

	First:      "First up",
	ByDistance: "In order of how far they got",
	Nth:        around("Number ", ""),
	Teams:      func(teams int) string { return strconv.Itoa(teams) + " teams" },
	After:      func(name string) string { return "Next is " + name },
	Hidden:     "Whoever was picked has been removed from the room",
	Unnamed:    "(removed)",

	Awards: Awards{
		Board:   "Who was picked",
		Empty:   "No one has been picked yet.",
		Save:    "Save for Excel",
		Absent:  "absent",
		Redrawn: "redrawn",
		Away:    "phone away",
		SitOut: func(people int) string {
			return plural(people, "who was picked sits", "who were picked sit") + " out of the next pick"
		},
		PlacesLeft: counting("place left", "places left"),
		AskStrike: func(name string) string {
			return "Is " + name + " absent? They are struck out, and only their place is drawn again."
		},
		Strike:     "Draw again",
		StrikeHint: "If someone is absent, press their name to draw again",
		Repeating:  "Those picked earlier are in too",
		Repeat:     "Let them in",
		NoRepeats:  "Sit them out",
		NobodyLeft: "No one is left to pick",
		StartOver:  "Start over",
		BringBack:  func(name string) string { return "Bring back " + name },

		Prizes:     "Prizes",
		Next:       "Next prize",
		Final:      "The last prize",
		Given:      "given",
		BySurvival: "By survival",
		OnPhones:   "Watch on your phone",
		Ask:        "Add prizes",
		Example:    "Voucher 5\nGift card 3\nTV",
		Hint:       "One a line, in the order of the evening. A number at the end is how many win it. If the name ends in a number, write \"Galaxy Tab 9 x1\".",
		Add:        "Add",
		Present:    "Go to the prizes",
		Raise:      func(name string) string { return "Move " + name + " up" },
		Drop:       func(name string) string { return "Take out " + name },
	},

	Proof: Proof{
		Title:     around("Check the draw of round ", ""),
		How:       "The seal is the SHA-256 of the file below. The file’s first line is the seed, and the nth line after it has the ticket SHA-256(seed:word:n). The lowest tickets are picked.",
		Foreseen:  "If you saw this seal before the draw, the list and the seed were not changed after that. If the audience chose the word after that too, nobody knew the order when the list was sealed, the server’s operator included.",
		Sealed:    "If you saw this seal before the draw, the list and the seed were not changed after that. There was no word, so nothing proves that the server’s operator did not know the order.",
		Plain:     "This draw was not started from a screen that showed its seal. It can only be recomputed: nothing proves that it was not settled beforehand.",
		Unsealed:  "Who sits out and how many are picked are not sealed. Compare them with the screen before the draw.",
		NoWord:    "(none)",
		File:      "The sealed file",
		Save:      "Download the file",
		Withheld:  "The file holds a removed name, so only the host can download it.",
		Redo:      "Redo it yourself",
		RedoHint:  "These print the seal, and then each ticket and name in the order of picking. If they cannot fetch the file, download it above into the same folder.",
		Tickets:   "Tickets",
		Entry:     "Line",
		Name:      "Name",
		Ticket:    "Ticket",
		Outcome:   "Place",
		HasWon:    "sat out: picked earlier",
		StruckOut: "sat out: absent",
		Higher:    "has a lower ticket",
		Redraws:   around("It drew again one place of round ", ", whose winner was absent."),
	},

	Errors: DrawErrors{
		Goal:       "Choose a pick, an order or teams.",
		Teams:      "Teams can be from 2 to the number of people.",
		Word:       "The word is one line of up to 40 characters.",
		Seal:       "The list has changed, and so has its seal. Show the new seal, and start again.",
		NobodyLeft: "No one is left to pick. Start over, or add people.",
		NoWinner:   "That person is not a winner now.",
		Prizes:     "A room can have up to 60 prizes.",
		PrizeName:  "A prize’s name has up to 20 characters. Write one prize a line.",
		NoDraw:     "This room has no finished draw with that number.",
	},
}
