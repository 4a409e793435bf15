package handlers

import (
	"cmp"
	"strconv"

	"bridge/domain"
	"bridge/views"
)

const defaultLength = 10

// The handlers here are only ever routed with a setupMode.

func showSetup(v *visit, g *gamePage) error {
	return v.show(g.setupForm(v))
}

// start replaces a match only from a form that was drawn for it as it stands.
func start(v *visit, g *gamePage) error {
	if g.match.Exists() && v.in.Ticket() != g.ticket() {
		return refuseStale(v, g)
	}
	match, err := g.mode.(setupMode).newMatch(v)
	if err != nil {
		return refusal{cause: err, screen: g.setupForm(v)}
	}
	return saveAndShow(v, g, match)
}

// startOrPlay serves a page that is a set-up form or a game by turns. It never replaces a game in progress.
func startOrPlay(v *visit, g *gamePage) error {
	if g.match.InProgress() || v.in.sentPlay() {
		return play(v, g)
	}
	return start(v, g)
}

func (s *site) randomMatch(length domain.Length) domain.Match {
	return domain.NewMatch(s.chance.Uint64(), domain.NewBridgeMaker(s.Generator).MakeBridge(length))
}

func (g *gamePage) setupForm(v *visit) views.Screen {
	return g.mode.(setupMode).setupForm(v, g)
}

func (g *gamePage) setup(v *visit) views.Setup {
	setup := views.Setup{Action: v.in.Route(), Ticket: g.ticket(), Length: g.offeredLength(v)}
	if _, err := v.in.ReadBridgeSize(); err != nil && v.in.Sent("length") {
		setup.BadLength = true
	}
	if g.match.InProgress() {
		setup.Replaces = g.path
	}
	return setup
}

// offeredLength is what was typed, else a preset, else the last game's length.
func (g *gamePage) offeredLength(v *visit) string {
	if v.in.Sent("length") {
		return v.in.Typed("length")
	}
	last := int(g.match.Game.Length())
	return cmp.Or(v.in.Query("length"), strconv.Itoa(cmp.Or(last, defaultLength)))
}
