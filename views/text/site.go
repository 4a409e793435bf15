package text

// Site is what surrounds every screen.
type Site struct {
	Name, Tagline           string
	Language, LanguageShort string
	Menu, Records, Help     string
	Sound, NewGame          string
}

var koreanSite = Site{
	Name:          "다리 건너기",
	Tagline:       "위일까, 아래일까? 감으로 고르고 기억으로 건너요.",
	Language:      "한국어",
	LanguageShort: "한국어",
	Menu:          "메뉴",
	Records:       "기록",
	Help:          "도움말",
	Sound:         "소리",
	NewGame:       "새 게임",
}

var englishSite = Site{
	Name:          "Bridge Crossing",
	Tagline:       "Up or down? Pick by gut, cross by memory.",
	Language:      "English",
	LanguageShort: "EN",
	Menu:          "Menu",
	Records:       "Records",
	Help:          "Help",
	Sound:         "Sound",
	NewGame:       "New game",
}
