// Package play is the page of any game that lives in the browser's own cookies. A Mode says what differs.
package play

import (
	"bridge/domain"
	"bridge/handlers/internal/site"
	"bridge/views"
)

// Mode is a way to play.
type Mode interface {
	// Load finds the match that a request is about.
	Load(*site.Visit) (*Page, error)
	Save(*site.Visit, domain.Match) error
	// View gives the screen its side of the mode.
	View(*site.Visit, *Page) views.Mode
}

// SetupMode is a mode in which the player asks for a new match, and is not given its bridge.
type SetupMode interface {
	Mode
	SetupForm(*site.Visit, *Page) views.Screen
	NewMatch(*site.Visit) (domain.Match, error)
}

// Page is a mode's match as one request finds it.
type Page struct {
	Path  string
	Match domain.Match
	// Stored is the cookie's match. It differs from Match where the first move is yet to store that.
	Stored domain.Match
	// Edition tells a match that is yet to be stored from another version's match of the same ID.
	Edition domain.MatchID
	// Instead is the screen where there is no match and none can be set up.
	Instead views.Screen
	// Clued is a bridge that can be worked out, on which no fall is bad luck.
	Clued bool
	// StaleCause, if set, is why the posted form cannot be current.
	StaleCause error

	mode   Mode
	before domain.BridgeGame // The game as it was until this request changed it.
}

// Action is something to do on a mode's page.
type Action func(*site.Visit, *Page) error

// In makes a handler of a mode and an action.
func In(mode Mode, act Action) site.Handler {
	return func(v *site.Visit) error {
		page, err := mode.Load(v)
		if err != nil {
			return err
		}
		page.mode = mode
		return act(v, page)
	}
}

// Replaces reports whether a first move here would cost the player another game of this mode.
func (g *Page) Replaces() bool {
	return g.Stored.InProgress() && g.Stored.ID != g.Match.ID
}

// ticket is what a form must carry. It also names the game that a first move would replace,
// so that a form drawn without that warning is stale.
func (g *Page) ticket() domain.Ticket {
	if g.Replaces() {
		return domain.Ticket{Match: g.Match.ID ^ g.Edition ^ g.Stored.ID, Turn: g.Stored.Game.Turn()}
	}
	return domain.Ticket{Match: g.Match.ID ^ g.Edition, Turn: g.Match.Game.Turn()}
}

func (g *Page) screen(v *site.Visit) views.Screen {
	switch {
	case g.Match.Exists():
		board := views.NewOutputView(g.Match.Game).Since(g.before)
		board.Clued = g.Clued
		return &views.Game{OutputView: board, Ticket: g.ticket(), Path: g.Path, Mode: g.mode.View(v, g)}
	case g.Instead != nil:
		return g.Instead
	}
	return g.setupForm(v)
}

// Underway is a match for the menu, which is the zero value unless it is in progress.
func Underway(path string, match domain.Match) views.Underway {
	if !match.InProgress() {
		return views.Underway{}
	}
	return views.Underway{Path: path, Position: match.Game.Position(), Length: int(match.Game.Length()), Attempts: match.Game.Attempts()}
}
