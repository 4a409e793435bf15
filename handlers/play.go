package handlers

import (
	"cmp"

	"bridge/domain"
)

func showGame(v *visit, g *gamePage) error {
	if v.in.Query(cookieCheck) != "" {
		return checkCookies(v, g.path, g.screen(v))
	}
	return v.show(g.screen(v))
}

// play is a move, a retry or a quit, from the form to the reply.
func play(v *visit, g *gamePage) error {
	if !g.match.Exists() || v.in.Ticket() != g.ticket() {
		return refuseStale(v, g)
	}
	next, err := answer(&v.in, g.match.Game)
	if err != nil {
		return refusal{cause: err, screen: g.screen(v)}
	}
	return saveAndShow(v, g, g.match.After(next))
}

func saveAndShow(v *visit, g *gamePage, next domain.Match) error {
	if err := g.save(v, next); err != nil {
		return err
	}
	return v.showChange(g.path, g.screen(v))
}

// answer applies the form to the question that the game is waiting on.
func answer(in *InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	if game.Phase() == domain.Crossing && !in.answersAnother("move") {
		return move(in, game)
	}
	if game.Phase() == domain.Fell && !in.answersAnother("command") {
		return command(in, game)
	}
	return game, domain.ErrNotNow
}

func move(in *InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	sides, err := in.ReadMoving()
	if err != nil {
		return game, err
	}
	return game.Move(sides...)
}

func command(in *InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	obey, err := in.ReadGameCommand()
	if err != nil {
		return game, err
	}
	return obey(game)
}

func refuseStale(v *visit, g *gamePage) error {
	if cookieWentMissing(v, g) {
		return refusal{cause: errNoCookies, screen: g.screen(v)}
	}
	v.reply.ReplaceAddress(g.path)
	return refusal{cause: cmp.Or(g.staleCause, errStale), screen: g.screen(v)}
}
