package handlers

import (
	"time"

	"bridge/domain"
)

const secondsADay = 24 * 60 * 60

// today is the date in the host's zone.
func (s *site) today() domain.Day {
	return dayOf(s.Now().In(s.Zone))
}

func dayOf(local time.Time) domain.Day {
	year, month, day := local.Date()
	return domain.Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

func dateOf(day domain.Day) time.Time {
	return time.Unix(int64(day)*secondsADay, 0).UTC()
}

func isoDate(day domain.Day) string {
	return dateOf(day).Format(time.DateOnly)
}

func (s *site) untilTomorrow() time.Duration {
	return s.tomorrow().Sub(s.Now())
}

// tomorrow is the moment at which the next day begins.
func (s *site) tomorrow() time.Time {
	now := s.Now().In(s.Zone)
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, s.Zone)
	// Where daylight saving skips midnight, the day begins when the clocks jump.
	if dayOf(midnight) == dayOf(now) {
		_, midnight = midnight.ZoneBounds()
	}
	return midnight
}
