package domain

// Snapshot is a game laid open for storage. It holds the whole bridge, so no screen may show it.
type Snapshot struct {
	Bridge   Bridge
	Phase    Phase
	Position int
	Known    int
	Falls    Falls
}

// Snapshot lays the game open.
func (g BridgeGame) Snapshot() Snapshot {
	return Snapshot{Bridge: g.bridge, Phase: g.phase, Position: g.position, Known: g.known, Falls: g.falls}
}

// Restore rebuilds the game, so that every BridgeGame keeps the rules' invariants.
func (s Snapshot) Restore() (BridgeGame, error) {
	if !s.Bridge.length.valid() || !s.countsFit() || !s.phaseFits() {
		return BridgeGame{}, ErrImpossible
	}
	return BridgeGame{bridge: s.Bridge, phase: s.Phase, position: s.Position, known: s.Known, falls: s.Falls}, nil
}

func (s Snapshot) countsFit() bool {
	placed := 0 <= s.Position && s.Position <= s.Known && s.Known <= int(s.Bridge.length)
	return placed && s.Falls.possibleOn(s.Known)
}

func (s Snapshot) phaseFits() bool {
	if s.Phase.Fallen() {
		return s.Position < s.Known && s.Falls.Total() > 0
	}
	across := s.Position == int(s.Bridge.length)
	return s.Phase == Crossed && across || s.Phase == Crossing && !across
}

// possibleOn holds because a column can surprise a player only once.
func (f Falls) possibleOn(knownColumns int) bool {
	return 0 <= f.Unlucky && f.Unlucky <= knownColumns && f.Slips >= 0
}
