package handlers

import (
	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
)

var freeCookie = cookies.Register("bridge_free", format.Match)

var freeFeature = feature{
	routes: []route{
		{path: paths.Free, get: inMode(freeMode{}, showGame), post: inMode(freeMode{}, startOrPlay)},
		{path: paths.NewFree, get: inMode(freeMode{}, showSetup), post: inMode(freeMode{}, start)},
	},
	setupFields: []string{"length"},
}

// freeMode is the specification's game: a random bridge of the player's own length.
type freeMode struct{}

func (freeMode) load(v *visit) (*gamePage, error) {
	match := freeCookie.Load(v.jar)
	return &gamePage{path: paths.Free, match: match, stored: match}, nil
}

func (freeMode) save(v *visit, match domain.Match) error {
	return freeCookie.Save(v.jar, match)
}

func (freeMode) view(v *visit, g *gamePage) views.Mode {
	if g.match.InProgress() {
		return views.Free{}
	}
	return views.Free{Link: v.challengeFrom(g.match), Name: nicknameCookie.Load(v.jar), Daily: new(v.dailyStatus())}
}

func (freeMode) setupForm(v *visit, g *gamePage) views.Screen {
	return views.Home{Start: views.Start(g.setup(v)), Daily: v.dailyStatus(), Rooms: v.roomStatus(), Party: v.partyUnderway()}
}

func (freeMode) newMatch(v *visit) (domain.Match, error) {
	length, err := v.in.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	return v.randomMatch(length), nil
}
