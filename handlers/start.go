package handlers

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"bridge/domain"
	"bridge/views"
)

const defaultLength = 10

func showSetup(v *visit, t *table) error {
	return v.show(t.lobby.form(v, t))
}

// start replaces a match only from a form that was drawn for it as it stands.
func start(v *visit, t *table) error {
	if t.match.Exists() && v.in.Ticket() != t.ticket() {
		return refuseStale(v, t)
	}
	match, err := t.lobby.begin(v)
	if err != nil {
		return refusal{cause: err, screen: t.lobby.form(v, t)}
	}
	return accept(v, t, match)
}

// startOrPlay serves a page that is a set-up form or a game by turns. It never replaces a game in progress.
func startOrPlay(v *visit, t *table) error {
	if t.match.InProgress() || v.in.Sent("move", "command") {
		return play(v, t)
	}
	return start(v, t)
}

func (a *app) newMatch(length domain.Length) domain.Match {
	return domain.NewMatch(rand.Uint64(), a.maker.MakeBridge(length))
}

func (t *table) setup(v *visit) views.Setup {
	setup := views.Setup{Action: v.in.Route(), Ticket: t.ticket(), Length: t.offeredLength(v)}
	if _, err := v.in.ReadBridgeSize(); err != nil && v.in.Sent("length") {
		setup.BadLength = true
	}
	if t.match.InProgress() {
		setup.Replaces = t.path
	}
	return setup
}

// offeredLength is what was typed, else a preset, else the last game's length.
func (t *table) offeredLength(v *visit) string {
	if v.in.Sent("length") {
		return v.in.Typed("length")
	}
	last := int(t.match.Game.Length())
	return cmp.Or(v.in.Query("length"), strconv.Itoa(cmp.Or(last, defaultLength)))
}
