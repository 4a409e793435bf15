package handlers

import (
	"bridge/views"
	"bridge/views/paths"
)

// dailyStatus is what the home page and the menu say of the daily.
func (v *visit) dailyStatus() views.DailyStatus {
	status, stored := views.DailyStatus{Streak: recordsCookie.Load(v.jar).Records.Streak.On(v.today())}, dailyCookie.Load(v.jar)
	if resumes(stored, v.today(), "") {
		status.Game = underway(paths.Daily, stored)
	}
	return status
}
