package format

import (
	"errors"

	"bridge/domain/challenge"
)

var (
	// Duels stores a browser's challenges: the version byte, then a duelV1 and a Link for each.
	Duels = Format[[]challenge.Duel]{Encode: encodeDuels, Decode: decodeDuels}.merging(challenge.Merge).upgrading(upgradeDuels, "bridge_challenge")
	// Signature stores what a browser signs its links with.
	Signature = fixedWidth(func(s challenge.Signature) signatureV1 { return signatureV1(s) }).lasting()
)

type signatureV1 uint32

func (s signatureV1) restore() (challenge.Signature, error) {
	return challenge.Signature(s), nil
}

// duelV1 leaves the bridge to the link that follows it.
type duelV1 struct {
	Phase, Position, Known uint8
	Falls                  fallsV1
	Role                   uint8
	LinkSize               uint8
}

func readDuel(in *reader) challenge.Duel {
	d := read[duelV1](in)
	link, linkErr := decodeLink(in.take(int(d.LinkSize)))
	game, gameErr := gameV1{Bridge: flattenBridge(link.Origin.Bridge), Phase: d.Phase, Position: d.Position, Known: d.Known, Falls: d.Falls}.restore()
	duel, err := challenge.RestoreDuel(challenge.Duel{Link: link, Game: game, Role: challenge.Role(d.Role)})
	in.failed = in.failed || errors.Join(linkErr, gameErr, err) != nil
	return duel
}

func encodeDuels(duels []challenge.Duel) []byte {
	data := []byte{version1}
	for _, duel := range duels {
		game, link := flattenGame(duel.Game), encodeLink(duel.Link)
		fields := duelV1{Phase: game.Phase, Position: game.Position, Known: game.Known, Falls: game.Falls, Role: uint8(duel.Role), LinkSize: uint8(len(link))}
		data = append(appendFields(data, &fields), link...)
	}
	return data
}

func decodeDuels(data []byte) (duels []challenge.Duel, _ error) {
	in := &reader{rest: data}
	in.failed = read[uint8](in) != version1
	for len(in.rest) > 0 && !in.failed {
		duels = append(duels, readDuel(in))
	}
	if in.failed {
		return nil, ErrLayout
	}
	return duels, nil
}
