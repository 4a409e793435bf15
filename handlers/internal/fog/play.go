package fog

import (
	"errors"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/handlers/internal/play"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
)

func (b *bridge) answer() error {
	switch {
	case b.In.Sent("begin") && !b.In.SentPlay():
		return b.begin()
	case !b.In.HasCookies():
		return site.Refuse(site.ErrNoCookies, b.screen())
	case !b.begun() || b.In.Ticket() != b.ticket():
		return site.Refuse(play.ErrStale, b.screen())
	}
	return b.play()
}

func (b *bridge) begin() error {
	onItsDay, err := b.mayBegin()
	if err != nil {
		return site.Refuse(err, b.screen())
	}
	history, match := player.FogHistory.Load(b.Jar).Begin(b.following(), b.Now().Unix(), onItsDay)
	return b.advance(match, player.SaveFogHistory(b.Visit, history))
}

// mayBegin never starts a clock twice. Only the tutorial's page begins again, once its lesson is over.
func (b *bridge) mayBegin() (onItsDay bool, _ error) {
	ticket, day := b.In.Ticket(), b.id.Day()
	onItsDay = day == b.Today() || day > 0 && ticket.Turn == drawnOnItsDay
	switch {
	case b.match.InProgress() || b.begun() && b.id.Lesson() == 0, b.displaced(onItsDay).ID != 0 && ticket != b.beginTicket(onItsDay):
		return false, play.ErrStale
	case onItsDay && day < b.OldestOpenDay():
		return false, errLate
	}
	return onItsDay, nil
}

// following is the bridge that begin deals: this one, unless it is a lesson that has been crossed.
func (b *bridge) following() fog.ID {
	if b.match.Outcome() < fog.Crossed {
		return b.id
	}
	return fog.FirstLesson + fog.ID(b.id.Lesson()%fog.Lessons)
}

func (b *bridge) play() error {
	next, err := b.apply(b.match.Game)
	if err != nil {
		return site.Refuse(err, b.screen())
	}
	match := b.match.After(next, b.Now().Unix())
	if !match.InProgress() {
		err = player.SaveFogHistory(b.Visit, player.FogHistory.Load(b.Jar).Count(match, b.Today()))
	}
	return b.advance(match, err)
}

func (b *bridge) apply(game fog.Game) (fog.Game, error) {
	if b.In.Sent("hint") && !b.In.SentPlay() {
		return game.Hint()
	}
	return game.Obey(func(walk domain.BridgeGame) (domain.BridgeGame, error) { return play.Apply(&b.In, walk) })
}

// advance stores the next match in the reply that stores its records, so both arrive or neither.
func (b *bridge) advance(next fog.Match, recordsErr error) error {
	if err := errors.Join(recordsErr, cookieFor(next.OnItsDay).Save(b.Jar, next)); err != nil {
		return err
	}
	b.id, b.match, b.before = next.ID, next, b.match.Game.Walk()
	return b.ShowChange(b.path, b.screen())
}
