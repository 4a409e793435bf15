package handlers

import (
	"bridge/views"
	"bridge/views/paths"
)

// dailyStatus is what the home page and the menu say of the daily. It needs no puzzle to be worked out.
func (v *visit) dailyStatus() views.DailyStatus {
	history, today := v.history(), v.today()
	stored := v.storedDaily(history)
	status := views.DailyStatus{Result: history.Noting(stored).Daily(today), Streak: history.Ledger.Records.Streak.On(today)}
	if resumes(stored, today, "") {
		status.Game, status.Result.Day = underway(paths.Daily, stored), stored.Day()
	}
	return status
}
