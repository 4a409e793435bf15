package domain

import "slices"

// Records sums up a player's finished games.
type Records struct {
	Games, Crossings int
	Falls            Falls
	// Best holds the fewest attempts for each length from MinLength up, or 0 before a crossing.
	Best [MaxLength - MinLength + 1]int
	// Spread counts crossings by attempts, from 1 up. The last count takes in all beyond it.
	Spread [12]int
	Streak Streak
}

func (r Records) with(game BridgeGame) Records {
	r.Games++
	r.Falls.Unlucky += game.falls.Unlucky
	r.Falls.Slips += game.falls.Slips
	if game.phase == Crossed {
		r.Crossings++
		r.Spread[min(game.Attempts(), len(r.Spread))-1]++
	}
	return r
}

func (r Records) withBest(game BridgeGame) Records {
	best := &r.Best[game.Length()-MinLength]
	if game.phase == Crossed && (*best == 0 || game.Attempts() < *best) {
		*best = game.Attempts()
	}
	return r
}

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

// Ledger is a device's records, with the latest matches they include, so that none counts twice.
type Ledger struct {
	Records Records
	Counted [32]MatchID // Newest first.
}

// Count adds a finished match once. Parties do not count.
func (l Ledger) Count(match Match) Ledger {
	if !match.Game.phase.Finished() || len(match.Party.players) > 0 || l.includes(match) {
		return l
	}
	l.Records = l.recordsWith(match)
	copy(l.Counted[1:], l.Counted[:])
	l.Counted[0] = match.ID
	return l
}

func (l Ledger) recordsWith(match Match) Records {
	records := l.Records.with(match.Game)
	if !l.KnowsBridge(match) {
		records = records.withBest(match.Game)
	}
	if day := match.Day(); day > 0 {
		records.Streak = records.Streak.with(day, match.Game.phase == Crossed)
	}
	return records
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
