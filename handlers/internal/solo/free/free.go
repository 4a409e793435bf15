// Package free is the specification's game: a random bridge of the player's own length.
package free

import (
	"bridge/domain"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo"
	"bridge/views/board"
	view "bridge/views/free"
	"bridge/views/page"
	"bridge/views/paths"
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Free, Get: solo.In(mode{}, solo.Show), Post: solo.In(mode{}, solo.StartOrAnswer)},
		{Path: paths.NewFree, Get: solo.In(mode{}, solo.ShowSetup), Post: solo.In(mode{}, solo.Start)},
	},
	Status: func(v *site.Visit, menu *page.Menu) {
		menu.Free = solo.Underway(paths.Free, player.FreeGame.Load(v.Jar))
	},
	SetupFields: []string{"length"},
	PlayedAt:    site.Pages(paths.Free, paths.NewFree),
}

type mode struct{}

func (mode) Load(v *site.Visit) (*solo.Page, error) {
	match := player.FreeGame.Load(v.Jar)
	return &solo.Page{Path: paths.Free, Match: match, Stored: match}, nil
}

func (mode) Save(v *site.Visit, match domain.Match) error {
	return player.FreeGame.Save(v.Jar, match)
}

func (mode) View(v *site.Visit, g *solo.Page) board.Mode {
	if g.Match.InProgress() {
		return view.Free{}
	}
	return view.Free{Link: player.ChallengeFrom(v, g.Match), Name: player.Nickname.Load(v.Jar), Daily: &v.Menu().Daily}
}

func (mode) SetupForm(v *site.Visit, g *solo.Page) page.Screen {
	menu := v.Menu()
	return view.Home{Start: view.Start(g.Setup(v)), Daily: menu.Daily, Rooms: menu.Rooms, Party: menu.Party}
}

func (mode) NewMatch(v *site.Visit) (domain.Match, error) {
	length, err := v.In.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	return solo.RandomMatch(v, length), nil
}
