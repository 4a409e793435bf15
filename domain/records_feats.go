package domain

import (
	"cmp"
	"slices"
)

// Feats is the part of a player's records that skill earns.
type Feats struct {
	// PerfectMemory counts crossings with no slip. It leaves out the daily bridge, which asks for reasoning.
	PerfectMemory int
	// DailySpread counts daily crossings by attempts, from 1 up. The last count takes in all beyond it.
	DailySpread [6]int
	// Latest holds the last daily games, newest first.
	Latest [7]DailyResult
}

// FirstTries counts the daily bridges crossed without a fall.
func (f Feats) FirstTries() int {
	return f.DailySpread[0]
}

// oldest is the day before which results may have been forgotten, or 0 while there is room for all.
func (f Feats) oldest() Day {
	return f.Latest[len(f.Latest)-1].Day
}

func (f Feats) withDaily(result DailyResult) Feats {
	if result.Ending == Crossed {
		f.DailySpread[min(result.Attempts(), len(f.DailySpread))-1]++
	}
	return f.noting(result)
}

func (f Feats) withMemory(game BridgeGame) Feats {
	if game.phase == Crossed && game.falls.Slips == 0 {
		f.PerfectMemory++
	}
	return f
}

// noting adds the results of days that f has none for, and counts nothing.
func (f Feats) noting(results ...DailyResult) Feats {
	all := slices.Concat(f.Latest[:], results)
	slices.SortStableFunc(all, func(a, b DailyResult) int { return cmp.Compare(b.Day, a.Day) })
	f.Latest = [len(f.Latest)]DailyResult{}
	copy(f.Latest[:], slices.CompactFunc(all, func(a, b DailyResult) bool { return a.Day == b.Day }))
	return f
}

// join adds up the feats of different games.
func (f Feats) join(other Feats) Feats {
	f.PerfectMemory += other.PerfectMemory
	addCounts(f.DailySpread[:], other.DailySpread[:])
	return f.noting(other.Latest[:]...)
}

// Supplement is feats as they are stored: apart from the Ledger, whose layout is older and fixed.
// A server that knows only the ledger may change it meanwhile, so this says where it stood.
type Supplement struct {
	Feats  Feats
	Games  int
	Newest MatchID
}

// belongsTo holds if games have only been added to the ledger since: it was not cleared or replaced.
func (s Supplement) belongsTo(ledger Ledger) bool {
	added := ledger.Records.Games - s.Games
	if added >= len(ledger.Counted) {
		return !slices.Contains(ledger.Counted[:], s.Newest)
	}
	return added >= 0 && slices.Index(ledger.Counted[:], s.Newest) == added
}
