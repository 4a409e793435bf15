package handlers

import (
	"slices"

	"bridge/handlers/internal/web"
	"bridge/views/paths"
)

// CameFrom returns the page of the game that the player left for help or the records, or else the free game's.
func (in *InputView) CameFrom() string {
	referrer := in.Referrer()
	for _, page := range []web.Address{web.ParseAddress(in.Query(paths.Back)), referrer, web.ParseAddress(referrer.Get(paths.Back))} {
		if in.isPlayedAt(page.Path) {
			return page.Without(languageChoice, languageCheck, cookieCheck).String()
		}
	}
	return paths.Free
}

func (in *InputView) isPlayedAt(path string) bool {
	return slices.Contains([]string{paths.Free, paths.NewFree, paths.NewParty, paths.Rooms}, path) || in.features.showGameAt(path)
}

// leadsBack tells the pages that stand beside a game, and have a way back to it.
func leadsBack(page web.Address) bool {
	return page.Path == paths.Help || page.Path == paths.Records
}
