package domain

// MatchID tells one match from another. Zero means no match.
type MatchID uint64

// nonZero is set in every ID.
const nonZero MatchID = 1 << 63

// Match is a game with a name.
type Match struct {
	ID   MatchID
	Game BridgeGame
}

// NewMatch starts a game, named after any number that is unlikely to come up again.
func NewMatch(unique uint64, bridge Bridge) Match {
	return Match{ID: MatchID(unique) | nonZero, Game: NewBridgeGame(bridge)}
}

// Ticket names the match and the turn that a form was drawn for.
type Ticket struct {
	Match MatchID
	Turn  int
}

// Exists reports whether m is more than the zero Match.
func (m Match) Exists() bool {
	return m.ID != 0
}

// InProgress reports whether replacing m would cost the player a game.
func (m Match) InProgress() bool {
	return m.Exists() && !m.Game.Phase().Finished()
}

// Ticket returns what a form must carry to act on m as it stands.
func (m Match) Ticket() Ticket {
	return Ticket{Match: m.ID, Turn: m.Game.Turn()}
}
