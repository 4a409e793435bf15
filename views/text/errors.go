package text

// Errors says what went wrong and what is allowed. The page puts "[ERROR] " in front, except for Stale.
type Errors struct {
	Title, ToGame                 string
	Length, Move, Command         string
	TooFew, TooMany               string
	LongName, Code                string
	LongNickname                  string
	Stale, NoCookies, Unreachable string
	NotFound, Method, Link        string
	Malformed, TooLarge           string
	Invalid, Refused              string
	CrossSite, Internal           string
}

var koreanErrors = Errors{
	Title:        "길을 잃었어요",
	ToGame:       "다리 건너러 가기",
	Length:       "다리 길이는 3부터 20 사이의 숫자여야 합니다.",
	Move:         "이동할 칸은 U(위) 또는 D(아래)여야 하고, 한 번에 20개까지입니다.",
	Command:      "재시도는 R, 종료는 Q여야 합니다.",
	TooFew:       "참가자는 2명 이상이어야 합니다. 이름은 줄바꿈이나 쉼표로 나눠주세요.",
	TooMany:      "참가자는 16명까지입니다.",
	LongName:     "이름은 20자까지이고, 이모지가 많으면 더 짧아야 합니다. 너무 긴 이름:",
	LongNickname: "이름은 20자까지입니다.",
	Code:         "기록 코드를 읽을 수 없습니다. 이 사이트에서 받은 코드를 끝까지 붙여넣어주세요.",
	Stale:        "지난 화면의 입력이라 반영하지 않았어요. 지금 상태를 보여드려요.",
	NoCookies:    "브라우저가 쿠키를 보내지 않았습니다. 게임은 쿠키에 저장되니 이 사이트의 쿠키를 허용해주세요.",
	Unreachable:  "서버에 연결하지 못했습니다. 게임은 그대로이니 잠시 후 다시 눌러주세요.",
	NotFound:     "이 주소에는 페이지가 없습니다.",
	Link:         "도전장 링크가 잘렸거나 바뀌었습니다. 친구에게 다시 보내달라고 하거나, 새 게임을 시작해보세요.",
	Method:       "이 주소에서는 그 요청을 받지 않습니다. 프록시 뒤에서 운영 중이라면 -base-url을 지정해주세요.",
	Malformed:    "입력 내용을 읽을 수 없습니다. 페이지를 새로 고친 뒤 다시 보내주세요.",
	TooLarge:     "보낸 내용이 너무 깁니다. 16 KB까지 보낼 수 있습니다.",
	Invalid:      "입력한 내용을 쓸 수 없습니다. 확인하고 다시 보내주세요.",
	Refused:      "지금은 할 수 없는 요청입니다.",
	CrossSite:    "다른 사이트에서 보낸 요청은 받지 않습니다. 프록시 뒤에서 운영 중이라면 -base-url을 지정해주세요.",
	Internal:     "서버에 문제가 생겼습니다. 게임은 그대로이니 다시 시도해주세요.",
}

var englishErrors = Errors{
	Title:        "Off the path",
	ToGame:       "Play the game",
	Length:       "The length must be a whole number from 3 to 20.",
	Move:         "A move must be U (up) or D (down), at most 20 at a time.",
	Command:      "The answer must be R (retry) or Q (quit).",
	TooFew:       "A party needs at least 2 players. Separate the names with new lines or commas.",
	TooMany:      "A party has at most 16 players.",
	LongName:     "A name has at most 20 characters, and fewer if many are emoji. Too long:",
	LongNickname: "A name has at most 20 characters.",
	Code:         "That record code cannot be read. Paste the whole of a code from this site.",
	Stale:        "That came from an earlier screen, so nothing moved. This is where you are now.",
	NoCookies:    "Your browser sent no cookies. The game is kept in one, so allow cookies for this site.",
	Unreachable:  "The server could not be reached. Your game is safe: press again in a moment.",
	NotFound:     "There is no page at this address.",
	Link:         "This challenge link was cut short or altered. Ask your friend to send it again, or start a game of your own.",
	Method:       "This address does not take that kind of request.",
	Malformed:    "The form could not be read. Send it again from the page.",
	TooLarge:     "That is too much to send. The limit is 16 KB.",
	Invalid:      "That input cannot be used. Check it and send it again.",
	Refused:      "You cannot do that just now.",
	CrossSite:    "Requests sent from another site are refused. If you run this server behind a proxy, set -base-url.",
	Internal:     "Something went wrong on the server. Your game is safe: try again.",
}
