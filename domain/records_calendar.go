package domain

// calendar is what several histories know of each day. The first that has a day's game speaks for it.
type calendar []History

func (c calendar) crossed(day Day) bool {
	var result DailyResult
	for _, history := range c {
		result = result.or(history.Daily(day))
	}
	return day > 0 && result.Ending == Crossed
}

// runTo counts back from a day.
func (c calendar) runTo(last Day) Streak {
	run := Streak{LastDay: last}
	for day := last; c.crossed(day); day-- {
		run.Run++
	}
	return run
}

// streak is the run up to the last day played. A day that came late may have made an earlier run the longest.
func (c calendar) streak() Streak {
	last, longest := Day(0), 0
	for _, history := range c {
		last = max(last, history.Ledger.Records.Streak.LastDay, history.Feats.Latest[0].Day)
		longest = max(longest, history.Ledger.Records.Streak.Longest, c.longestRunIn(history.Feats))
	}
	streak := c.runTo(last)
	streak.Longest = max(longest, streak.Run)
	return streak
}

func (c calendar) longestRunIn(feats Feats) (longest int) {
	for _, result := range feats.Latest {
		longest = max(longest, c.runTo(result.Day).Run)
	}
	return longest
}

// withStreakIn works the streak out afresh, so that the order in which its days came does not matter.
func (h History) withStreakIn(days calendar) History {
	h.Ledger.Records.Streak, h.Earlier = days.streak(), Streak{}
	if run := days.runTo(h.Feats.oldest() - 1); run.Run > 0 && !h.Ledger.Records.Streak.spans(run.LastDay) {
		h.Earlier = run
	}
	return h
}
