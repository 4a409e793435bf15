package views

import (
	"bridge/domain"
	"bridge/views/paths"
	"bridge/views/text"
)

// DailyStatus is how the player stands with the daily.
type DailyStatus struct {
	Result domain.DailyResult // Of the day that the daily's page would show.
	Game   Underway
	Streak int
}

func (d DailyStatus) way(t *text.Catalog) way {
	detail := gradeName(&t.Daily, d.Result.Day) + " · " + standingOn(&t.Daily, d.Result, d.Result.Day)
	row := way{icon: "day", path: paths.Daily, title: dailyName(&t.Daily, d.Result.Day), detail: detail}.resuming(t, d.Game)
	if d.Streak > 0 {
		row.streak = t.Menu.Streak(d.Streak)
	}
	return row
}
