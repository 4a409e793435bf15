package puzzle

import "bridge/domain"

// Match is a game that one player plays alone, against the clock.
type Match struct {
	ID       ID
	Game     Game
	Clock    Clock
	Began    int64 // Unix time. It tells the match from an earlier one on the same bridge.
	First    bool  // The player had not begun this bridge before, so it may set records.
	Dealt    bool  // A practice bridge that was just dealt to this browser, which therefore cannot know it.
	OnItsDay bool  // A day's bridge, begun in that day's time.
	Adopted  bool  // A short daily, whose bridge is not the one that its day has now.
}

// Exists reports whether m is more than the zero Match.
func (m Match) Exists() bool {
	return m.ID != 0
}

// InProgress reports whether replacing m would cost the player a game.
func (m Match) InProgress() bool {
	return m.Exists() && !m.Game.Walk().Phase().Finished()
}

// Outcome is how a bridge went.
type Outcome uint8

// The values are stored, in two bits.
const (
	Unplayed   Outcome = iota
	Unfinished         // Under way, left or quit.
	Crossed
	AllSolved
)

// Outcome is how the match ended.
func (m Match) Outcome() Outcome {
	switch {
	case m.Game.Walk().Phase() != domain.Crossed:
		return Unfinished
	case !m.Game.Score().Unaided():
		return Crossed
	}
	return AllSolved
}

// SetsATime reports a bridge that was solved unaided at first sight.
func (m Match) SetsATime() bool {
	return m.First && (m.Dealt || m.ID.Day() > 0) && m.Outcome() == AllSolved
}

// LongestSilence is the most seconds that pass on the clock while the player does nothing.
const LongestSilence = 10 * 60

// Clock is the time that a player has spent on a bridge, in seconds.
type Clock struct {
	Seconds int   // Up to the last action.
	Since   int64 // The Unix time of that action, or 0 before the first.
	Paused  bool
}

// passed is never negative, though one replica's time may be behind another's.
func (c Clock) passed(now int64) int {
	if c.Paused || c.Since == 0 {
		return 0
	}
	return int(max(now-c.Since, 0))
}

// At is the clock at a Unix time, if the player has done nothing since the last action.
func (c Clock) At(now int64) int {
	return c.Seconds + min(c.passed(now), LongestSilence)
}

// After is the clock at an action. shown is what the player's page made it, since only the page knows
// when it was hidden, and when the player was pencilling.
func (c Clock) After(now int64, shown int) Clock {
	return Clock{Seconds: max(c.Seconds, min(shown, c.Seconds+c.passed(now))), Since: now}
}
