package handlers

import (
	"cmp"
	"errors"
	"strings"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var partyCookie = cookies.Register("bridge_party", format.Party)

var partyFields = []string{"players", "length"}

var partyFeature = feature{
	routes: []route{
		{path: paths.Party, get: inMode(partyMode{}, showGame), post: inMode(partyMode{}, startOrPlay)},
		{path: paths.NewParty, get: inMode(partyMode{}, showSetup), post: inMode(partyMode{}, start)},
	},
	problems: []problem{
		{cause: domain.ErrTooFewPlayers, status: badInput, message: says(func(t *text.Errors) string { return t.TooFew })},
		{cause: domain.ErrTooManyPlayers, status: badInput, message: says(func(t *text.Errors) string { return t.TooMany })},
		{cause: domain.ErrNameTooLong, status: badInput, message: func(t *text.Catalog, err error) string { return t.Errors.LongName + culprit(err) }},
		{cause: domain.ErrDuplicateName, status: badInput, message: func(t *text.Catalog, err error) string { return t.Errors.SameName + culprit(err) }},
	},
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

func (partyMode) view(_ *visit, g *gamePage) views.Mode {
	return views.Party{Party: g.match.Party}
}

func (partyMode) setupForm(v *visit, g *gamePage) views.Screen {
	form := views.PartySetup{Setup: g.setup(v), Players: strings.Join(g.match.Party.Names(), "\n")}
	if v.in.Sent(partyFields...) {
		_, err := v.in.ReadPlayers()
		form.Players, form.Shuffle, form.BadPlayers = v.in.Typed("players"), v.in.Sent("shuffle"), err != nil
		form.BadLength = form.BadLength && !form.BadPlayers // The page's one error is about the first fault.
	}
	return form
}

func (partyMode) newMatch(v *visit) (domain.Match, error) {
	names, namesErr := v.in.ReadPlayers()
	length, lengthErr := v.in.ReadBridgeSize()
	if err := cmp.Or(namesErr, lengthErr); err != nil {
		return domain.Match{}, err
	}
	match := v.randomMatch(length)
	match.Party = domain.NewParty(v.turnOrder(names))
	return match, nil
}

func (v *visit) turnOrder(names []string) []string {
	if v.in.Sent("shuffle") {
		v.chance.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	}
	return names
}

// ReadPlayers reads a party's names.
func (in *InputView) ReadPlayers() ([]string, error) {
	return domain.ParseNames(in.Typed("players"))
}

// culprit quotes the name that an error is about, cut short if it is too long.
func culprit(err error) string {
	fault, _ := errors.AsType[domain.NameError](err)
	if name := []rune(fault.Name); len(name) > domain.MaxNameLength {
		return " “" + string(name[:domain.MaxNameLength]) + "…”"
	}
	return " “" + fault.Name + "”"
}
