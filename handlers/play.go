package handlers

import (
	"bridge/domain"
	"bridge/views"
)

// action is what a form does to a game.
type action func(*InputView, domain.BridgeGame) (domain.BridgeGame, error)

// questions holds, for each phase that asks one, the field that answers it.
var questions = map[domain.Phase]struct {
	field string
	act   action
}{
	domain.Crossing: {field: "move", act: move},
	domain.Fell:     {field: "command", act: command},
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

// answer tells a bad answer to the game's question from an answer to some other question.
func answer(in *InputView, game domain.BridgeGame) (domain.BridgeGame, error) {
	question, asking := questions[game.Phase()]
	if !asking || !in.Sent(question.field) && in.Sent("move", "command", "length", "players") {
		return game, domain.ErrNotNow
	}
	return question.act(in, game)
}

func show(v *visit, t *table) error {
	if v.in.Query(cookieCheck) != "" {
		return checkCookies(v, t.path, t.screen(v))
	}
	return v.show(t.screen(v))
}

func play(v *visit, t *table) error {
	if !t.match.Exists() || v.in.Ticket() != t.ticket() {
		return refuseStale(v, t)
	}
	next, err := answer(&v.in, t.match.Game)
	if err != nil {
		return refusal{cause: err, screen: t.screen(v)}
	}
	return accept(v, t, t.match.After(next))
}

func refuseStale(v *visit, t *table) error {
	if cookieWentMissing(v, t) {
		return refusal{cause: errNoCookies, screen: t.screen(v)}
	}
	v.setAddress(t.path)
	return refusal{cause: errStale, screen: t.screen(v)}
}

// accept stores the next match and its effect on the records in one reply, so both arrive or neither.
func accept(v *visit, t *table, next domain.Match) error {
	err := t.cookie.Save(v.w, v.r, next)
	if err == nil && opensOrEnds(t.match, next) {
		err = v.keepRecords(next)
	}
	if err != nil {
		return err
	}
	t.match, t.kept = next, next
	return v.accepted(t.path, func() views.Screen { return t.screen(v) })
}
