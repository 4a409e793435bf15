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

// firstDaily is 2026-01-01.
const firstDaily Day = 20454

// Number is the number that the day's bridge goes by.
func (d Day) Number() int {
	return int(d-firstDaily) + 1
}

// DailyResult is how a day's bridge went.
type DailyResult struct {
	Day    Day
	Ending Phase // Crossed or GaveUp, once it has been played.
	Scored bool  // Older records keep only the ending.
	Falls  Falls
}

// DailyResult returns how a daily match stands.
func (m Match) DailyResult() DailyResult {
	return DailyResult{Day: m.Day(), Ending: m.Game.phase, Scored: true, Falls: m.Game.falls}
}

// Played reports whether the day's game was finished, either way.
func (r DailyResult) Played() bool {
	return r.Ending.Finished()
}

// Attempts is 0 where the score is not known.
func (r DailyResult) Attempts() int {
	if r.Scored && r.Ending == Crossed {
		return r.Falls.Total() + 1
	}
	return r.Falls.Total()
}

// FirstTry reports a crossing without a fall.
func (r DailyResult) FirstTry() bool {
	return r.Ending == Crossed && r.Attempts() == 1
}

func (r DailyResult) couldBe(other DailyResult) bool {
	return r.Ending == other.Ending && (!r.Scored || r.Falls == other.Falls)
}

func (r DailyResult) or(other DailyResult) DailyResult {
	if r.Played() {
		return r
	}
	return other
}
