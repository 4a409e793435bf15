package handlers

import (
	"bridge/domain"
	"bridge/views"
)

// mode is a way to play a game that lives in the browser's own cookies.
type mode interface {
	// load finds the match that a request is about.
	load(*visit) (*gamePage, error)
	save(*visit, domain.Match) error
	// view gives the screen its side of the mode.
	view(*visit, *gamePage) views.Mode
}

// setupMode is a mode in which the player asks for a new match, and is not given its bridge.
type setupMode interface {
	mode
	setupForm(*visit, *gamePage) views.Screen
	newMatch(*visit) (domain.Match, error)
}

// gamePage is a mode's match as one request finds it.
type gamePage struct {
	mode  mode
	path  string
	match domain.Match
	// stored is the cookie's match. It differs from match where the first move is yet to store that.
	stored domain.Match
	// before is the game as it was until this request changed it.
	before domain.BridgeGame
	// edition tells a match that is yet to be stored from another version's match of the same ID.
	edition domain.MatchID
	// instead is the screen where there is no match and none can be set up.
	instead views.Screen
	// staleCause, if set, is why the posted form cannot be current.
	staleCause error
}

// inMode makes a handler of a mode and something to do on its page.
func inMode(m mode, handle func(*visit, *gamePage) error) handler {
	return func(v *visit) error {
		page, err := m.load(v)
		if err != nil {
			return err
		}
		page.mode = m
		return handle(v, page)
	}
}

// replaces reports whether a first move here would cost the player another game of this mode.
func (g *gamePage) replaces() bool {
	return g.stored.InProgress() && g.stored.ID != g.match.ID
}

// ticket is what a form must carry. It also names the game that a first move would replace,
// so that a form drawn without that warning is stale.
func (g *gamePage) ticket() domain.Ticket {
	if g.replaces() {
		return domain.Ticket{Match: g.match.ID ^ g.edition ^ g.stored.ID, Turn: g.stored.Game.Turn()}
	}
	return domain.Ticket{Match: g.match.ID ^ g.edition, Turn: g.match.Game.Turn()}
}

func (g *gamePage) screen(v *visit) views.Screen {
	if !g.match.Exists() {
		return g.screenWithoutMatch(v)
	}
	return &views.Game{
		OutputView: views.NewOutputView(g.match.Game).Since(g.before),
		Ticket:     g.ticket(),
		Path:       g.path,
		Mode:       g.mode.view(v, g),
	}
}

func (g *gamePage) screenWithoutMatch(v *visit) views.Screen {
	if g.instead != nil {
		return g.instead
	}
	return g.setupForm(v)
}

// save stores the next match and its effect on the records in one reply, so both arrive or neither.
func (g *gamePage) save(v *visit, next domain.Match) error {
	before := g.match
	g.match, g.stored, g.before, g.edition = next, next, before.Game, 0
	if err := g.mode.save(v, next); err != nil || !opensOrEnds(before, next) {
		return err
	}
	return v.keepRecords(next)
}
