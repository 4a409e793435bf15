// Package fog serves the fog bridge: today's, past days, practice and the tutorial.
package fog

import (
	"time"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/domain/fog"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	// A bridge begun on its day has a cookie to itself, so that no other can displace it.
	dayGame   = cookies.Register("bridge_fog", format.FogMatch)
	extraGame = cookies.Register("bridge_fog_extra", format.FogMatch)

	errNoDay    = fault.New(fault.NotFound, "no fog bridge has that date")
	errNoColumn = fault.New(fault.NotFound, "the review has no such column")
	errLate     = fault.New(fault.Stale, "the day's bridge was not begun on its day")
)

const bridgeName = `[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*`

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes: []site.Route{
		{Path: paths.Fog, Get: showFront, Post: dealPractice},
		{Path: paths.Fog + "/:bridge", Get: onBridge((*bridge).show), Post: onBridge((*bridge).answer)},
	},
	Sentences: site.Sentences{
		errNoDay:     func(t *text.Catalog) string { return t.Fog.NoDay },
		errNoColumn:  func(t *text.Catalog) string { return t.Fog.NoColumn },
		errLate:      func(t *text.Catalog) string { return t.Fog.Late },
		fog.ErrCode:  func(t *text.Catalog) string { return t.Fog.NoCode },
		fog.ErrGrade: func(t *text.Catalog) string { return t.Fog.NoGrade },
	},
	Status:      status,
	SetupFields: []string{"begin"},
	PathParts:   map[string]string{":bridge": bridgeName},
	PlayedAt:    site.Pages(paths.Fog, paths.Fog+"/"+bridgeName),
}

func status(v *site.Visit, menu *views.Menu) {
	history, today := player.FogHistory.Load(v.Jar), v.Today()
	menu.Fog = views.FogStatus{Today: today, Outcome: history.On(today), Streak: history.Streak.On(today)}
	if match := dayGame.Load(v.Jar); match.InProgress() && match.ID.Day() >= today-1 {
		menu.Fog.Game = underway(match).Underway
	}
}

func underway(m fog.Match) views.FogUnderway {
	walk := m.Game.Walk()
	return views.FogUnderway{ID: m.ID, Underway: views.Underway{Path: views.FogPath(m.ID), Position: walk.Position(), Length: int(walk.Length()), Attempts: walk.Attempts()}}
}

func showFront(v *site.Visit) error {
	screen := front(v)
	if asked := v.In.Query(paths.FogMonth); asked != "" {
		day, err := parseDay(v, asked+"-01")
		if err != nil {
			return site.Refuse(err, screen)
		}
		screen.Month = site.DateOf(day)
	}
	return v.Show(screen)
}

func front(v *site.Visit) views.FogFront {
	today, date := load(v, fog.ID(v.Today())), site.DateOf(v.Today())
	screen := views.FogFront{Porch: today.porch(), Begun: today.begun(), Month: date.AddDate(0, 0, 1-date.Day())}
	for _, match := range []fog.Match{dayGame.Load(v.Jar), extraGame.Load(v.Jar)} {
		if match.InProgress() {
			screen.Underway = append(screen.Underway, underway(match))
		}
	}
	return screen
}

// dealPractice stores nothing: the link is the bridge.
func dealPractice(v *site.Visit) error {
	grade, err := fog.ParseGrade(v.In.Typed("practice"))
	if err != nil {
		return site.Refuse(err, front(v))
	}
	b := load(v, fog.Practice(grade, v.Chance.Uint64()))
	if v.In.WantsFragment() {
		return v.ShowChange(b.path, b.screen())
	}
	return v.Reply.Redirect(b.path)
}

// parseDay reads a date from the first daily bridge's to today's.
func parseDay(v *site.Visit, typed string) (domain.Day, error) {
	date, err := time.Parse(time.DateOnly, typed)
	day := domain.Day(date.Unix() / int64(24*time.Hour/time.Second))
	if err != nil || day.Number() < 1 || day > v.Today() {
		return 0, errNoDay
	}
	return day, nil
}
