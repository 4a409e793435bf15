package paths

import "time"

// Day is the parameter that names the date of a daily bridge.
const Day = "day"

// DailyOn is the page of a date's bridge, for a player who has it.
func DailyOn(date time.Time) string {
	return Daily + "?" + Day + "=" + date.Format(time.DateOnly)
}
