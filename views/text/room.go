package text

import (
	"fmt"
	"strings"
)

// Room is a live room: getting in, and the wait between rounds.
type Room struct {
	Title, Intro, Invitation   string
	Code, Join                 string
	Open                       string
	Play, PlayHint             string
	Present, PresentHint       string
	AskName, NameHint, Another string
	Scan, QR, Loopback         string
	Here, Joined               Counter
	More                       func(others int) string
	You, Everyone, Empty       string
	Lock, Unlock, Locked       string
	Remove, Restore, Removed   string
	Leave, AskLeave, Leaving   string
	Close, AskClose, Closing   string
	Invite, Back, BigScreen    string
	TakeOver, Waiting, Seated  string
	Menu, Controls, TryAgain   string
	AskKind, Behind            string
	LeftOut, GivenHint, Rules  string
	IAm                        Counter
	Closes, SeatMoved          string
	Host                       Host
	Listed                     Listed
	Contest                    Contest
	Round                      Round
	Errors                     RoomErrors
	Nicknames                  Nicknames
}

var koreanRoom = Room{
	Title:       "실시간 방",
	Intro:       "각자 폰으로 함께 다리를 건너요. 가입은 필요 없어요.",
	Invitation:  "다리 건너기 방에 초대해요. 이름만 정하면 바로 함께해요.",
	Code:        "참여 코드",
	Join:        "들어가기",
	Open:        "방 만들기",
	Play:        "나도 하기",
	PlayHint:    "휴대폰만으로",
	Present:     "진행만 하기",
	PresentHint: "큰 화면으로",
	AskName:     "이름을 정해주세요.",
	NameHint:    "20자까지, 모두에게 보여요.",
	Another:     "다른 이름",
	Scan:        "찍고 들어오세요",
	QR:          "이 방으로 들어오는 QR 코드",
	Loopback:    "지금은 이 컴퓨터에서만 열려요. 휴대폰이 들어오려면 이 옵션으로 다시 시작해주세요:",
	Here:        Counter{After: "명 모였어요"},
	Joined:      Counter{After: " 입장"},
	More:        around("외 ", "명"),
	You:         "나",
	Everyone:    "참가자 명단",
	Empty:       "첫 참가자를 기다려요",
	Lock:        "잠그기",
	Unlock:      "잠금 풀기",
	Locked:      "잠긴 방",
	Remove:      "내보내기",
	Restore:     "다시 받기",
	Removed:     "내보낸 사람",
	Leave:       "나가기",
	AskLeave:    "방에서 나갈까요?",
	Leaving:     "다시 들어오면 점수와 하던 게임이 그대로 있어요.",
	Close:       "방 닫기",
	AskClose:    "방을 닫을까요?",
	Closing:     "모두에게서 방이 닫히고, 결과도 더는 받을 수 없어요.",
	Invite:      "초대하기",
	Back:        "방으로",
	BigScreen:   "큰 화면",
	TakeOver:    "내가 방장 하기",
	Waiting:     "방장을 기다려요",
	Seated:      "들어왔어요! 방장이 시작하면 이 화면이 바뀌어요.",
	AskKind:     "놀이 방식",
	Menu:        "메뉴",
	Controls:    "방 메뉴",
	TryAgain:    "다시 해보기",
	Behind:      "연결이 끊겨 화면이 늦어요. 다시 연결하는 중…",
	LeftOut:     "자리를 비운 사이 방장이 빼고 진행했어요. 다시 들어오면 점수는 그대로예요.",
	SeatMoved:   "내 자리를 다른 브라우저로 옮겼거나 방장이 거두었어요. 내가 옮긴 게 아니라면 방장에게 말해 주세요.",
	GivenHint:   "이 방에서는 정해진 이름만 써요.",
	Rules:       "놀이 방법",
	IAm:         Counter{After: " 자리로 가기"},
	Closes:      "방이 닫히기까지",
	Host:        koreanHost,
	Listed:      koreanListed,
	Contest:     koreanContest,
	Round:       koreanRound,
	Errors:      koreanRoomErrors,
	Nicknames:   koreanNicknames,
}

