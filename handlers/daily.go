package handlers

import (
	"errors"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	dailyCookie = cookies.Register("bridge_daily", format.Match)

	errNewDay = errors.New("the form is of a daily bridge that was not begun in time")
)

var dailyFeature = feature{
	routes:   []route{{path: paths.Daily, get: inMode(dailyMode{}, showGame), post: inMode(dailyMode{}, play)}},
	problems: []problem{{cause: errNewDay, status: conflict, message: func(t *text.Catalog, _ error) string { return t.Daily.Missed }, notice: true}},
	isGame:   isPath(paths.Daily),
}

// dailyMode is the bridge that everyone shares for a day.
type dailyMode struct{}

func (dailyMode) load(v *visit) (*gamePage, error) {
	history, today := v.history(), v.today()
	g := v.dailyPage(v.storedDaily(history), today)
	if history.Overrules(g.match) {
		g = &gamePage{path: paths.Daily, instead: views.DailyPlayed{Daily: v.dailyView(today, history)}}
	}
	if missedItsDay(v.in.Ticket(), g.stored, today) {
		g.staleCause = errNewDay
	}
	return g, nil
}

// storedDaily passes over a game whose day has been finished on another device.
func (v *visit) storedDaily(history domain.History) domain.Match {
	if stored := dailyCookie.Load(v.jar); !history.Overrules(stored) {
		return stored
	}
	return domain.Match{}
}

func (v *visit) dailyPage(stored domain.Match, today domain.Day) *gamePage {
	g := &gamePage{path: paths.Daily, match: stored, stored: stored}
	if !resumes(stored, today, v.in.Query("day")) {
		drawn := v.bridgeOn(today)
		g.match, g.edition = domain.NewDailyMatch(today, drawn.bridge), drawn.edition
	}
	if g.match.Day() < today || g.replaces() {
		g.path = datedPath(g.match.Day())
	}
	return g
}

// missedItsDay reports a ticket for the first move on a bridge that is no longer today's.
func missedItsDay(ticket domain.Ticket, stored domain.Match, today domain.Day) bool {
	if ticket.Turn > 0 {
		ticket.Match ^= stored.ID // As gamePage.ticket does where a game would be replaced.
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

func (dailyMode) save(v *visit, match domain.Match) error {
	return dailyCookie.Save(v.jar, match)
}

func (dailyMode) view(v *visit, g *gamePage) views.Mode {
	view := v.dailyView(g.match.Day(), v.history().Noting(g.match))
	view.Puzzle = v.cluesTo(g.match)
	if g.replaces() {
		view.Replaces = datedPath(g.stored.Day())
	}
	return view
}

func (v *visit) dailyView(day domain.Day, history domain.History) views.Daily {
	view := views.Daily{Date: dateOf(day), UntilNext: v.untilTomorrow(), Next: v.tomorrow(), Week: v.weekTo(day, history)}
	view.Newcomer = history.Feats.Latest[0].Day == 0
	if today := v.today(); day < today {
		view.Today = datedPath(today)
	}
	return view
}

func (s *site) weekTo(last domain.Day, history domain.History) views.Week {
	return views.Week{Days: history.Week(last), Today: s.today(), Streak: history.Ledger.Records.Streak.On(s.today())}
}
