package text

// RoomErrors says why a room refused something. The page puts "[ERROR] " in front, except for TooEarly and MovedOn.
type RoomErrors struct {
	Code, NotFound, Off, Unavailable string
	Locked, Full, Barred             string
	NoName, LongName, TakenName      string
	NotHost, NotSeated, Kind, Form   string
	TooFew, Nobody, TooEarly         string
	Rooms, Rounds, Streams           string
	NoNewSeats, OpensTooFast, Busy   string
	TooFast, Storage, MovedOn        string
}

var koreanRoomErrors = RoomErrors{
	Code:         "참여 코드는 숫자 8자리여야 합니다.",
	NotFound:     "이 코드의 방이 없거나 이미 닫혔습니다. 코드를 확인해주세요.",
	Off:          "이 서버에서는 실시간 방을 쓰지 않습니다.",
	Unavailable:  "지금은 방에 연결할 수 없습니다. 방은 그대로이니 잠시 후 다시 시도해주세요.",
	Locked:       "방이 잠겨 있습니다. 방장에게 잠금을 풀어 달라고 해주세요.",
	Full:         "방이 가득 찼습니다. 한 방에 300명까지입니다.",
	NoNewSeats:   "이 방에는 지금까지 1,000명이 다녀가서 새로 들어올 수 없습니다. 방장에게 새 방을 열어 달라고 해주세요.",
	OpensTooFast: "이 브라우저나 네트워크에서 방을 너무 많이 만들었습니다. 1분 뒤에 다시 시도해주세요.",
	Busy:         "지금 접속이 몰려 있습니다. 잠시 후 다시 불러옵니다.",
	Barred:       "방장이 이 방에서 내보냈습니다. 방장이 다시 받아야 들어올 수 있습니다.",
	NoName:       "이름을 입력해야 합니다.",
	LongName:     "이름은 12자까지입니다. 여러 글자를 합친 이모지는 더 짧아야 합니다.",
	TakenName:    "이 방에 같은 이름이 있습니다. 다른 이름을 정해주세요.",
	NotHost:      "방장만 할 수 있습니다.",
	NotSeated:    "먼저 이름을 정하고 방에 들어와야 합니다.",
	Kind:         "놀이 방식은 달리기, 살아남기, 커피 내기 중 하나여야 합니다.",
	Form:         "방에서 할 수 없는 요청입니다. 화면의 버튼을 눌러주세요.",
	TooFew:       "이 놀이는 2명 이상이어야 합니다.",
	Nobody:       "아직 들어온 사람이 없습니다.",
	TooEarly:     "지금은 고를 때가 아니에요. 잠시만 기다려주세요.",
	MovedOn:      "그 사이 화면이 바뀌어서, 방금 누른 것은 반영하지 않았어요.",
	Rooms:        "열려 있는 방이 너무 많습니다. 잠시 후 다시 시도해주세요.",
	Rounds:       "이 방에서는 라운드를 더 할 수 없습니다. 새 방을 만들어주세요.",
	Streams:      "이 방을 보는 화면이 너무 많습니다. 다른 탭을 닫아주세요.",
	TooFast:      "너무 빠르게 보냈습니다. 잠시 후 다시 눌러주세요.",
	Storage:      "서버에 방을 저장할 공간이 없습니다. 잠시 후 다시 시도해주세요.",
}

var englishRoomErrors = RoomErrors{
	Code:         "A room code has 8 digits.",
	NotFound:     "There is no room with this code, or it has closed. Check the code.",
	Off:          "Live rooms are turned off on this server.",
	Unavailable:  "Rooms cannot be reached just now. Nothing is lost: try again in a moment.",
	Locked:       "This room is locked. Ask the host to unlock it.",
	Full:         "This room is full. It seats 300.",
	NoNewSeats:   "1,000 people have been in this room, so no one new can join. Ask the host to open another.",
	OpensTooFast: "This browser or network has opened too many rooms. Try again in a minute.",
	Busy:         "The server is busy. This page will load again in a moment.",
	Barred:       "The host removed you from this room. Only they can let you back in.",
	NoName:       "Enter a name.",
	LongName:     "A name has at most 12 characters, and fewer if they are combined emoji.",
	TakenName:    "Someone in this room has that name. Pick another.",
	NotHost:      "Only the host can do that.",
	NotSeated:    "Pick a name and join the room first.",
	Kind:         "A round must be a race, survival or coffee.",
	Form:         "A room cannot do that. Use the buttons on the page.",
	TooFew:       "This kind of round needs at least 2 players.",
	Nobody:       "No one has joined yet.",
	TooEarly:     "It isn’t time to move. Wait a moment.",
	MovedOn:      "The room had moved on, so that press did not count.",
	Rooms:        "Too many rooms are open. Try again in a while.",
	Rounds:       "This room has played its last round. Open a new one.",
	Streams:      "Too many screens are following this room. Close another tab.",
	TooFast:      "That was too fast. Press again in a moment.",
	Storage:      "The server has no space left for rooms. Try again in a while.",
}
