package format

import (
	"errors"

	"bridge/domain"
)

type bridgeV1 struct {
	Length uint8
	Panels uint32
}

func flattenBridge(bridge domain.Bridge) bridgeV1 {
	return bridgeV1{Length: uint8(bridge.Length()), Panels: bridge.Panels()}
}

func (b bridgeV1) restore() (domain.Bridge, error) {
	return domain.RestoreBridge(domain.Length(b.Length), b.Panels)
}

type fallsV1 struct {
	Unlucky uint8
	Slips   uint32
}

func flattenFalls(falls domain.Falls) fallsV1 {
	return fallsV1{Unlucky: uint8(falls.Unlucky), Slips: uint32(falls.Slips)}
}

func (f fallsV1) falls() domain.Falls {
	return domain.Falls{Unlucky: int(f.Unlucky), Slips: int(f.Slips)}
}

type gameV1 struct {
	Bridge                 bridgeV1
	Phase, Position, Known uint8
	Falls                  fallsV1
}

func flattenGame(game domain.BridgeGame) gameV1 {
	s := game.Snapshot()
	return gameV1{
		Bridge:   flattenBridge(s.Bridge),
		Phase:    uint8(s.Phase),
		Position: uint8(s.Position),
		Known:    uint8(s.Known),
		Falls:    flattenFalls(s.Falls),
	}
}

func (g gameV1) restore() (domain.BridgeGame, error) {
	bridge, bridgeErr := g.Bridge.restore()
	game, err := domain.Snapshot{
		Bridge:   bridge,
		Phase:    domain.Phase(g.Phase),
		Position: int(g.Position),
		Known:    int(g.Known),
		Falls:    g.Falls.falls(),
	}.Restore()
	return game, errors.Join(bridgeErr, err)
}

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
