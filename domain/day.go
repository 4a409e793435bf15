package domain

import "time"

// Day is a calendar date, as days since 1970-01-01.
type Day int

const (
	secondsADay = 24 * 60 * 60
	// firstDaily is 2026-01-01.
	firstDaily Day = 20454
)

// DayOf is the date that a moment has in its own zone.
func DayOf(local time.Time) Day {
	year, month, day := local.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// ParseDay reads what String wrote.
func ParseDay(typed string) (Day, error) {
	date, err := time.Parse(time.DateOnly, typed)
	return DayOf(date), err
}

// Time is the day's midnight in UTC.
func (d Day) Time() time.Time {
	return time.Unix(int64(d)*secondsADay, 0).UTC()
}

// String writes the date as 2026-12-25.
func (d Day) String() string {
	return d.Time().Format(time.DateOnly)
}

// Number is the number that the day's bridge goes by.
func (d Day) Number() int {
	return int(d-firstDaily) + 1
}
