package format

import "bridge/domain"

// Match stores a game that one player plays alone.
var Match = fixedWidth(flattenMatch)

type matchV1 struct {
	ID   uint64
	Game gameV1
}

func flattenMatch(match domain.Match) matchV1 {
	return matchV1{ID: uint64(match.ID), Game: flattenGame(match.Game)}
}

func (m matchV1) restore() (domain.Match, error) {
	game, err := m.Game.restore()
	return domain.Match{ID: domain.MatchID(m.ID), Game: game}, err
}
