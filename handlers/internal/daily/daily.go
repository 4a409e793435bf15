// Package daily is the bridge that everyone shares for a day.
package daily

import (
	"time"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/handlers/internal/play"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var errNewDay = fault.New(fault.Stale, "the form is of a daily bridge that was not begun in time")

// Feature is what one site serves of it.
func Feature() site.Feature {
	m := &mode{}
	return site.Feature{
		Routes:    []site.Route{{Path: paths.Daily, Get: play.In(m, play.Show), Post: play.In(m, play.Answer)}},
		Sentences: site.Sentences{errNewDay: func(t *text.Catalog) string { return t.Daily.Missed }},
		Status:    status,
		PlayedAt:  site.Pages(paths.Daily),
	}
}

// status needs no puzzle to be worked out.
func status(v *site.Visit, menu *views.Menu) {
	history, today := player.History(v), v.Today()
	stored := storedMatch(v, history)
	menu.Daily = views.DailyStatus{Result: history.Noting(stored).Daily(today), Streak: history.Ledger.Records.Streak.On(today)}
	if resumes(stored, today, "") {
		menu.Daily.Game, menu.Daily.Result.Day = play.Underway(paths.Daily, stored), stored.Day()
	}
}

func (m *mode) Load(v *site.Visit) (*play.Page, error) {
	history, today := player.History(v), v.Today()
	g := m.page(v, storedMatch(v, history), today)
	if history.Overrules(g.Match) {
		g = &play.Page{Path: paths.Daily, Instead: views.DailyPlayed{Daily: viewOf(v, today, history)}}
	}
	if missedItsDay(v.In.Ticket(), g.Stored, today) {
		g.StaleCause = errNewDay
	}
	return g, nil
}

// storedMatch passes over a game whose day has been finished on another device.
func storedMatch(v *site.Visit, history domain.History) domain.Match {
	if stored := player.DailyGame.Load(v.Jar); !history.Overrules(stored) {
		return stored
	}
	return domain.Match{}
}

func (m *mode) page(v *site.Visit, stored domain.Match, today domain.Day) *play.Page {
	g := &play.Page{Path: paths.Daily, Match: stored, Stored: stored}
	if !resumes(stored, today, v.In.Query("day")) {
		drawn := m.bridgeOn(v.Site, today)
		g.Match, g.Edition = domain.NewDailyMatch(today, drawn.bridge), drawn.edition
	}
	if g.Match.Day() < today || g.Replaces() {
		g.Path = datedPath(g.Match.Day())
	}
	return g
}

// missedItsDay reports a ticket for the first move on a bridge that is no longer today's.
func missedItsDay(ticket domain.Ticket, stored domain.Match, today domain.Day) bool {
	if ticket.Turn > 0 {
		ticket.Match ^= stored.ID // As play.Page does where a game would be replaced.
	}
	day := domain.Day(ticket.Match & dayBits)
	return stored.Day() < day && day < today
}

// resumes says whether the page is about the stored match and not a fresh one: it is today's,
// or the address names its day, or midnight caught the player on the bridge.
func resumes(stored domain.Match, today domain.Day, askedDate string) bool {
	interrupted := askedDate == "" && stored.InProgress() && stored.Day() == today-1
	return stored.Exists() && (stored.Day() >= today || askedDate == isoDate(stored.Day()) || interrupted)
}

// datedPath chooses between the stored match and today's. No other date can be played.
func datedPath(day domain.Day) string {
	return paths.Daily + "?day=" + isoDate(day)
}

func (*mode) Save(v *site.Visit, match domain.Match) error {
	return player.DailyGame.Save(v.Jar, match)
}

func (m *mode) View(v *site.Visit, g *play.Page) views.Mode {
	view := viewOf(v, g.Match.Day(), player.History(v).Noting(g.Match))
	view.Puzzle = m.cluesTo(v.Site, g.Match)
	if g.Replaces() {
		view.Replaces = datedPath(g.Stored.Day())
	}
	return view
}

func viewOf(v *site.Visit, day domain.Day, history domain.History) views.Daily {
	view := views.Daily{Date: site.DateOf(day), UntilNext: v.Tomorrow().Sub(v.Now()), Next: v.Tomorrow(), Week: player.WeekTo(v, day, history)}
	view.Newcomer = history.Feats.Latest[0].Day == 0
	if today := v.Today(); day < today {
		view.Today = datedPath(today)
	}
	return view
}

func isoDate(day domain.Day) string {
	return site.DateOf(day).Format(time.DateOnly)
}
