package domain

import "slices"

// Records sums up a player's finished games.
type Records struct {
	Games, Crossings int
	Falls            Falls
	// Best holds the fewest attempts for each length from MinLength up, or 0 before a crossing.
	// Like Spread, it is about guessing, so it leaves out the daily bridge.
	Best [MaxLength - MinLength + 1]int
	// Spread counts crossings by attempts, from 1 up. The last count takes in all beyond it.
	Spread [12]int
	Streak Streak
}

func (r Records) with(match Match) Records {
	if match.Day() > 0 {
		return r.withDaily(match.DailyResult())
	}
	r = r.withTotals(match.Game.phase, match.Game.falls)
	if match.Game.phase == Crossed {
		r.Spread[min(match.Game.Attempts(), len(r.Spread))-1]++
		r.Best[match.Game.Length()-MinLength] = better(r.Best[match.Game.Length()-MinLength], match.Game.Attempts())
	}
	return r
}

func (r Records) withDaily(result DailyResult) Records {
	r.Streak = r.Streak.with(result.Day, result.Ending == Crossed)
	return r.withTotals(result.Ending, result.Falls)
}

func (r Records) withTotals(ending Phase, falls Falls) Records {
	r.Games++
	r.Falls = r.Falls.plus(falls)
	if ending == Crossed {
		r.Crossings++
	}
	return r
}

// join adds up the records of different games.
func (r Records) join(other Records) Records {
	r.Games += other.Games
	r.Crossings += other.Crossings
	r.Falls = r.Falls.plus(other.Falls)
	r.Streak = r.Streak.Join(other.Streak)
	addCounts(r.Spread[:], other.Spread[:])
	for i, attempts := range other.Best {
		r.Best[i] = better(r.Best[i], attempts)
	}
	return r
}

// better picks the fewer attempts, where 0 stands for no crossing.
func better(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

func addCounts(to, counts []int) {
	for i, count := range counts {
		to[i] += count
	}
}

func (f Falls) plus(other Falls) Falls {
	return Falls{Unlucky: f.Unlucky + other.Unlucky, Slips: f.Slips + other.Slips}
}

// Ledger is a device's records, with the latest matches they include, so that none counts twice.
type Ledger struct {
	Records Records
	Counted [32]MatchID // Newest first.
}

// Count adds a finished match once. Parties do not count, and neither does a bridge that the player knew.
func (l Ledger) Count(match Match) Ledger {
	if !l.counts(match) {
		return l
	}
	l.Records = l.Records.with(match)
	return l.remembering(match.ID)
}

func (l Ledger) remembering(id MatchID) Ledger {
	copy(l.Counted[1:], l.Counted[:])
	l.Counted[0] = id
	return l
}

func (l Ledger) counts(match Match) bool {
	return match.Game.phase.Finished() && len(match.Party.players) == 0 && !l.includes(match) && !l.KnowsBridge(match)
}

// KnowsBridge reports a challenge that the player has finished before, or sent themselves.
func (l Ledger) KnowsBridge(match Match) bool {
	return match.Rival.Match != 0 && (l.includes(match) || slices.Contains(l.Counted[:], match.Rival.Match))
}

// includes also goes by the day, which travels with the records to another device.
func (l Ledger) includes(match Match) bool {
	day := match.Day()
	return slices.Contains(l.Counted[:], match.ID) || day > 0 && day <= l.Records.Streak.LastDay
}

// join adds up two ledgers of different games. It remembers the latest matches of both.
func (l Ledger) join(other Ledger) Ledger {
	both := make([]MatchID, 0, 2*len(l.Counted))
	for i := range l.Counted {
		both = append(both, l.Counted[i], other.Counted[i])
	}
	joined := Ledger{Records: l.Records.join(other.Records)}
	copy(joined.Counted[:], slices.DeleteFunc(both, func(id MatchID) bool { return id == 0 }))
	return joined
}
