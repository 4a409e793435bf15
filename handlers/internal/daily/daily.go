// Package daily is the bridge that everyone shares for a day.
package daily

import (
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
	s := standingOf(v)
	menu.Daily = views.DailyStatus{Result: s.history.Noting(s.stored).Daily(s.today), Streak: player.Streak(v, s.history)}
	if s.usualDay() == s.stored.Day() {
		menu.Daily.Game, menu.Daily.Result.Day = play.Underway(paths.Daily, s.stored), s.stored.Day()
	}
}

func (m *mode) Load(v *site.Visit) (*play.Page, error) {
	s := standingOf(v)
	g := m.page(v, s, s.dayFor(&v.In))
	if s.history.Overrules(g.Match) {
		g = &play.Page{Path: g.Path, Instead: views.DailyPlayed{Daily: m.viewOf(v, s, g.Match)}}
	}
	if s.missedItsDay(v.In.Ticket()) {
		g.StaleCause = errNewDay
	}
	return g, nil
}

func (m *mode) page(v *site.Visit, s standing, day domain.Day) *play.Page {
	g := &play.Page{Path: paths.Daily, Match: s.stored, Stored: s.stored, Clued: true}
	if day != s.stored.Day() {
		drawn := m.bridgeOn(v.Site, day)
		g.Match, g.Edition = domain.NewDailyMatch(day, drawn.bridge), drawn.edition
	}
	if day < s.today || g.Replaces() {
		g.Path = pathOn(day)
	}
	return g
}

func (*mode) Save(v *site.Visit, match domain.Match) error {
	return player.DailyGame.Save(v.Jar, match)
}

func (m *mode) View(v *site.Visit, g *play.Page) views.Mode {
	s := standingOf(v)
	s.history = s.history.Noting(g.Match)
	view := m.viewOf(v, s, g.Match)
	if g.Replaces() {
		view.Replaces = pathOn(g.Stored.Day())
	}
	return view
}

func (m *mode) viewOf(v *site.Visit, s standing, match domain.Match) views.Daily {
	day := match.Day()
	view := views.Daily{Date: site.DateOf(day), UntilNext: v.Tomorrow().Sub(v.Now()), Next: v.Tomorrow(), Week: player.WeekTo(v, day, s.history)}
	view.Puzzle, view.Latest, view.Newcomer = m.cluesTo(v.Site, match), s.latest(), s.history.Feats.Latest[0].Day == 0
	if day < s.today {
		view.Today = pathOn(s.today)
	}
	if s.mayReveal(day) {
		view.Answer = match.Game.Snapshot().Bridge
	}
	return view
}

func pathOn(day domain.Day) string {
	return paths.DailyOn(site.DateOf(day))
}
