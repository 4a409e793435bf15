package handlers

import (
	"bridge/domain"
	"bridge/views"
	"bridge/views/paths"
)

// challengesUnderway lists the unfinished challenges for the menu, newest first.
func (v *visit) challengesUnderway() (games []views.Underway) {
	for _, duel := range v.answeredChallenges().Duels {
		if match := duel.Match(); match.InProgress() {
			game := underway(v.wayTo(duel.Link), match)
			game.Name = duel.Link.Sender.Name
			games = append(games, game)
		}
	}
	return games
}

// wayTo is this very page, where that is any link to the same bridge.
func (v *visit) wayTo(link domain.Link) string {
	if asked, err := v.askedLink(); err == nil && asked.SharesBridge(link) {
		return paths.Challenge + v.in.Token()
	}
	return v.pathOf(link)
}
