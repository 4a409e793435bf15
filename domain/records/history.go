// Package records is all that is kept of a player's finished games, as one History.
//
// Histories merge. Merging is commutative, associative and idempotent, so records can go from
// device to device in any order, and any number of times, and each game still counts once.
package records

import (
	"cmp"

	"bridge/domain"
)

// How many of the latest are remembered.
const (
	MaxMatches    = 32
	MaxPractised  = 12
	MaxSignatures = 8
)

// History is a player's records.
type History struct {
	Device Device // The one that counts new games here. It does not travel with the rest.
	Shares Shares
	// Best holds the fewest attempts for each length from MinLength up, or 0 before a crossing.
	Best       [domain.MaxLength - domain.MinLength + 1]int
	Matches    Recent   // Those that were counted, so that none counts twice.
	Signatures []uint32 // What the player's other devices sign their challenges with.

	Calendar Calendar
	// Times holds the fewest seconds with every part solved, for each grade, or 0. EarlyTimes is of the early sort of bridge.
	Times, EarlyTimes [3]int
	Learned           int // The lessons crossed.
	Practised         Recent
	Short             Puzzles // The short dailies that were crossed, on the device that has the most.
}

// Empty reports that there is nothing to keep.
func (h History) Empty() bool {
	return len(h.Shares) == 0 && h.Calendar.Last == 0 && h.Learned == 0
}

// Merge adds what other knows. Nothing is replaced.
func (h History) Merge(other History) History {
	h.Device, h.Shares = cmp.Or(h.Device, other.Device), h.Shares.merge(other.Shares)
	keepBetter(h.Best[:], other.Best[:])
	h.Matches = h.Matches.merge(other.Matches, MaxMatches)
	h.Signatures = atMost(MaxSignatures, union(h.Signatures, other.Signatures))
	return h.withPuzzlesOf(&other)
}

func keepBetter(bests, others []int) {
	for i, other := range others {
		bests[i] = better(bests[i], other)
	}
}

// Counted reports whether a match is among the latest that were.
func (h History) Counted(id domain.MatchID) bool {
	return h.Matches.Has(KeyOf(id))
}

// Count adds a finished match once.
func (h History) Count(match domain.Match, today domain.Day) History {
	if !match.Game.Phase().Finished() || h.Counted(match.ID) {
		return h
	}
	h.Matches = h.Matches.with(KeyOf(match.ID), today).merge(nil, MaxMatches)
	return h.withGuessed(match.Game)
}

func (h History) withGuessed(game domain.BridgeGame) History {
	tally, length := Tally{Games: 1, Falls: game.Falls()}, game.Length()-domain.MinLength
	if game.Phase() == domain.Crossed {
		tally.Crossings, tally.Spread[min(game.Attempts(), len(tally.Spread))-1], tally.PerfectMemory = 1, 1, oneIf(game.Falls().Slips == 0)
		h.Best[length] = better(h.Best[length], game.Attempts())
	}
	h.Shares = h.Shares.adding(h.Device, tally)
	return h
}
