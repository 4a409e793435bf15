package handlers

import (
	"errors"
	"slices"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
)

var (
	partyCookie   = cookies.Register("bridge_party", format.Party)
	seatingCookie = cookies.Register("bridge_seating", format.Seating)
)

var partyFields = []string{"players", "length"}

var partyFeature = feature{
	routes: []route{
		{path: paths.Party, get: inMode(partyMode{}, showGame), post: inMode(partyMode{}, keepingNames(startOrPlay))},
		{path: paths.NewParty, get: inMode(partyMode{}, showSetup), post: inMode(partyMode{}, keepingNames(start))},
	},
	problems:    []problem{{cause: errBadNames, status: badInput, message: explainNames}},
	setupFields: partyFields,
	isGame:      isPath(paths.Party),
}

// partyMode is a game that several players take in turns on one device.
type partyMode struct{}

func (partyMode) load(v *visit) (*gamePage, error) {
	match := partyCookie.Load(v.jar)
	return &gamePage{path: paths.Party, match: match, stored: match}, nil
}

func (partyMode) save(v *visit, match domain.Match) error {
	return partyCookie.Save(v.jar, match)
}

func (partyMode) view(v *visit, g *gamePage) views.Mode {
	seating := seatingCookie.Load(v.jar).Of(g.match)
	view := views.Party{Party: g.match.Party, List: seating.List(g.match.Party), Shuffled: seating.Shuffled}
	if !g.match.InProgress() {
		view.Chosen = g.match.Chosen()
	}
	return view
}

func (partyMode) setupForm(v *visit, g *gamePage) views.Screen {
	return v.partyForm(g)
}

func (v *visit) partyForm(g *gamePage) views.PartySetup {
	form := views.PartySetup{Setup: g.setup(v), NoRooms: v.RoomsOff()}
	if g.match.Game.Turn() == 0 {
		form.Replaces = "" // Correcting the names costs no game.
	}
	if v.in.Sent(partyFields...) {
		return v.in.refill(form)
	}
	form.Players = domain.WriteNames(seatingCookie.Load(v.jar).Of(g.match).List(g.match.Party).Names)
	form.Shuffle = v.in.Query("shuffle") != "off"
	return form
}

// refill puts back what was sent.
func (in *InputView) refill(form views.PartySetup) views.PartySetup {
	list := in.playerList()
	form.Players, form.Shuffle, form.List = in.Typed("players"), in.Sent("shuffle"), &list
	form.BadPlayers = list.Faults().Any()
	form.BadLength = form.BadLength && !form.BadPlayers // The page's one error is about the first fault.
	return form
}

func (partyMode) newMatch(v *visit) (domain.Match, error) {
	list := v.in.playerList()
	if faults := list.Faults(); faults.Any() {
		return domain.Match{}, badNames{Faults: faults, noRooms: v.RoomsOff()}
	}
	length, err := v.in.ReadBridgeSize()
	if err != nil {
		return domain.Match{}, err
	}
	match, seating := v.randomMatch(length).Seat(list, v.turnOrder(len(list.Names)))
	return match, seatingCookie.Save(v.jar, seating)
}

func (v *visit) turnOrder(players int) []int {
	if !v.in.Sent("shuffle") {
		return nil
	}
	return v.chance.Perm(players)
}

// keepingNames answers a stale set-up form with a current one, so that the names in it are not
// lost. The names of the party that is already there, as from a second tap, need no keeping.
func keepingNames(handle func(*visit, *gamePage) error) func(*visit, *gamePage) error {
	return func(v *visit, g *gamePage) error {
		err := handle(v, g)
		if !errors.Is(err, errStale) || !v.in.Sent("players") || sameNames(v.in.playerList().Names, g.match.Party.Names()) {
			return err
		}
		form := v.partyForm(g)
		form.Action = paths.NewParty
		v.reply.ReplaceAddress(paths.NewParty)
		return refusal{cause: errStale, screen: form}
	}
}

func sameNames(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// ReadPlayers reads a party's names.
func (in *InputView) ReadPlayers() ([]string, error) {
	return domain.ParseNames(in.Typed("players"))
}

func (in *InputView) playerList() domain.Reading {
	return domain.ReadNames(in.Typed("players"))
}
