package domain

// DailyLength is the length of every daily bridge.
const DailyLength Length = 10

// Day is a calendar date, as days since 1970-01-01.
type Day int

// NewDailyMatch is the same for everyone who is given the same bridge: its ID is its day.
func NewDailyMatch(day Day, bridge Bridge) Match {
	return Match{ID: MatchID(day), Game: NewBridgeGame(bridge)}
}

// Day returns the day of a daily match, and 0 for any other.
func (m Match) Day() Day {
	if m.ID&notDaily != 0 {
		return 0
	}
	return Day(m.ID)
}
