package domain

// Streak counts daily bridges crossed on consecutive days.
type Streak struct {
	LastDay      Day // Of the latest daily game counted, crossed or not.
	Run, Longest int // Run is the streak as it stood on LastDay.
}

// On returns the streak as it stands on a day. It lives until a whole day has been missed.
func (s Streak) On(today Day) int {
	if s.LastDay < today-1 {
		return 0
	}
	return s.Run
}

func (s Streak) with(day Day, crossed bool) Streak {
	run := 0
	if crossed {
		run = s.On(day) + 1
	}
	return Streak{LastDay: day, Run: run, Longest: max(s.Longest, run)}
}

// Join links two runs that touch or overlap. Where both end on one day, a quit in s stands.
func (s Streak) Join(other Streak) Streak {
	if other.LastDay > s.LastDay {
		return other.Join(s)
	}
	if since := int(s.LastDay - other.LastDay); s.Run > 0 && since <= s.Run {
		s.Run = max(s.Run, other.Run+since)
	}
	s.Longest = max(s.Longest, other.Longest, s.Run)
	return s
}

func (s Streak) spans(day Day) bool {
	return s.LastDay-Day(s.Run) < day && day <= s.LastDay
}

// result is as much of a day as a streak can tell.
func (s Streak) result(day Day) DailyResult {
	if s.spans(day) {
		return DailyResult{Day: day, Ending: Crossed}
	}
	if day == s.LastDay {
		return DailyResult{Day: day, Ending: GaveUp}
	}
	return DailyResult{Day: day}
}
