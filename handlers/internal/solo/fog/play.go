package fog

import (
	"errors"
	"strconv"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo"
)

func (b *bridge) answer() error {
	switch {
	case b.In.Sent("begin") && !b.In.SentPlay():
		return b.begin()
	case !b.In.HasCookies():
		return site.Refuse(site.ErrNoCookies, b.screen())
	case !b.match.InProgress() || b.In.Ticket().Match != b.ticket().Match:
		return site.Refuse(solo.ErrStale, b.screen())
	}
	return b.act()
}

// act lets the clock be stopped from a form of any turn, since moves may have gone out ahead of it.
func (b *bridge) act() error {
	if b.In.Sent("pause", "resume") && !b.In.SentPlay() {
		next := b.clocked()
		next.Clock.Paused = b.In.Sent("pause")
		return b.advance(next, nil)
	}
	if b.match.Clock.Paused || b.In.Ticket() != b.ticket() {
		return site.Refuse(solo.ErrStale, b.screen())
	}
	return b.play()
}

// clocked is the match with its clock brought up to now. Only the script says what its page showed.
func (b *bridge) clocked() puzzle.Match {
	shown, err := strconv.Atoi(b.In.Typed("clock"))
	if err != nil {
		shown = b.match.Clock.At(b.Now().Unix())
	}
	match := b.match
	match.Clock = match.Clock.After(b.Now().Unix(), shown)
	return match
}

func (b *bridge) play() (err error) {
	next := b.clocked()
	if next.Game, err = b.apply(next.Game); err != nil {
		return site.Refuse(err, b.screen())
	}
	if !next.InProgress() {
		next.Clock.Paused, err = true, b.finish(next)
	}
	return b.advance(next, err)
}

func (b *bridge) apply(game puzzle.Game) (puzzle.Game, error) {
	if b.In.Sent("hint") && !b.In.SentPlay() {
		return hint(game, b.In.Typed("marks"))
	}
	return game.Obey(func(walk domain.BridgeGame) (domain.BridgeGame, error) { return solo.Apply(&b.In, walk) })
}

func hint(game puzzle.Game, marks string) (puzzle.Game, error) {
	pencil, err := puzzle.ParsePencil(marks)
	if err != nil {
		return game, err
	}
	return game.Hint(pencil)
}

func (b *bridge) finish(match puzzle.Match) error {
	err := player.Record(b.Visit, func(h records.History) records.History { return h.Finish(match, b.Today()) })
	return errors.Join(err, b.keepResult(match))
}

// keepResult lets the calendar, or a friend's link, open it again.
func (b *bridge) keepResult(match puzzle.Match) error {
	switch {
	case match.ID.IsPractice():
		return practiceCookie.Save(b.Jar, practiceCookie.Load(b.Jar).Finish(match.Result()))
	case match.ID.Day() > 0 && !match.Adopted:
		return player.Results.Save(b.Jar, player.Results.Load(b.Jar).Merge(records.Results{match.Result()}))
	}
	return nil
}

// advance stores the next match in the reply that stores its records, so both arrive or neither.
func (b *bridge) advance(next puzzle.Match, recordsErr error) error {
	if err := errors.Join(recordsErr, b.cookie.Save(b.Jar, next)); err != nil {
		return err
	}
	b.id, b.match, b.before = next.ID, next, b.match.Game.Walk()
	return b.ShowChange(b.path(), b.screen())
}
