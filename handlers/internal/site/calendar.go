package site

import (
	"time"

	"bridge/domain"
)

const secondsADay = 24 * 60 * 60

// Today is the date in the host's zone.
func (s *Site) Today() domain.Day {
	return DayOf(s.Now().In(s.Zone))
}

// DayOf is the date that a moment has in its own zone.
func DayOf(local time.Time) domain.Day {
	year, month, day := local.Date()
	return domain.Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// DateOf is the day as a date in UTC.
func DateOf(day domain.Day) time.Time {
	return time.Unix(int64(day)*secondsADay, 0).UTC()
}

// Tomorrow is the moment at which the next day begins.
func (s *Site) Tomorrow() time.Time {
	now := s.Now().In(s.Zone)
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, s.Zone)
	// Where daylight saving skips midnight, the day begins when the clocks jump.
	if DayOf(midnight) == DayOf(now) {
		_, midnight = midnight.ZoneBounds()
	}
	return midnight
}

// grace is how long after midnight a day's bridge can still be begun, by a player who was working it out.
const grace = time.Hour

// OldestOpenDay is the earliest day whose bridge can be begun: yesterday during the grace, and then today.
func (s *Site) OldestOpenDay() domain.Day {
	return DayOf(s.Now().Add(-grace).In(s.Zone))
}
