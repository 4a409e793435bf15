package solo

import (
	"errors"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/records"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
)

// ErrStale refuses a form whose ticket is not current.
var ErrStale = fault.New(fault.Stale, "the form is of an earlier turn or game")

// Show draws the page as it stands.
func Show(v *site.Visit, g *Page) error {
	if v.In.Query(site.CookieCheck) != "" {
		return v.CheckCookies(g.Path, g.screen(v))
	}
	return v.Show(g.screen(v))
}

// Answer is a move, a retry or a quit, from the form to the reply.
func Answer(v *site.Visit, g *Page) error {
	if !g.Match.Exists() || v.In.Ticket() != g.ticket() {
		return g.refuseStale(v)
	}
	next, err := Apply(&v.In, g.Match.Game)
	if err != nil {
		return site.Refuse(err, g.screen(v))
	}
	return g.advance(v, domain.Match{ID: g.Match.ID, Game: next})
}

// Apply gives the form to the question that the game is waiting on.
func Apply(in *site.InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	if game.Phase() == domain.Crossing && !in.AnswersAnother("move") {
		return move(in, game)
	}
	if game.Phase() == domain.Fell && !in.AnswersAnother("command") {
		return command(in, game)
	}
	return game, domain.ErrNotNow
}

func move(in *site.InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	sides, err := in.ReadMoving()
	if err != nil {
		return game, err
	}
	return game.Move(sides...)
}

func command(in *site.InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	obey, err := in.ReadGameCommand()
	if err != nil {
		return game, err
	}
	return obey(game)
}

// advance stores the next match and its effect on the records in one reply, so both arrive or neither.
func (g *Page) advance(v *site.Visit, next domain.Match) error {
	before := g.Match
	g.Match, g.Stored, g.before = next, next, before.Game
	if err := errors.Join(g.mode.Save(v, next), g.keepRecords(v, before)); err != nil {
		return err
	}
	return v.ShowChange(g.Path, g.screen(v))
}

// keepRecords counts a match that has just finished. Its start and first move renew the records' life,
// and the moves between leave them alone.
func (g *Page) keepRecords(v *site.Visit, before domain.Match) error {
	if !g.Match.InProgress() && !g.Unrecorded {
		return player.Record(v, func(h records.History) records.History { return h.Count(g.Match, v.Today()) })
	}
	if before.ID != g.Match.ID || before.Game.Turn() == 0 {
		return player.History.Renew(v.Jar)
	}
	return nil
}

// refuseStale tells apart a form that can only have come with a cookie, posted without one.
// Where there is no set-up, the form for the first move comes before any cookie.
func (g *Page) refuseStale(v *site.Visit) error {
	_, setUp := g.mode.(SetupMode)
	if ticket := v.In.Ticket(); !v.In.HasCookies() && (ticket.Turn > 0 || ticket.Match != 0 && setUp) {
		return site.Refuse(site.ErrNoCookies, g.screen(v))
	}
	v.Reply.ReplaceAddress(g.Path)
	return site.Refuse(ErrStale, g.screen(v))
}
