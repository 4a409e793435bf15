package domain

import "slices"

// History is all of a device's records.
type History struct {
	Ledger Ledger
	Feats  Feats
	// Earlier is the run of crossings that leads up to the oldest of Feats.Latest, where a gap has cut it
	// off from the streak. A game that comes late, or from another device, may yet close that gap.
	Earlier Streak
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

// Count adds a finished match once. Unlike the ledger alone, it takes a daily that is older than the latest.
func (h History) Count(match Match) History {
	switch {
	case match.Day() == 0 && h.Ledger.counts(match):
		h.Ledger, h.Feats = h.Ledger.Count(match), h.Feats.withMemory(match.Game)
	case match.Day() > 0 && match.Game.phase.Finished() && !h.hasCounted(match.Day()):
		game := History{Feats: Feats{}.noting(match.DailyResult())}
		h = h.withDaily(match.DailyResult()).withStreakIn(calendar{h, game})
		h.Ledger = h.Ledger.remembering(match.ID)
	}
	return h
}

func (h History) hasCounted(day Day) bool {
	return h.Daily(day).Played() || slices.Contains(h.Ledger.Counted[:], MatchID(day))
}

// withDaily leaves the streak to be worked out afterwards.
func (h History) withDaily(result DailyResult) History {
	h.Ledger.Records, h.Feats = h.Ledger.Records.withTotals(result.Ending, result.Falls), h.Feats.withDaily(result)
	return h
}

// Daily returns how a day's bridge went, as far as the records tell.
func (h History) Daily(day Day) DailyResult {
	if i := slices.IndexFunc(h.Feats.Latest[:], func(r DailyResult) bool { return r.Day == day }); i >= 0 {
		return h.Feats.Latest[i]
	}
	if h.Earlier.spans(day) {
		return h.Earlier.result(day)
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
		next = next.carrying(result, code)
	}
	next.Ledger.Counted = h.Ledger.Counted
	return next.withStreakIn(calendar{code, h})
}

// carrying counts a game only if the code would show it. One from before its latest may be in its totals already.
func (h History) carrying(result DailyResult, code History) History {
	recorded := code.Daily(result.Day)
	if !recorded.Played() && result.Day > code.Feats.oldest() {
		return h.withDaily(result)
	}
	if recorded.couldBe(result) {
		h.Feats = h.Feats.noting(result)
	}
	return h
}
