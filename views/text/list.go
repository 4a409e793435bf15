package text

import "fmt"

// List is the draw's form, and a list of people as it is taken, read and kept.
type List struct {
	Title, Intro, Ask                    string
	NamesHint, Placeholder, File         string
	What, Winners, Teams, OwnStake, Go   string
	For                                  Purposes
	Options, Paced, Lobby, LobbyHint     string
	Kept                                 string
	AddTitle, AddIntro, AddAsk, Add      string
	Read, ReadTable, Column              func(int) string
	Sheets, Columns                      string
	Roles                                []string // In the order of roster.Roles.
	Namesakes                            func(names string) string
	Untick, PutBack, Out                 string
	Shorten, More, Again, Edit, EditHint string
	Saved                                SavedLists
	Errors                               ListErrors
}

// Purposes are what a draw can be for.
type Purposes struct {
	Coffee, Presenter, Prize, Order, Teams, Own Purpose
}

// Purpose is a choice, and what the main button then says. The script puts the count in place of "#".
type Purpose struct {
	Label, Go string
}

// SavedLists are those that the browser keeps.
type SavedLists struct {
	Link, Plain, New, Back     string
	Save, SaveOnly             string
	Title, Untitled, Replaces  string
	Once, Left, UsedUp, Picked string
	StartOver, AskStartOver    string
	Delete, AskDelete, Full    string
}

// ListErrors say what to do about a list that is refused.
type ListErrors struct {
	TooLarge, Unpacked, Rows  string
	FileKind, Encoding, Empty string
	TooFew                    func(least int) string
	TooMany                   func(entries, most int) string
}

var koreanList = List{
	Title:       "뽑기",
	Intro:       "유리 다리를 끝까지 건넌 사람이 뽑혀요.",
	Ask:         "누가 건너나요?",
	NamesHint:   "표를 붙여넣어도 돼요. ‘이름*3’은 기회가 세 번이에요.",
	Placeholder: "한 줄에 한 명씩, 또는 쉼표로",
	File:        "엑셀·CSV 파일",
	What:        "무엇을 정하나요?",
	Winners:     "몇 명",
	Teams:       "몇 팀",
	OwnStake:    "예: 청소 당번",
	Go:          "뽑기",
	For: Purposes{
		Coffee: Purpose{"커피", "커피 살 #명 뽑기"}, Presenter: Purpose{"발표자", "발표할 #명 뽑기"}, Prize: Purpose{"경품", "경품 받을 #명 뽑기"},
		Order: Purpose{"순서", "순서 정하기"}, Teams: Purpose{"팀", "#팀으로 나누기"}, Own: Purpose{"직접 쓰기", "#명 뽑기"},
	},
	Options:   "진행 방식",
	Paced:     "한 칸씩 직접 공개",
	Lobby:     "뽑기 전에 대기실 열기",
	LobbyHint: "봉인 번호를 먼저 보여 주고, 관객의 한마디를 받아요",
	Kept:      "이름은 서버에 보관되고, 24시간 안에 지워져요.",
	AddTitle:  "명단 넣기",
	AddIntro:  "폰이 없는 사람도 이름만으로 함께해요.",
	AddAsk:    "누구를 넣을까요?",
	Add:       "방에 넣기",
	Read:      around("", "명을 읽었어요"),
	ReadTable: around("표에서 ", "명을 읽었어요"),
	Column:    around("", "번째 열"),
	Sheets:    "시트",
	Columns:   "표의 열",
	Roles:     []string{"안 씀", "이름", "이름 뒷부분", "구분", "참석", "기회"},
	Namesakes: func(names string) string { return "같은 이름이 있어 구분을 붙였어요: " + names },
	Untick:    "안 온 사람은 눌러서 빼세요",
	PutBack:   "이름이 아닌 것 같아 뺀 줄이에요. 누르면 다시 넣어요",
	Out:       "오늘 빠짐",
	Shorten:   "긴 이름은 20자로 줄이기",
	More:      "+ 이름 더하기",
	Again:     "다시 읽기",
	Edit:      "명단 고치기",
	EditHint:  "고친 뒤 ‘다시 읽기’를 누르세요.",
	Saved: SavedLists{
		Link:         "학급·저장한 명단",
		Plain:        "이름만 넣고 뽑기",
		New:          "+ 새 명단",
		Back:         "명단으로",
		Save:         "이 브라우저에 저장",
		SaveOnly:     "저장만 하기",
		Title:        "명단 이름 (예: 3학년 2반)",
		Untitled:     "명단",
		Replaces:     "이 이름으로 저장한 명단을 바꿔요. 뽑힌 기록은 남아요.",
		Once:         "모두 한 번씩 뽑기",
		Left:         "아직 안 뽑힌 #명 중에서 뽑아요.",
		UsedUp:       "오늘 온 사람은 모두 한 번씩 뽑혔어요. 이번에 뽑으면 처음부터 다시 시작해요.",
		Picked:       "뽑혔음",
		StartOver:    "처음부터",
		AskStartOver: "누가 뽑혔는지 잊고 처음부터 시작할까요?",
		Delete:       "명단 지우기",
		AskDelete:    "이 명단을 이 브라우저에서 지울까요?",
		Full:         "이 브라우저에는 명단을 저장할 수 없습니다. 사이트 데이터를 허용하거나, 저장을 끄고 뽑아주세요.",
	},
	Errors: ListErrors{
		TooLarge: "명단은 2 MB까지 보낼 수 있습니다. 이름이 있는 열만 복사해서 붙여넣어주세요.",
		Unpacked: "엑셀 파일에 든 내용이 너무 많습니다. 이름이 있는 열만 복사해서 붙여넣어주세요.",
		Rows:     "명단이 너무 깁니다. 3,000줄까지만 읽을 수 있으니, 함께할 사람만 남겨주세요.",
		FileKind: "읽을 수 없는 파일입니다. 암호 없는 .xlsx나 CSV로 저장하거나, 이름을 복사해서 붙여넣어주세요.",
		Encoding: "파일의 글자를 알아볼 수 없습니다. .xlsx나 ‘CSV UTF-8’로 저장하거나, 이름을 복사해서 붙여넣어주세요.",
		Empty:    "파일이 비어 있습니다. 이름이 든 파일을 골라주세요.",
		TooFew:   around("이름이 ", "명 이상 있어야 합니다. 이름은 줄바꿈이나 쉼표로 나눠주세요."),
		TooMany: func(entries, most int) string {
			return fmt.Sprintf("%d명까지 넣을 수 있는데 %d명입니다. ‘이름*3’은 세 명으로 셉니다.", most, entries)
		},
	},
}

