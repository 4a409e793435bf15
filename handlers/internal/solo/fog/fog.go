// Package fog serves the puzzle: today's, past days, practice and the lessons.
package fog

import (
	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/puzzle"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	view "bridge/views/fog"
	"bridge/views/page"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	errNoDay    = fault.New(fault.NotFound, "no puzzle has that date")
	errNoColumn = fault.New(fault.NotFound, "the review has no such column")
	errLate     = fault.New(fault.Stale, "the day's bridge was not begun on its day")
)

const bridgeName = `[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*`

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Daily, Get: onBridge(daily, (*bridge).show), Post: onBridge(daily, (*bridge).answer)},
		{Path: paths.Fog, Get: showFront, Post: dealPractice},
		{Path: paths.Fog + "/:bridge", Get: onBridge(named, (*bridge).show), Post: onBridge(named, (*bridge).answer)},
	},
	Sentences: site.Sentences{
		errNoDay:         func(t *text.Catalog) string { return t.Fog.NoDay },
		errNoColumn:      func(t *text.Catalog) string { return t.Fog.NoColumn },
		errNoFriend:      func(t *text.Catalog) string { return t.Fog.NoFriend },
		errLate:          func(t *text.Catalog) string { return t.Fog.Late },
		puzzle.ErrCode:   func(t *text.Catalog) string { return t.Fog.NoCode },
		puzzle.ErrPencil: func(t *text.Catalog) string { return t.Stops.NoPencil },
		puzzle.ErrGrade:  func(t *text.Catalog) string { return t.Fog.NoGrade },
	},
	Status:      status,
	SetupFields: []string{"begin"},
	PathParts:   map[string]string{":bridge": bridgeName},
	PlayedAt:    site.Pages(paths.Daily, paths.Fog, paths.Fog+"/"+bridgeName),
}

// status deals nothing.
func status(v *site.Visit, menu *page.Menu) {
	history := player.History.Load(v.Jar)
	menu.Daily = page.DailyStatus{Day: v.Today(), Outcome: history.Calendar.On(v.Today()).Shown(), Streak: player.Streak(v, &history.Calendar)}
	if match := player.DaysGame(v); match.Exists() {
		menu.Daily.Day, menu.Daily.Game = match.ID.Day(), view.Underway(match)
	}
}

func showFront(v *site.Visit) error {
	screen := front(v)
	if asked := v.In.Query(paths.FogMonth); asked != "" {
		day, err := parseDay(v, asked+"-01")
		if err != nil {
			return site.Refuse(err, screen)
		}
		screen.Month = day.Time()
	}
	return v.Show(screen)
}

func front(v *site.Visit) view.Front {
	today, date := load(v, puzzle.ID(v.Today())), v.Today().Time()
	screen := view.Front{Porch: today.porch(), Played: today.match.Exists(), Month: date.AddDate(0, 0, 1-date.Day())}
	for _, cookie := range []gameCookie{player.DayGame, extraGame, player.ShortGame} {
		if match := cookie.Load(v.Jar); match.InProgress() {
			screen.Underway = append(screen.Underway, match)
		}
	}
	return screen
}

// parseDay reads a date from the first daily's to today's.
func parseDay(v *site.Visit, typed string) (domain.Day, error) {
	day, err := domain.ParseDay(typed)
	if err != nil || day.Number() < 1 || day > v.Today() {
		return 0, errNoDay
	}
	return day, nil
}
