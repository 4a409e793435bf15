package site

import (
	"time"

	"bridge/domain"
)

// Today is the date in the host's zone.
func (s *Site) Today() domain.Day {
	return domain.DayOf(s.Now().In(s.Zone))
}

// Tomorrow is the moment at which the next day begins.
func (s *Site) Tomorrow() time.Time {
	now := s.Now().In(s.Zone)
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, s.Zone)
	// Where daylight saving skips midnight, the day begins when the clocks jump.
	if domain.DayOf(midnight) == domain.DayOf(now) {
		_, midnight = midnight.ZoneBounds()
	}
	return midnight
}

// grace is how long after midnight a day's bridge can still be begun, by a player who was working it out.
const grace = time.Hour

// OldestOpenDay is the earliest day whose bridge can be begun: yesterday during the grace, and then today.
func (s *Site) OldestOpenDay() domain.Day {
	return domain.DayOf(s.Now().Add(-grace).In(s.Zone))
}
