package handlers

import (
	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
)

var dailyCookie = cookies.Register("bridge_daily", format.Match)

var dailyFeature = feature{
	routes: []route{{path: paths.Daily, get: inMode(dailyMode{}, showGame), post: inMode(dailyMode{}, play)}},
	isGame: isPath(paths.Daily),
}

// dailyMode is the bridge that everyone shares for a day.
type dailyMode struct{}

func (dailyMode) load(v *visit) (*gamePage, error) {
	stored, today := dailyCookie.Load(v.jar), v.today()
	g := &gamePage{path: paths.Daily, match: stored, stored: stored}
	if !resumes(stored, today, v.in.Query("day")) {
		g.match = domain.NewDailyMatch(today, v.dailyBridge(today))
	}
	if g.match.Day() < today || g.replaces() {
		g.path = datedPath(g.match.Day())
	}
	return g, nil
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
	view := views.Daily{Date: dateOf(g.match.Day()), UntilNext: v.untilTomorrow()}
	if today := v.today(); g.match.Day() < today {
		view.Today = datedPath(today)
	}
	if g.replaces() {
		view.Replaces = datedPath(g.stored.Day())
	}
	return view
}
