package fog

import (
	"errors"
	"slices"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
)

var practiceCookie = store.Register("bridge_practice", format.Practice)

func dealPractice(v *site.Visit) error {
	grade, err := puzzle.ParseGrade(v.In.Typed("practice"))
	if err != nil {
		return site.Refuse(err, front(v))
	}
	practice, id := practiceCookie.Load(v.Jar).Deal(grade, v.Chance.Uint64())
	if err := practiceCookie.Save(v.Jar, practice); err != nil {
		return err
	}
	b := load(v, id)
	return v.ShowChange(b.path(), b.screen())
}

// onItsDay holds through the hour after midnight.
func (b *bridge) onItsDay() bool {
	return b.id.Day() >= b.OldestOpenDay()
}

// cookieToBegin never lets yesterday's bridge displace today's, and never leaves two games on one bridge.
func (b *bridge) cookieToBegin() gameCookie {
	if held := player.DayGame.Load(b.Jar).ID; held == b.id || b.onItsDay() && held < b.id {
		return player.DayGame
	}
	return extraGame
}

// displaced is the unfinished game that beginning would cost the player, if any. A lesson is no loss.
func (b *bridge) displaced() puzzle.Match {
	if match := b.cookieToBegin().Load(b.Jar); match.InProgress() && match.ID.Lesson() == 0 {
		return match
	}
	return puzzle.Match{}
}

// drawnOnItsDay is the turn of a begin form that promises the streak.
const drawnOnItsDay = 1

// beginTicket also names the game that beginning would replace, so that a form drawn without that warning is stale.
func (b *bridge) beginTicket() domain.Ticket {
	ticket := (&bridge{id: b.id, match: b.displaced()}).ticket()
	ticket.Turn = 0
	if b.onItsDay() {
		ticket.Turn = drawnOnItsDay
	}
	return ticket
}

// mayReplay reports a finished bridge that can be begun again: a lesson, or one that was given up.
// A quit that ended the streak stands until its day is over.
func (b *bridge) mayReplay() bool {
	stands := b.onItsDay() && player.History.Load(b.Jar).Calendar.Quit >= b.id.Day()
	gaveUp := !b.match.Adopted && b.match.Outcome() < puzzle.Crossed
	return !b.match.InProgress() && (b.id.Lesson() > 0 || gaveUp && !stands)
}

// mayBegin never starts a clock twice.
func (b *bridge) mayBegin() error {
	switch ticket := b.In.Ticket(); {
	case b.match.Exists() && !b.mayReplay(), b.displaced().Exists() && ticket.Match != b.beginTicket().Match:
		return solo.ErrStale
	case b.id.Day() > 0 && ticket.Turn == drawnOnItsDay && !b.onItsDay():
		return errLate
	}
	return nil
}

// begin goes to the bridge's own address, whichever page its form was on.
func (b *bridge) begin() error {
	if err := b.mayBegin(); err != nil {
		return site.Refuse(err, b.screen())
	}
	match := b.newMatch()
	b.cookie = b.cookieToBegin()
	b.Reply.ShowAddress(b.path())
	err := player.Record(b.Visit, func(h records.History) records.History { return h.Begin(match, b.Today()) })
	return b.advance(match, errors.Join(err, b.useDeal(match)))
}

// newMatch is on this bridge, unless that is a lesson that has been crossed.
func (b *bridge) newMatch() puzzle.Match {
	id, now := b.id, b.Now().Unix()
	if b.match.Outcome() >= puzzle.Crossed {
		id = puzzle.FirstLesson + puzzle.ID(id.Lesson()%puzzle.Lessons)
	}
	return puzzle.Match{
		ID: id, Game: puzzle.NewGame(deal(id)), Clock: puzzle.Clock{Since: now}, Began: now, OnItsDay: b.onItsDay(),
		First: id.Lesson() == 0 && !player.History.Load(b.Jar).Knows(id), Dealt: slices.Contains(practiceCookie.Load(b.Jar).Dealt, id),
	}
}

func (b *bridge) useDeal(match puzzle.Match) error {
	if !match.Dealt {
		return nil
	}
	return practiceCookie.Save(b.Jar, practiceCookie.Load(b.Jar).Begin(match.ID))
}
