package domain

import "slices"

// History is all of a device's records.
type History struct {
	Ledger Ledger
	Feats  Feats
}

// RestoreHistory adds up what a device has stored. There is more than one of each only if
// some games were played while the earlier records could not be read.
func RestoreHistory(ledgers []Ledger, supplements []Supplement) (h History) {
	for _, ledger := range ledgers {
		h.Ledger = h.Ledger.join(ledger)
	}
	orphaned := func(s Supplement) bool { return !slices.ContainsFunc(ledgers, s.belongsTo) }
	for _, supplement := range slices.DeleteFunc(slices.Clone(supplements), orphaned) {
		h.Feats = h.Feats.join(supplement.Feats)
	}
	return h
}

// Supplement returns what is stored beside the ledger.
func (h History) Supplement() Supplement {
	return Supplement{Feats: h.Feats, Games: h.Ledger.Records.Games, Newest: h.Ledger.Counted[0]}
}

// Count adds a finished match, if the ledger does.
func (h History) Count(match Match) History {
	if h.Ledger.counts(match) {
		h.Ledger, h.Feats = h.Ledger.Count(match), h.Feats.with(match)
	}
	return h
}

// Daily returns how a day's bridge went, as far as the records tell.
func (h History) Daily(day Day) DailyResult {
	if i := slices.IndexFunc(h.Feats.Latest[:], func(r DailyResult) bool { return r.Day == day }); i >= 0 {
		return h.Feats.Latest[i]
	}
	return h.Ledger.Records.Streak.result(day)
}

// Week returns the seven days that end with last, oldest first.
func (h History) Week(last Day) (week [7]DailyResult) {
	for i := range week {
		week[i] = h.Daily(last - Day(len(week)-1-i))
	}
	return week
}

// Overrules reports that the records hold another game of a daily match's day, finished elsewhere.
func (h History) Overrules(match Match) bool {
	recorded := h.Daily(match.Day())
	return recorded.Played() && !recorded.couldBe(match.DailyResult())
}

// Noting fills in a finished daily match that the records have no score for, and counts nothing.
func (h History) Noting(match Match) History {
	if match.Game.phase.Finished() && !h.Overrules(match) {
		h.Feats = h.Feats.noting(match.DailyResult())
	}
	return h
}

// Import replaces the records with those of a code. The daily games that the code lacks are
// carried over, so that a streak goes on whichever device its days were crossed on.
func (h History) Import(code History) History {
	next := code
	for _, result := range slices.Backward(h.Feats.Latest[:]) {
		next = next.carrying(result)
	}
	next.Ledger.Records.Streak = next.streakBeside(h).Join(code.Ledger.Records.Streak)
	next.Ledger.Counted = h.Ledger.Counted
	return next
}

// carrying counts only a game that is newer than all in the records. An older one may be in their totals already.
func (h History) carrying(result DailyResult) History {
	if result.Day > h.Ledger.Records.Streak.LastDay {
		h.Ledger.Records, h.Feats = h.Ledger.Records.withDaily(result), h.Feats.withDaily(result)
	}
	if recorded := h.Daily(result.Day); !recorded.Played() || recorded.couldBe(result) {
		h.Feats = h.Feats.noting(result)
	}
	return h
}

// streakBeside counts back from the last day played, and asks other about the days that h has no game for.
func (h History) streakBeside(other History) Streak {
	streak := h.Ledger.Records.Streak
	streak.LastDay, streak.Run = max(streak.LastDay, other.Ledger.Records.Streak.LastDay), 0
	for day := streak.LastDay; h.Daily(day).or(other.Daily(day)).Ending == Crossed; day-- {
		streak.Run++
	}
	return streak
}