var englishList = List{
	Title:       "Draw",
	Intro:       "Whoever crosses the glass bridge is picked.",
	Ask:         "Who is crossing?",
	NamesHint:   "A pasted table is fine. “Name*3” has three chances.",
	Placeholder: "One name a line, or with commas",
	File:        "Excel or CSV",
	What:        "What is it for?",
	Winners:     "People",
	Teams:       "Teams",
	OwnStake:    "Such as: washing up",
	Go:          "Draw",
	For: Purposes{
		Coffee: Purpose{"Coffee", "Pick # to buy the coffee"}, Presenter: Purpose{"Presenter", "Pick # to present"}, Prize: Purpose{"Prize", "Pick # for the prize"},
		Order: Purpose{"Order", "Draw the order"}, Teams: Purpose{"Teams", "Make # teams"}, Own: Purpose{"Other", "Pick #"},
	},
	Options:   "How it runs",
	Paced:     "Reveal each column myself",
	Lobby:     "Open the lobby first",
	LobbyHint: "Show the seal, and take a word from the audience",
	Kept:      "Names stay on the server for up to 24 hours.",
	AddTitle:  "Add a list",
	AddIntro:  "People with no phone take part by name.",
	AddAsk:    "Who is to be added?",
	Add:       "Add to the room",
	Read:      func(n int) string { return "Read " + plural(n, "name", "names") },
	ReadTable: func(n int) string { return "Read " + plural(n, "name", "names") + " from the table" },
	Column:    around("Column ", ""),
	Sheets:    "Sheets",
	Columns:   "The table’s columns",
	Roles:     []string{"Skip", "Name", "Rest of name", "Tag", "Attending", "Chances"},
	Namesakes: func(names string) string { return "Namesakes have a tag to tell them apart: " + names },
	Untick:    "Untick anyone who is not here",
	PutBack:   "These lines did not look like names. Tick one to put it back",
	Out:       "Out today",
	Shorten:   "Cut long names to 20 characters",
	More:      "+ Add a name",
	Again:     "Read again",
	Edit:      "Edit the list",
	EditHint:  "When you have changed it, press “Read again”.",
	Saved: SavedLists{
		Link:         "Classes and saved lists",
		Plain:        "Just type names",
		New:          "+ New list",
		Back:         "Back to the list",
		Save:         "Save in this browser",
		SaveOnly:     "Only save",
		Title:        "List name (Class 3B)",
		Untitled:     "List",
		Replaces:     "This replaces the list of that name. Who has been picked is kept.",
		Once:         "Pick everyone once",
		Left:         "Not yet picked: #. The draw is among them.",
		UsedUp:       "Everyone here has been picked once. The next draw starts over.",
		Picked:       "Picked",
		StartOver:    "Start over",
		AskStartOver: "Forget who has been picked, and start over?",
		Delete:       "Delete the list",
		AskDelete:    "Delete this list from this browser?",
		Full:         "This browser cannot save the list. Allow site data, or untick saving and draw.",
	},
	Errors: ListErrors{
		TooLarge: "A list can be 2 MB at most. Copy just the column of names, and paste it.",
		Unpacked: "That workbook holds too much. Copy just the column of names, and paste it.",
		Rows:     "That list is too long: only 3,000 rows or names can be read. Keep just those who take part.",
		FileKind: "That kind of file cannot be read. Save it as .xlsx with no password or as CSV, or copy the names and paste them.",
		Encoding: "The file’s characters cannot be made out. Save it as .xlsx or “CSV UTF-8”, or copy the names and paste them.",
		Empty:    "That file is empty. Choose one that has names in it.",
		TooFew: func(least int) string {
			return "The list needs at least " + plural(least, "name", "names") + ". Separate the names with new lines or commas."
		},
		TooMany: func(entries, most int) string {
			return fmt.Sprintf("There is room for %d entries, and this list has %d. “Name*3” counts as three.", most, entries)
		},
	},
}
