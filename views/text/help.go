package text

// Help is how to play.
type Help struct {
	Title              string
	Shortcuts, On, Off string

	Rules, Keys, Luck, Daily, Fog, Challenge, Party, Records, Fairness Topic

	Rooms Topic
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
	Daily: Topic{"오늘의 다리", "모두가 같은 10칸 다리를 하루에 한 번 건너요. 다리 아래 단서를 풀면 첫 시도에 건널 수 있어요. " +
		"▲ 옆 숫자는 묶인 칸 가운데 위가 단단한 칸의 개수이고, 이웃한 두 칸은 =이면 같은 쪽, ≠이면 다른 쪽이 단단해요. " +
		"월요일은 쉽고, 금요일부터 일요일까지는 어려워요. 새 다리가 열리는 시각은 결과 화면에 나와요."},
	Fog: Topic{"안개 다리", "안개에 잠긴 긴 다리를 한 구간씩 풀며 건너요. 구간마다 단서가 나오고, 다음 칸은 언제나 건넌 칸과 단서 한두 개로 알 수 있어요. " +
		"톱니 달린 지그재그 단서는 위아래가 바뀌는 횟수예요. 구간마다 해결, 힌트, 추락 표시가 남고, 추락이 적을수록, 그다음은 힌트가 적을수록, 그다음은 빠를수록 좋아요. " +
		"날마다 새 다리가 열리고, 연습과 지난 다리는 언제든 할 수 있어요."},
	Challenge: Topic{"공유와 도전장", "공유하는 글에는 정답이 드러나지 않아요. 다리를 건넌 뒤 도전장을 보내면 친구가 같은 다리를 건너요. " +
		"다리마다 내 결과는 하나뿐이라, 친구의 답장 링크를 열면 바로 승부가 나와요."},
	Party: Topic{"여럿이 하기", "2~16명이 기기 하나를 돌려 가며 해요. 떨어지면 같은 다리가 다음 사람에게 넘어가고, " +
		"끝까지 건넌 사람이 이겨요. 커피는 기억 실수가 가장 많은 사람이 사고, 동점이거나 실수가 없으면 제비를 뽑아요."},
	Rooms: Topic{"실시간 방", "방을 만들고 코드나 QR 코드, 링크로 친구를 불러요. 가입 없이 각자 폰으로 동시에 건너고, " +
		"큰 화면에 띄워 함께 볼 수도 있어요."},
	Records: Topic{"기록", "끝낸 게임은 이 브라우저의 쿠키에 기록돼요. 여럿이 하기와 실시간 방은 세지 않아요. " +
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
	Daily: Topic{"Daily bridge", "Everyone crosses the same 10 columns, once a day. Solve the clues under the bridge and you cross first try. " +
		"The number beside ▲ counts the bracketed columns whose upper panel holds. Neighbours joined by = hold on the same side, and by ≠ on different sides. " +
		"Monday is easy; Friday to Sunday are hard. Your result says when the next bridge opens."},
	Fog: Topic{"Fog bridge", "A longer bridge, solved stop by stop. Each stop shows its signs, and the next column always follows from the crossed ones and one or two signs. " +
		"The saw-edged zigzag counts how often you change sides. A stop is marked solved, hinted or fell: fewest falls is best, then fewest hints, then time. " +
		"There is a new one each day, and practice and past days at any time."},
	Challenge: Topic{"Sharing and challenges", "A shared result gives no panel away. After a crossing, send a challenge, and a friend plays the same bridge. " +
		"You have one result for each bridge, so the link they send back shows who won at once."},
	Party: Topic{"Party", "Two to 16 people pass one device. Each fall hands the same bridge to the next player, " +
		"and whoever crosses wins. Whoever has the most memory slips buys the coffee; a tie, or no slips at all, is settled by lot."},
	Rooms: Topic{"Live rooms", "Open a room and invite people by code, QR code or link. Everyone crosses at once on their own phone, " +
		"with no sign-up, and a big screen can show it all."},
	Records: Topic{"Records", "Finished games are counted in a cookie in this browser; parties and live rooms are not. " +
		"A code moves your records to another device."},
	Fairness: Topic{"Why there is no leaderboard", "The game lives in your own cookie, so a determined player can undo a fall " +
		"by restoring an earlier one. That is why there is no public leaderboard."},
}
