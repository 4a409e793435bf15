package text

// RoomErrors says why a room refused something. The page puts "[ERROR] " in front, except for TooEarly, LatePick and MovedOn.
type RoomErrors struct {
	Code, NotFound, Off, Unavailable string
	Locked, Full, Barred             string
	NoName, LongName, TakenName      string
	NotHost, NotSeated, Kind, Form   string
	TooFew, Nobody, TooEarly         string
	Rooms, Rounds, Streams           string
	StruckName, TypedName, Names     string
	Winners, Stake, Pace, Grade      string
	NoMoreTime, LatePick             string
	Unreadable, Closed               string
	NoNewSeats, OpensTooFast, Busy   string
	Guessing                         string
	TooFast, Storage, MovedOn        string
}

var koreanRoomErrors = RoomErrors{
	Code:         "참여 코드는 숫자 8자리여야 합니다.",
	NotFound:     "이 코드의 방이 없거나 이미 닫혔습니다. 코드를 확인해주세요.",
	Off:          "이 서버에서는 실시간 방을 쓰지 않습니다.",
	Unavailable:  "지금은 방에 연결할 수 없습니다. 방은 그대로이니 잠시 후 다시 시도해주세요.",
	Locked:       "방이 잠겨 있습니다. 방장에게 잠금을 풀어 달라고 해주세요.",
	Full:         "방이 가득 찼습니다. 한 방에 300명까지입니다.",
	NoNewSeats:   "이 방에는 남은 자리가 없어 새로 들어올 수 없습니다. 방장에게 새 방을 열어 달라고 해주세요.",
	Guessing:     "이 네트워크에서 틀린 참여 코드를 너무 많이 입력했습니다. 5분 뒤에 다시 시도해주세요.",
	OpensTooFast: "이 브라우저나 네트워크에서 방을 너무 많이 만들었습니다. 1분 뒤에 다시 시도해주세요.",
	Busy:         "지금 접속이 몰려 있습니다. 잠시 후 다시 불러옵니다.",
	Barred:       "방장이 이 방에서 내보냈습니다. 방장이 다시 받아야 들어올 수 있습니다.",
	NoName:       "이름을 입력해야 합니다.",
	LongName:     "이름은 20자까지입니다. 여러 글자를 합친 이모지는 더 짧아야 합니다.",
	TakenName:    "이 방에 같은 이름이 있습니다. 다른 이름을 정해주세요. 다른 브라우저로 들어온 본인이라면 방장에게 자리를 돌려 달라고 해주세요.",
	NotHost:      "방장만 할 수 있습니다.",
	NotSeated:    "먼저 이름을 정하고 방에 들어와야 합니다.",
	Kind:         "놀이 방식은 달리기, 살아남기, 커피 내기, 안개 달리기 중 하나여야 합니다.",
	Form:         "방에서 할 수 없는 요청입니다. 화면의 버튼을 눌러주세요.",
	TooFew:       "이 놀이는 2명 이상이어야 합니다.",
	Nobody:       "폰으로 들어와 있는 사람이 없습니다.",
	TooEarly:     "지금은 고를 때가 아니에요. 잠시만 기다려주세요.",
	MovedOn:      "그 사이 화면이 바뀌어서, 방금 누른 것은 반영하지 않았어요.",
	Rooms:        "열려 있는 방이 너무 많습니다. 잠시 후 다시 시도해주세요.",
	Rounds:       "이 방에서는 라운드를 더 할 수 없습니다. 새 방을 만들어주세요.",
	Streams:      "이 방을 보는 화면이 너무 많습니다. 다른 탭을 닫아주세요.",
	TooFast:      "너무 빠르게 보냈습니다. 잠시 후 다시 눌러주세요.",
	Storage:      "서버에 방을 저장할 공간이 없습니다. 잠시 후 다시 시도해주세요.",
	StruckName:   "방장이 내보낸 이름은 다시 쓸 수 없습니다. 다른 이름을 정해주세요.",
	TypedName:    "이 방에서는 방이 지어 주는 이름만 쓸 수 있습니다.",
	Names:        "이름 방식은 직접 쓰기(free)나 지어 주기(given)여야 합니다.",
	Winners:      "뽑을 사람 수는 1 이상이고 참가자 수보다 적은 숫자여야 합니다.",
	Stake:        "무엇을 걸지는 20자까지 쓸 수 있습니다.",
	Pace:         "진행 방식은 방장이 공개하기(host)나 10초마다(clock)여야 합니다.",
	Grade:        "난이도는 쉬움, 보통, 어려움 중 하나여야 합니다.",
	NoMoreTime:   "시간은 한 라운드에 30분까지만 늘릴 수 있습니다.",
	Closed:       "방은 이미 닫혔습니다.",
	Unreadable:   "이 서버는 이 방을 읽을 수 없습니다. 업데이트 중일 수 있습니다. 방은 그대로이니 잠시 후 다시 시도해주세요.",
	LatePick:     "선택이 마감돼서, 방금 고른 것은 반영하지 못했어요.",
}

var englishRoomErrors = RoomErrors{
	Code:         "A room code has 8 digits.",
	NotFound:     "There is no room with this code, or it has closed. Check the code.",
	Off:          "Live rooms are turned off on this server.",
	Unavailable:  "Rooms cannot be reached just now. Nothing is lost: try again in a moment.",
	Locked:       "This room is locked. Ask the host to unlock it.",
	Full:         "This room is full. It seats 300.",
	NoNewSeats:   "This room has no seat left for anyone new. Ask the host to open another.",
	Guessing:     "Too many wrong codes have come from this network. Try again in 5 minutes.",
	OpensTooFast: "This browser or network has opened too many rooms. Try again in a minute.",
	Busy:         "The server is busy. This page will load again in a moment.",
	Barred:       "The host removed you from this room. Only they can let you back in.",
	NoName:       "Enter a name.",
	LongName:     "A name has at most 20 characters, and fewer if they are combined emoji.",
	TakenName:    "Someone in this room has that name. Pick another or, if it is you in another browser, ask the host to give your seat back.",
	NotHost:      "Only the host can do that.",
	NotSeated:    "Pick a name and join the room first.",
	Kind:         "A round must be a race, survival, coffee or a fog race.",
	Form:         "A room cannot do that. Use the buttons on the page.",
	TooFew:       "This kind of round needs at least 2 players.",
	Nobody:       "No one is here on a phone.",
	TooEarly:     "It isn’t time to move. Wait a moment.",
	MovedOn:      "The room had moved on, so that press did not count.",
	Rooms:        "Too many rooms are open. Try again in a while.",
	Rounds:       "This room has played its last round. Open a new one.",
	Streams:      "Too many screens are following this room. Close another tab.",
	TooFast:      "That was too fast. Press again in a moment.",
	Storage:      "The server has no space left for rooms. Try again in a while.",
	StruckName:   "The host removed that name, so it cannot be used. Pick another.",
	TypedName:    "This room takes only the names that it offers.",
	Names:        "Names must be “free” or “given”.",
	Winners:      "The number to choose must be at least 1, and fewer than the players.",
	Stake:        "What is at stake has at most 20 characters.",
	Pace:         "The pace must be “host” or “clock”.",
	Grade:        "The grade must be easy, medium or hard.",
	NoMoreTime:   "A round can be given at most 30 more minutes.",
	Closed:       "The room has closed already.",
	Unreadable:   "This server cannot read this room, perhaps during an update. Nothing is lost: try again in a moment.",
	LatePick:     "The picks had closed, so that pick did not count.",
}
