// Package free is the specification's game: a random bridge of the player's own length.
package free

import (
	"bridge/domain"
	"bridge/handlers/internal/play"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Free, Get: play.In(mode{}, play.Show), Post: play.In(mode{}, play.StartOrAnswer)},
		{Path: paths.NewFree, Get: play.In(mode{}, play.ShowSetup), Post: play.In(mode{}, play.Start)},
	},
	Status: func(v *site.Visit, menu *views.Menu) {
		menu.Free = play.Underway(paths.Free, player.FreeGame.Load(v.Jar))
	},
	SetupFields: []string{"length"},
	PlayedAt:    site.Pages(paths.Free, paths.NewFree),
}

type mode struct{}

func (mode) Load(v *site.Visit) (*play.Page, error) {
	match := player.FreeGame.Load(v.Jar)
	return &play.Page{Path: paths.Free, Match: match, Stored: match}, nil
}

func (mode) Save(v *site.Visit, match domain.Match) error {
	return player.FreeGame.Save(v.Jar, match)
}

func (mode) View(v *site.Visit, g *play.Page) views.Mode {
	if g.Match.InProgress() {
		return views.Free{}
	}
	return views.Free{Link: player.ChallengeFrom(v, g.Match), Name: player.Nickname.Load(v.Jar), Daily: &v.Menu().Daily}
}

func (mode) SetupForm(v *site.Visit, g *play.Page) views.Screen {
	menu := v.Menu()
	return views.Home{Start: views.Start(g.Setup(v)), Daily: menu.Daily, Fog: menu.Fog, Rooms: menu.Rooms, Party: menu.Party}
}

func (mode) NewMatch(v *site.Visit) (domain.Match, error) {
	length, err := v.In.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	return play.RandomMatch(v, length), nil
}
