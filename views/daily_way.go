package views

import (
	"bridge/views/paths"
	"bridge/views/text"
)

// DailyStatus is how the player stands with the daily.
type DailyStatus struct {
	Game   Underway
	Streak int
}

func (d DailyStatus) way(t *text.Catalog) way {
	row := way{icon: "day", path: paths.Daily, title: t.Daily.Title, detail: t.Daily.Hint}.resuming(t, d.Game)
	if d.Streak > 0 {
		row.streak = t.Menu.Streak(d.Streak)
	}
	return row
}
