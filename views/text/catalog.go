// Package text holds every sentence that a player reads. Each file is one area of the game,
// with its Korean and English side by side.
package text

import "strconv"

// Catalog is the whole game in one language.
type Catalog struct {
	Code      string
	Site      Site
	Start     Start
	Play      Play
	Result    Result
	Help      Help
	Luck      Luck
	Share     Share
	Daily     Daily
	Fog       Fog
	Stops     Stops
	Challenge Challenge
	Party     Party
	List      List
	Records   Records
	Errors    Errors
	Menu      Menu
	Room      Room
	Draw      Draw
	Screen    Screen
	Hosting   Hosting
}

// Korean is the game's first language. The specification fixes some of its sentences to the letter.
var Korean = &Catalog{
	Code:      "ko",
	Site:      koreanSite,
	Start:     koreanStart,
	Play:      koreanPlay,
	Result:    koreanResult,
	Help:      koreanHelp,
	Luck:      koreanLuck,
	Share:     koreanShare,
	Daily:     koreanDaily,
	Fog:       koreanFog,
	Stops:     koreanStops,
	Challenge: koreanChallenge,
	Party:     koreanParty,
	List:      koreanList,
	Records:   koreanRecords,
	Errors:    koreanErrors,
	Menu:      koreanMenu,
	Room:      koreanRoom,
	Draw:      koreanDraw,
	Screen:    koreanScreen,
	Hosting:   koreanHosting,
}

// English is for everyone who does not ask for Korean.
var English = &Catalog{
	Code:      "en",
	Site:      englishSite,
	Start:     englishStart,
	Play:      englishPlay,
	Result:    englishResult,
	Help:      englishHelp,
	Luck:      englishLuck,
	Share:     englishShare,
	Daily:     englishDaily,
	Fog:       englishFog,
	Stops:     englishStops,
	Challenge: englishChallenge,
	Party:     englishParty,
	List:      englishList,
	Records:   englishRecords,
	Errors:    englishErrors,
	Menu:      englishMenu,
	Room:      englishRoom,
	Draw:      englishDraw,
	Screen:    englishScreen,
	Hosting:   englishHosting,
}

// ByCode finds a catalog by its language code.
var ByCode = map[string]*Catalog{Korean.Code: Korean, English.Code: English}

// Other returns the language that the header offers to switch to.
func (c *Catalog) Other() *Catalog {
	if c == Korean {
		return English
	}
	return Korean
}

// around makes a sentence with one number in it.
func around(before, after string) func(int) string {
	return func(n int) string { return before + strconv.Itoa(n) + after }
}

// plural counts in English: "1 game", "3 games".
func plural(n int, one, many string) string {
	return strconv.Itoa(n) + " " + pluralWord(n, one, many)
}

// pluralWord is the form that goes with a number, for a sentence that shows the number elsewhere.
func pluralWord(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// counting makes a phrase of a number and its English noun.
func counting(one, many string) func(int) string {
	return func(n int) string { return plural(n, one, many) }
}
