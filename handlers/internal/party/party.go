// Package party is a game that several players take in turns on one device.
package party

import (
	"errors"
	"slices"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/play"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
)

var (
	partyCookie   = cookies.Register("bridge_party", format.Party)
	seatingCookie = cookies.Register("bridge_seating", format.Seating)
)

var partyFields = []string{typedField, "length"}

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Party, Get: play.In(mode{}, play.Show), Post: play.In(mode{}, keepingNames(play.StartOrAnswer))},
		{Path: paths.NewParty, Get: play.In(mode{}, play.ShowSetup), Post: play.In(mode{}, keepingNames(play.Start))},
	},
	Status:      status,
	SetupFields: partyFields,
	PlayedAt:    site.Pages(paths.Party, paths.NewParty),
}

func status(v *site.Visit, menu *views.Menu) {
	if match := partyCookie.Load(v.Jar); match.InProgress() {
		menu.Party = play.Underway(paths.Party, match)
		menu.Party.Name = match.Party.Playing(menu.Party.Attempts).Name
	}
}

type mode struct{}

func (mode) Load(v *site.Visit) (*play.Page, error) {
	match := partyCookie.Load(v.Jar)
	return &play.Page{Path: paths.Party, Match: match, Stored: match}, nil
}

func (mode) Save(v *site.Visit, match domain.Match) error {
	return partyCookie.Save(v.Jar, match)
}

func (mode) View(v *site.Visit, g *play.Page) views.Mode {
	seating := seatingCookie.Load(v.Jar).Of(g.Match)
	view := views.Party{Party: g.Match.Party, List: seating.List(g.Match.Party), Shuffled: seating.Shuffled}
	if !g.Match.InProgress() {
		view.Chosen = g.Match.Chosen()
	}
	return view
}

func (mode) SetupForm(v *site.Visit, g *play.Page) views.Screen {
	return partyForm(v, g)
}

func partyForm(v *site.Visit, g *play.Page) views.PartySetup {
	form := views.PartySetup{Setup: g.Setup(v), NoRooms: v.RoomsOff()}
	if g.Match.Game.Turn() == 0 {
		form.Replaces = "" // Correcting the names costs no game.
	}
	if v.In.Sent(partyFields...) {
		return refill(&v.In, form)
	}
	form.Players = domain.WriteNames(seatingCookie.Load(v.Jar).Of(g.Match).List(g.Match.Party).Names)
	form.Shuffle = v.In.Query("shuffle") != "off"
	return form
}

// refill puts back what was sent.
func refill(in *site.InputView, form views.PartySetup) views.PartySetup {
	list := playerList(in)
	form.Players, form.Shuffle, form.List = listText(in), in.Sent("shuffle"), &list
	form.BadPlayers = list.Faults().Any() && !in.Sent(dropField) // The focus stays among the chips.
	form.BadLength = form.BadLength && !list.Faults().Any()      // The page's one error is about the first fault.
	return form
}

func (mode) NewMatch(v *site.Visit) (domain.Match, error) {
	list := playerList(&v.In)
	if faults := list.Faults(); faults.Any() {
		return domain.Match{}, badNames{Faults: faults, noRooms: v.RoomsOff()}
	}
	length, err := v.In.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	match, seating := play.RandomMatch(v, length).Seat(list, turnOrder(v, len(list.Names)))
	return match, seatingCookie.Save(v.Jar, seating)
}

// keepingNames answers a stale set-up form with a current one, so that the names in it are not
// lost. The names of the party that is already there, as from a second tap, need no keeping.
func keepingNames(act play.Action) play.Action {
	return func(v *site.Visit, g *play.Page) error {
		err := act(v, g)
		if !errors.Is(err, play.ErrStale) || !v.In.Sent(typedField, chipField) || sameNames(playerList(&v.In).Names, g.Match.Party.Names()) {
			return err
		}
		form := partyForm(v, g)
		form.Action = paths.NewParty
		v.Reply.ReplaceAddress(paths.NewParty)
		return site.Refuse(play.ErrStale, form)
	}
}

func sameNames(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