var englishRoom = Room{
	Title:       "Live room",
	Intro:       "Cross together, each on your own phone. No account needed.",
	Invitation:  "You’re invited to a Bridge Crossing room. Pick a name and play.",
	Code:        "Room code",
	Join:        "Join",
	Open:        "Open a room",
	Play:        "Play too",
	PlayHint:    "Phones only",
	Present:     "Present only",
	PresentHint: "Big screen",
	AskName:     "Pick a name.",
	NameHint:    "Up to 20 characters, shown to everyone.",
	Another:     "Another",
	Scan:        "Scan to join",
	QR:          "QR code that joins this room",
	Loopback:    "Only this computer can get in. For phones, start the program again with:",
	Here:        Counter{After: " here"},
	Joined:      Counter{After: " joined"},
	More:        around("+", " more"),
	You:         "You",
	Everyone:    "Players",
	Empty:       "Waiting for the first player",
	Lock:        "Lock",
	Unlock:      "Unlock",
	Locked:      "Locked",
	Remove:      "Remove",
	Restore:     "Let back in",
	Removed:     "Removed",
	Leave:       "Leave",
	AskLeave:    "Leave the room?",
	Leaving:     "If you come back, your points and your game will still be here.",
	Close:       "Close room",
	AskClose:    "Close the room?",
	Closing:     "It closes for everyone, and its results can no longer be downloaded.",
	Invite:      "Invite",
	Back:        "Back to the room",
	BigScreen:   "Big screen",
	TakeOver:    "Take over as host",
	Waiting:     "Waiting for the host",
	Seated:      "You’re in! This screen changes when the host starts.",
	AskKind:     "Kind of round",
	Menu:        "Menu",
	Controls:    "Room menu",
	TryAgain:    "Try again",
	Behind:      "This screen is behind. Reconnecting…",
	LeftOut:     "The host left you out while you were away. Join again, and your points are still here.",
	SeatMoved:   "Your seat went to another browser, or the host took it back. If that wasn’t you, tell the host.",
	GivenHint:   "This room gives out the names.",
	Rules:       "How to play",
	IAm:         Counter{Before: "Take my seat as "},
	Closes:      "The room closes in",
	Host:        englishHost,
	Listed:      englishListed,
	Contest:     englishContest,
	Round:       englishRound,
	Errors:      englishRoomErrors,
	Nicknames:   englishNicknames,
}

func fraction(format string) func(part, whole int) string {
	return func(part, whole int) string { return fmt.Sprintf(format, part, whole) }
}

// Nicknames are the two words of a generated name. Together they are at most four syllables
// or eight letters and a space, so that they fit a lane of the big screen.
type Nicknames struct {
	First, Second []string
}

var koreanNicknames = Nicknames{
	First: strings.Fields("날쌘 멋진 졸린 웃는 힘센 착한 밝은 맑은 빠른 고운 작은 둥근 푸른 붉은 노란 하얀 " +
		"신난 듬직 상큼 달콤 새콤 튼튼 씩씩 반짝"),
	Second: strings.Fields("홍시 단감 곶감 땡감 사과 자두 앵두 살구 포도 딸기 수박 참외 유자 매실 대추 알밤 " +
		"호두 석류 망고 레몬"),
}

var englishNicknames = Nicknames{
	First:  strings.Fields("Bold Calm Cool Cozy Deft Epic Fair Fast Glad Gold Keen Kind Neat Pink Ripe Shy Sly Snug Spry Tiny Warm Wild Wise Zany"),
	Second: strings.Fields("Bean Cub Elk Fig Fox Frog Hare Jay Kaki Kiwi Lark Lime Mole Newt Owl Pear Plum Seal Wren Yuzu"),
}

// nicknameStride has no factor in common with the number of names, and changes both words at each step.
const nicknameStride = 169

// Nth goes through every name before it repeats one.
func (n Nicknames) Nth(turn int) string {
	names := len(n.First) * len(n.Second)
	index := turn % names * nicknameStride % names
	return n.First[index%len(n.First)] + " " + n.Second[index/len(n.First)]
}
