package handlers

import (
	"bridge/domain"
	"bridge/handlers/internal/store"
	"bridge/views"
)

// table is a mode's match as one request finds it. Modes differ only in how they lay their table.
type table struct {
	cookie *store.Cookie[domain.Match]
	match  domain.Match
	path   string

	// kept is the cookie's match. It differs from match where the first move is yet to store that.
	kept domain.Match
	// look gives the view its side of the mode.
	look func(*visit, *table) views.Mode
	// lobby is nil where the bridge is given and there is nothing to set up.
	lobby lobby
}

// lobby is how a mode asks for a new match and makes one.
type lobby interface {
	form(*visit, *table) views.Screen
	begin(*visit) (domain.Match, error)
}

// at makes a handler of a mode and something to do there.
func at(lay func(*visit) (*table, error), do func(*visit, *table) error) handler {
	return func(v *visit) error {
		t, err := lay(v)
		if err != nil {
			return err
		}
		return do(v, t)
	}
}

// replaces reports whether a first move here would cost the player another game of this mode.
func (t *table) replaces() bool {
	return t.kept.InProgress() && t.kept.ID != t.match.ID
}

// ticket is what a form must carry. It also names the game that a first move would replace,
// so that a form drawn without that warning is stale.
func (t *table) ticket() domain.Ticket {
	if t.replaces() {
		return domain.Ticket{Match: t.match.ID ^ t.kept.ID, Turn: t.kept.Game.Turn()}
	}
	return t.match.Ticket()
}

func (t *table) screen(v *visit) views.Screen {
	if !t.match.Exists() {
		return t.lobby.form(v, t)
	}
	return &views.Game{
		OutputView: views.NewOutputView(t.match.Game),
		Ticket:     t.ticket(),
		Path:       t.path,
		Mode:       t.look(v, t),
	}
}
