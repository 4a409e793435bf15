// Package solo is the page of any game that lives in the browser's own cookies. A Mode says what differs.
package solo

import (
	"bridge/domain"
	"bridge/handlers/internal/site"
	"bridge/views/board"
	"bridge/views/page"
)

// Mode is a way to play.
type Mode interface {
	// Load finds the match that a request is about.
	Load(*site.Visit) (*Page, error)
	Save(*site.Visit, domain.Match) error
	// View gives the screen its side of the mode.
	View(*site.Visit, *Page) board.Mode
}

// SetupMode is a mode in which the player asks for a new match, and is not given its bridge.
type SetupMode interface {
	Mode
	SetupForm(*site.Visit, *Page) page.Screen
	NewMatch(*site.Visit) (domain.Match, error)
}

// Page is a mode's match as one request finds it.
type Page struct {
	Path  string
	Match domain.Match
	// Stored is the cookie's match. It differs from Match where the first move is yet to store that.
	Stored domain.Match
	// Unrecorded is a match that proves nothing of the player: a party's, or one on a bridge that they knew.
	Unrecorded bool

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
		return domain.Ticket{Match: g.Match.ID ^ g.Stored.ID, Turn: g.Stored.Game.Turn()}
	}
	return domain.Ticket{Match: g.Match.ID, Turn: g.Match.Game.Turn()}
}

func (g *Page) screen(v *site.Visit) page.Screen {
	if !g.Match.Exists() {
		return g.setupForm(v)
	}
	return &board.Game{OutputView: board.NewOutputView(g.Match.Game).Since(g.before), Ticket: g.ticket(), Path: g.Path, Mode: g.mode.View(v, g)}
}

// Underway is a match for the menu, which is the zero value unless it is in progress.
func Underway(path string, match domain.Match) page.Underway {
	if !match.InProgress() {
		return page.Underway{}
	}
	return page.Underway{Path: path, Position: match.Game.Position(), Length: int(match.Game.Length()), Attempts: match.Game.Attempts()}
}
