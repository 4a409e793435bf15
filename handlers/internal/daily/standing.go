package daily

import (
	"time"

	"bridge/domain"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views/paths"
)

// standing is where a player is with the daily, which decides the days that they may see.
type standing struct {
	history           domain.History
	stored            domain.Match
	oldestOpen, today domain.Day
}

// standingOf passes over a game whose day has been finished on another device.
func standingOf(v *site.Visit) standing {
	s := standing{history: player.History(v), oldestOpen: v.OldestOpenDay(), today: v.Today()}
	if stored := player.DailyGame.Load(v.Jar); !s.history.Overrules(stored) {
		s.stored = stored
	}
	return s
}

// dayFor is the day that a request is about. A form drawn before midnight names it only by its ticket.
func (s standing) dayFor(in *site.InputView) domain.Day {
	if day := s.dayBegunBy(in.Ticket()); s.inGrace(day) {
		return day
	}
	if in.Query(paths.Day) == "" {
		return s.usualDay()
	}
	return s.dayOn(in.Query(paths.Day))
}

// usualDay is today, unless midnight caught the player on the bridge.
func (s standing) usualDay() domain.Day {
	if s.stored.InProgress() && s.stored.Day() == s.today-1 {
		return s.stored.Day()
	}
	return max(s.today, s.stored.Day())
}

// dayOn gives today for any date that the player has no claim to.
func (s standing) dayOn(date string) domain.Day {
	asked, err := time.Parse(time.DateOnly, date)
	if day := site.DayOf(asked); err == nil && day > 0 && (day == s.stored.Day() || s.inGrace(day) || s.mayReveal(day)) {
		return day
	}
	return max(s.today, s.stored.Day())
}

// inGrace reports yesterday's bridge, while it can still be begun. That never costs a game of today's.
func (s standing) inGrace(day domain.Day) bool {
	free := s.stored.Day() < day || s.stored.Day() > day && !s.stored.InProgress()
	return s.oldestOpen <= day && day < s.today && free && !s.history.Daily(day).Played()
}

// mayReveal reports a bridge that the player gave up, once no one can begin it.
func (s standing) mayReveal(day domain.Day) bool {
	return day < s.oldestOpen && s.history.Noting(s.stored).Daily(day).Ending == domain.GaveUp
}

// dayBegunBy reads the day from the ticket for a first move.
func (s standing) dayBegunBy(ticket domain.Ticket) domain.Day {
	if ticket.Turn > 0 {
		ticket.Match ^= s.stored.ID // As play.Page does where a game would be replaced.
	}
	return domain.Day(ticket.Match & dayBits)
}

// missedItsDay reports a ticket for the first move on a bridge that can no longer be begun.
func (s standing) missedItsDay(ticket domain.Ticket) bool {
	day := s.dayBegunBy(ticket)
	return s.stored.Day() < day && day < s.oldestOpen
}

// latest is the last bridge that the player finished.
func (s standing) latest() domain.DailyResult {
	return s.history.Daily(s.history.Ledger.Records.Streak.LastDay)
}

func isoDate(day domain.Day) string {
	return site.DateOf(day).Format(time.DateOnly)
}
