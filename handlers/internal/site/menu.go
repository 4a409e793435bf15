package site

import (
	"slices"

	"bridge/handlers/internal/web"
	"bridge/views/page"
	"bridge/views/paths"
)

// Menu asks every feature for its status. That opens their cookies, so a move's fragment has none.
func (v *Visit) Menu() *page.Menu {
	menu := &page.Menu{OtherLanguage: v.otherLanguage()}
	for _, feature := range v.Features {
		if feature.Status != nil {
			feature.Status(v, menu)
		}
	}
	if leadsBack(v.Request.URL.Path) {
		menu.Back = v.In.CameFrom()
	}
	return menu
}

// leadsBack tells the pages that stand beside a game, and have a way back to it.
func leadsBack(path string) bool {
	return path == paths.Help || path == paths.Records
}

// CameFrom returns the page of the game that the player left for help or the records, or else the free game's.
func (in *InputView) CameFrom() string {
	referrer := in.Referrer()
	for _, page := range []web.Address{web.ParseAddress(in.Query(paths.Back)), referrer, web.ParseAddress(referrer.Get(paths.Back))} {
		if slices.ContainsFunc(in.features, func(f Feature) bool { return f.PlayedAt != nil && f.PlayedAt.MatchString(page.Path) }) {
			return page.Without(languageChoice, languageCheck, CookieCheck).String()
		}
	}
	return paths.Free
}
