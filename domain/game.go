package domain

import "bridge/domain/fault"

// Phase is the question a game is waiting on, or how it ended.
type Phase uint8

// The values are stored in cookies: add to them, never renumber.
const (
	Crossing Phase = iota
	Fell
	Crossed
	GaveUp

	phaseCount
)

// ErrNotNow refuses an action that the game's phase does not allow.
var ErrNotNow = fault.New(fault.Stale, "the game does not allow that now")

// BridgeGame is one game on one bridge. Its methods return a new game,
// or the same game with an error.
type BridgeGame struct {
	bridge   Bridge
	phase    Phase
	position int // Columns that held in this attempt.
	known    int // Columns stepped on in any attempt.
	falls    Falls
}

// NewBridgeGame starts the first attempt.
func NewBridgeGame(bridge Bridge) BridgeGame {
	return BridgeGame{bridge: bridge}
}

// Move steps on the given panels in order, and stops at a fall or the far side.
func (g BridgeGame) Move(sides ...Side) (BridgeGame, error) {
	if g.phase != Crossing {
		return g, ErrNotNow
	}
	for i := 0; i < len(sides) && g.phase == Crossing; i++ {
		g = g.step(sides[i])
	}
	return g, nil
}

func (g BridgeGame) step(side Side) BridgeGame {
	if side != g.bridge.holding(g.position) {
		return g.fall()
	}
	g.position++
	g.known = max(g.known, g.position)
	if g.position == int(g.bridge.length) {
		g.phase = Crossed
	}
	return g
}

func (g BridgeGame) fall() BridgeGame {
	g.phase = Fell
	if g.position < g.known {
		g.falls.Slips++
		return g
	}
	g.falls.Unlucky++
	g.known++
	return g
}

// Retry starts the next attempt on the same bridge.
func (g BridgeGame) Retry() (BridgeGame, error) {
	if g.phase != Fell {
		return g, ErrNotNow
	}
	g.phase, g.position = Crossing, 0
	return g, nil
}

// Quit ends the game after a fall.
func (g BridgeGame) Quit() (BridgeGame, error) {
	if g.phase != Fell {
		return g, ErrNotNow
	}
	g.phase = GaveUp
	return g, nil
}
