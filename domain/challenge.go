package domain

import (
	"fmt"
	"hash/fnv"
)

// Rival is the crossing that a challenge asks a friend to beat.
type Rival struct {
	Match MatchID
	Falls Falls
}

// Attempts counts the rival's falls and the crossing.
func (r Rival) Attempts() int {
	return r.Falls.Total() + 1
}

// Challenge is a bridge, and how someone crossed it.
type Challenge struct {
	Bridge Bridge
	Rival  Rival
}

// RestoreChallenge refuses a result that the bridge could not have given.
func RestoreChallenge(bridge Bridge, rival Rival) (Challenge, error) {
	if !bridge.length.valid() || !rival.Falls.possibleOn(int(bridge.length)) {
		return Challenge{}, ErrImpossible
	}
	return Challenge{Bridge: bridge, Rival: rival}, nil
}

// Start starts the friend's match. Its ID is the same each time, and owes nothing to the
// panels, because pages show it.
func (c Challenge) Start() Match {
	id := fnv.New64a()
	_, _ = fmt.Fprintf(id, "%d %d %d", c.Rival.Match, c.Rival.Falls.Unlucky, c.Rival.Falls.Slips)
	match := NewMatch(id.Sum64(), c.Bridge)
	match.Rival = c.Rival
	return match
}

// StartedFrom returns the challenge that m was started from.
func (m Match) StartedFrom() Challenge {
	return Challenge{Bridge: m.Game.bridge, Rival: m.Rival}
}

// Challenge returns the challenge that m's player can send, once across.
func (m Match) Challenge() (_ Challenge, crossed bool) {
	rival := Rival{Match: m.ID, Falls: m.Game.falls}
	return Challenge{Bridge: m.Game.bridge, Rival: rival}, m.Game.phase == Crossed
}

// Accept starts the friend's match.
//
// Deprecated: Use Start.
func (c Challenge) Accept() Match {
	return c.Start()
}

// Accepted returns the challenge that m was started from.
//
// Deprecated: Use StartedFrom.
func (m Match) Accepted() Challenge {
	return m.StartedFrom()
}
