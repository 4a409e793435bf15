package fog

import (
	"math"
	"slices"

	"bridge/domain"
)

// Match is a game that one player plays alone, against the clock. Times are in seconds.
type Match struct {
	ID       ID
	Game     Game
	First    bool  // The player had not begun this bridge before, so it may set records.
	OnItsDay bool  // A day's bridge, begun on that day.
	Began    int64 // Unix time.
	// Splits holds the time since Began at which each stop was cleared, or given up.
	Splits [mostStops]uint16
}

// InProgress reports whether replacing m would cost the player a game.
func (m Match) InProgress() bool {
	return m.ID != 0 && !m.Game.Walk().Phase().Finished()
}

// After returns the match once an action, at that Unix time, has made its game next.
func (m Match) After(next Game, now int64) Match {
	ended := next.Cleared() + oneIf(next.Walk().Phase() == domain.GaveUp)
	for index := m.Game.Cleared(); index < ended; index++ {
		m.Splits[index] = uint16(m.Seconds(now))
	}
	m.Game = next
	return m
}

// Seconds is what the clock shows at that Unix time. It stops with the game, or after 18 hours.
// It never runs backwards, though one replica's clock may be behind another's.
func (m Match) Seconds(now int64) int {
	latest := int64(slices.Max(m.Splits[:]))
	if !m.InProgress() {
		return int(latest)
	}
	return int(min(max(now-m.Began, latest), math.MaxUint16))
}

// Outcome is how the match ended, as the calendar shows it.
func (m Match) Outcome() Outcome {
	switch {
	case m.Game.Walk().Phase() != domain.Crossed:
		return Unfinished
	case m.Game.Score() != Score{}:
		return Crossed
	}
	return AllSolved
}
