package text

// Help is how to play.
type Help struct {
	Title              string
	Shortcuts, On, Off string

	Rules, Keys, Luck, Daily, Challenge, Party, Records, Fairness Topic

	Draw, Rooms Topic
}

// Topic is one paragraph of help.
type Topic struct {
	Title, Body string
}

var koreanHelp = Help{
	Title:     "게임 방법",
	Shortcuts: "키보드 단축키",
	On:        "켜짐",
	Off:       "꺼짐",
	Rules: Topic{"건너기", "칸마다 위아래 유리 중 하나만 단단해요. 단단하면 O, 깨지면 X. " +
		"떨어지면 같은 다리를 처음부터 기억으로 다시 건너거나, 그만둘 수 있어요."},
	Keys: Topic{"조작", "버튼이나 금빛 유리를 누르세요. 키보드로는 U·D 또는 ↑·↓로 이동, R이나 Enter로 재시도, Q로 종료해요. " +
		"아는 길은 기다리지 말고 빠르게 눌러도 돼요."},
	Luck: Topic{"운과 기억", "처음 밟는 칸에서 떨어지면 운 나쁜 추락, 밟아 본 칸에서 떨어지면 기억 실수예요. " +
		"기억이 완벽해도 평균 두 칸에 한 번은 떨어져요."},
	Daily: Topic{"오늘의 퍼즐", "하루에 하나, 모두 같은 다리예요. 다리 아래 단서를 풀면 찍지 않고 건널 수 있고, 막히면 힌트가 있어요. " +
		"월요일은 쉽고 금요일부터는 어려워요. 시계는 멈추거나 숨길 수 있고, 결과 링크를 주고받으면 친구와 순위가 나와요. 연습과 지난 퍼즐은 언제든 할 수 있어요."},
	Challenge: Topic{"공유와 도전장", "공유하는 글에는 정답이 드러나지 않아요. 다리를 건넌 뒤 도전장을 보내면 친구가 같은 다리를 건너요. " +
		"다리마다 내 결과는 하나뿐이라, 친구의 답장 링크를 열면 바로 승부가 나와요."},
	Party: Topic{"폰 하나로 같이", "2~16명이 기기 하나를 돌려 가며 해요. 떨어지면 같은 다리가 다음 사람에게 넘어가고, " +
		"끝까지 건넌 사람이 이겨요. 한 줄로 건너기를 고르면 목숨은 하나예요. 맨 앞사람이 건너면 뒷사람도 모두 살아요."},
	Draw: Topic{"뽑기", "이름을 넣고 한 번 누르면 모두 다리에 올라요. 끝까지 건넌 사람이 뽑히고, 순서나 팀도 정할 수 있어요. " +
		"엑셀 명단도 읽고, 1,000명까지 돼요. 결과는 누구나 다시 계산해 볼 수 있어요."},
	Rooms: Topic{"실시간 방", "방을 만들고 코드나 QR 코드, 링크로 친구를 불러요. 가입 없이 각자 폰으로 동시에 건너고, " +
		"큰 화면에 띄워 함께 볼 수도 있어요."},
	Records: Topic{"기록", "끝낸 게임은 이 브라우저의 쿠키에 기록돼요. 같이 한 게임과 뽑기, 실시간 방은 세지 않아요. " +
		"기록 코드로 다른 기기에 옮길 수 있어요."},
	Fairness: Topic{"순위표가 없는 이유", "게임이 내 쿠키에 들어 있어서, 마음먹고 예전 쿠키를 되돌리면 추락을 무를 수 있어요. " +
		"그래서 공개 순위표는 두지 않아요."},
}

var englishHelp = Help{
	Title:     "How to play",
	Shortcuts: "Keyboard shortcuts",
	On:        "On",
	Off:       "Off",
	Rules: Topic{"Crossing", "In each column only one of the two glass panels holds. O held, X broke. " +
		"After a fall, cross the same bridge again from memory, or quit."},
	Keys: Topic{"Controls", "Press a button or a gold panel. On a keyboard, U and D or ↑ and ↓ move, R or Enter retries, and Q quits. " +
		"Type the path you know as fast as you like."},
	Luck: Topic{"Luck and memory", "A fall on a new column is bad luck. A fall on a column you had stepped on is a memory slip. " +
		"Even with perfect memory, you’ll fall on half the columns, on average."},
	Daily: Topic{"Daily puzzle", "One bridge a day, the same for everyone. Its signs decide every column, so you never need to guess, and there are hints. " +
		"Monday is easy; Friday to Sunday are hard. You can pause or hide the clock, and swap result links to rank with friends. Practice and past days are always open."},
	Challenge: Topic{"Sharing and challenges", "A shared result gives no panel away. After a crossing, send a challenge, and a friend plays the same bridge. " +
		"You have one result for each bridge, so the link they send back shows who won at once."},
	Party: Topic{"Party", "Two to 16 people pass one device. Each fall hands the same bridge to the next player, " +
		"and whoever crosses wins. In single file each has one life, and when the leader crosses, so does everyone behind."},
	Draw: Topic{"Draw", "Enter names, press once, and everyone runs onto the bridge. Whoever crosses is picked; it can also give an order or teams. " +
		"It reads a spreadsheet, and takes up to 1,000 entries. Anyone can work the result out again."},
	Rooms: Topic{"Live rooms", "Open a room and invite people by code, QR code or link. Everyone crosses at once on their own phone, " +
		"with no sign-up, and a big screen can show it all."},
	Records: Topic{"Records", "Finished games are counted in a cookie in this browser; parties, draws and live rooms are not. " +
		"A code moves your records to another device."},
	Fairness: Topic{"Why there is no leaderboard", "The game lives in your own cookie, so a determined player can undo a fall " +
		"by restoring an earlier one. That is why there is no public leaderboard."},
}
