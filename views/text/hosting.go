package text

// Hosting is for whoever runs the server, or has its password.
type Hosting struct {
	Password, PasswordHint, WrongPassword, Guessing string

	WrongAddress                                string
	Proxied, NoNetwork                          string
	Change, Choose, NotAtLaptop, AddressGone    string
	Nobody, SameWiFi, Firewall, Other, Isolated string
	Filtered, TypeIn                            string
}

var koreanHosting = Hosting{
	Password:      "진행자 비밀번호",
	PasswordHint:  "방을 열 때만 필요해요. 한글은 영문 상태에서 같은 자리의 키를 누르면 돼요.",
	WrongPassword: "비밀번호가 맞지 않습니다. 이 서버를 운영하는 분에게 물어보세요.",
	Guessing:      "틀린 비밀번호가 너무 많이 들어오고 있습니다. 잠시 뒤에 다시 시도해주세요.",

	WrongAddress: "휴대폰은 이 주소를 열지 못할 수 있어요. 바깥에서 쓰는 주소를 지정해 다시 시작해주세요.",
	Proxied:      "프록시나 컨테이너 뒤라면:",
	NoNetwork:    "이 컴퓨터가 네트워크에 연결되어 있지 않아 휴대폰이 들어올 수 없어요. 와이파이에 연결한 뒤 새로 고쳐주세요.",
	Change:       "주소 바꾸기",
	Choose:       "휴대폰과 같은 네트워크를 골라주세요.",
	NotAtLaptop:  "주소는 게임을 켠 컴퓨터에서만 고를 수 있습니다.",
	AddressGone:  "이 컴퓨터에 지금은 없는 주소입니다. 다시 골라주세요.",

	Nobody:   "휴대폰에서 안 열리나요?",
	SameWiFi: "모바일 데이터를 끄고, 이 컴퓨터와 같은 와이파이에 연결해요.",
	Firewall: "이 컴퓨터의 방화벽에서 bridge를 허용해요.",
	Other:    "QR 코드 아래의 ‘주소 바꾸기’에서 다른 주소를 골라요.",
	Isolated: "학교 망이 기기끼리의 연결을 막기도 해요. 모두 핫스팟 하나에 연결해 보세요.",
	Filtered: "학교 와이파이가 이 사이트를 막을 수 있어요. 모바일 데이터로 열어 보세요.",
	TypeIn:   "QR 코드가 안 찍히면 그 아래의 주소와 참여 코드를 입력해요.",
}

var englishHosting = Hosting{
	Password:      "Host password",
	PasswordHint:  "Only opening a room needs it.",
	WrongPassword: "That is not the password. Ask whoever runs this server.",
	Guessing:      "Too many wrong passwords are coming in. Try again in a moment.",

	WrongAddress: "Phones may not reach this address. Start the program again with the one that they use.",
	Proxied:      "Behind a proxy or container:",
	NoNetwork:    "This computer is on no network, so phones can’t get in. Connect it to the Wi-Fi, then reload.",
	Change:       "Change address",
	Choose:       "Pick the network that the phones are on.",
	NotAtLaptop:  "The address can be chosen only on the computer that runs the game.",
	AddressGone:  "This computer does not have that address now. Pick again.",

	Nobody:   "Can’t phones get in?",
	SameWiFi: "Turn mobile data off, and join this computer’s Wi-Fi.",
	Firewall: "Allow bridge through this computer’s firewall.",
	Other:    "Try another address: see “Change address” under the QR code.",
	Isolated: "A school’s network may keep devices apart. Put them all on one hotspot.",
	Filtered: "A school’s Wi-Fi may block this site. Try mobile data.",
	TypeIn:   "If the QR code won’t scan, type the address and the code under it.",
}
