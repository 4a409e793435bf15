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
	// look gives the view its side of the mode, for the match as it stands by then.
	look func(domain.Match) views.Mode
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

// ticket is what a form must carry. It names the game that a first move would replace, if any,
// so that a form drawn without that warning is stale.
func (t *table) ticket() domain.Ticket {
	if t.kept.InProgress() {
		return t.kept.Ticket()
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
		Mode:       t.look(t.match),
	}
}
