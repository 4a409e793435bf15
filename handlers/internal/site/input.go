package site

import (
	"slices"
	"strconv"

	"bridge/domain"
	"bridge/handlers/internal/web"
)

// InputView is the only reader of what a player sends, sealed cookies aside.
// It reads in the game's words; a feature's own fields are read in its package.
type InputView struct {
	web.Request
	features []Feature
}

// ReadBridgeSize reads the length.
func (in *InputView) ReadBridgeSize() (domain.Length, error) {
	return domain.ParseLength(in.Typed("length"))
}

// ReadMoving reads one move, or the several that queued up behind a post.
func (in *InputView) ReadMoving() ([]domain.Side, error) {
	return domain.ParseSides(in.Repeated("move"))
}

// ReadGameCommand reads the answer to a fall.
func (in *InputView) ReadGameCommand() (domain.Command, error) {
	return domain.ParseCommand(in.Typed("command"))
}

// Ticket reads the hidden inputs. When they are missing or garbled, it names no match.
func (in *InputView) Ticket() domain.Ticket {
	match, matchErr := strconv.ParseUint(in.Typed("game"), 16, 64)
	turn, turnErr := strconv.Atoi(in.Typed("turn"))
	if matchErr != nil || turnErr != nil {
		return domain.Ticket{}
	}
	return domain.Ticket{Match: domain.MatchID(match), Turn: turn}
}

// SentPlay reports a move, a retry or a quit.
func (in *InputView) SentPlay() bool {
	return in.Sent("move", "command")
}

// AnswersAnother tells an answer to some other question from a bad answer to the one that field answers.
func (in *InputView) AnswersAnother(field string) bool {
	return !in.Sent(field) && (in.SentPlay() || slices.ContainsFunc(in.features, func(f Feature) bool { return in.Sent(f.SetupFields...) }))
}
