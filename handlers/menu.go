package handlers

import (
	"bridge/domain"
	"bridge/views"
	"bridge/views/paths"
)

// menu opens every mode's cookie, so it is made for whole pages and never for a move's fragment.
func (v *visit) menu() *views.Menu {
	menu := &views.Menu{Daily: v.dailyStatus(), Rooms: v.roomStatus(), Challenges: v.challengesUnderway(), OtherLanguage: v.otherLanguage()}
	menu.Free = underway(paths.Free, freeCookie.Load(v.jar))
	menu.Party = v.partyUnderway()
	if leadsBack(v.in.Address()) {
		menu.Back = v.in.CameFrom()
	}
	return menu
}

// underway is the zero Underway unless match is in progress.
func underway(path string, match domain.Match) views.Underway {
	if !match.InProgress() {
		return views.Underway{}
	}
	return views.Underway{Path: path, Position: match.Game.Position(), Length: int(match.Game.Length()), Attempts: match.Game.Attempts()}
}

func (v *visit) partyUnderway() views.Underway {
	match := partyCookie.Load(v.jar)
	game := underway(paths.Party, match)
	if match.InProgress() {
		game.Name = match.Party.Playing(game.Attempts).Name
	}
	return game
}
