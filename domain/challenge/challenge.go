// Package challenge is a bridge that one player has crossed and sends to others, and their games on it.
package challenge

import (
	"fmt"
	"hash/fnv"

	"bridge/domain"
)

// Origin is a bridge, and the crossing of it that was sent first.
type Origin struct {
	Bridge domain.Bridge
	Match  domain.MatchID
	Falls  domain.Falls
}

// OriginOf is a match as its player can send it, once across.
func OriginOf(m domain.Match) Origin {
	return Origin{Bridge: m.Game.Bridge(), Match: m.ID, Falls: m.Game.Falls()}
}

// Start starts a friend's match. Its ID is the same each time, and owes nothing to the
// panels, because pages show it.
func (o Origin) Start() domain.Match {
	id := fnv.New64a()
	_, _ = fmt.Fprintf(id, "%d %d %d", o.Match, o.Falls.Unlucky, o.Falls.Slips)
	return domain.NewMatch(id.Sum64(), o.Bridge)
}

// Link returns the unsigned link that sends o.
func (o Origin) Link() Link {
	return Link{Origin: o, Sender: Sender{Falls: o.Falls, Position: int(o.Bridge.Length())}}
}
