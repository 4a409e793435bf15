package handlers

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"bridge/domain"
	"bridge/views"
)

const partyPath = "/party"

func partyTable(v *visit) (*table, error) {
	match := v.store.Party.Load(v.r)
	return &table{cookie: v.store.Party, match: match, kept: match, path: partyPath, look: partyLook, lobby: partyLobby{}}, nil
}

func partyLook(_ *visit, t *table) views.Mode {
	return views.Party{Party: t.match.Party}
}

type partyLobby struct{}

func (partyLobby) form(v *visit, t *table) views.Screen {
	form := views.PartySetup{Setup: t.setup(v), Players: strings.Join(t.match.Party.Names(), "\n")}
	if v.in.Sent("players", "length") {
		_, err := v.in.ReadPlayers()
		form.Players, form.Shuffle, form.BadPlayers = v.in.Typed("players"), v.in.Sent("shuffle"), err != nil
		form.BadLength = form.BadLength && !form.BadPlayers // The page's one error is about the first fault.
	}
	return form
}

func (partyLobby) begin(v *visit) (domain.Match, error) {
	names, namesErr := v.in.ReadPlayers()
	length, lengthErr := v.in.ReadBridgeSize()
	if err := cmp.Or(namesErr, lengthErr); err != nil {
		return domain.Match{}, err
	}
	match := v.newMatch(length)
	match.Party = domain.NewParty(turnOrder(names, v.in.Sent("shuffle")))
	return match, nil
}

func turnOrder(names []string, shuffled bool) []string {
	if shuffled {
		rand.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	}
	return names
}
