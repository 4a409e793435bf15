package format

import (
	"encoding/binary"
	"errors"

	"bridge/domain"
)

var (
	// Duels stores a browser's challenges: the version byte, then a duelV1 and a Link for each.
	Duels = Format[[]domain.Duel]{Encode: encodeDuels, Decode: decodeDuels}
	// Signature stores what a browser signs its links with.
	Signature = fixedWidth(func(s domain.Signature) signatureV1 { return signatureV1(s) })
)

type signatureV1 uint32

func (s signatureV1) restore() (domain.Signature, error) {
	return domain.Signature(s), nil
}

// duelV1 leaves the bridge to the link that follows it.
type duelV1 struct {
	Phase, Position, Known uint8
	Falls                  fallsV1
	Role                   uint8
	LinkSize               uint8
}

func (d duelV1) restore(encodedLink []byte) (domain.Duel, error) {
	link, linkErr := decodeLink(encodedLink)
	game, gameErr := gameV1{Bridge: flattenBridge(link.Origin.Bridge), Phase: d.Phase, Position: d.Position, Known: d.Known, Falls: d.Falls}.restore()
	duel, err := domain.RestoreDuel(domain.Duel{Link: link, Game: game, Role: domain.Role(d.Role)})
	return duel, errors.Join(linkErr, gameErr, err)
}

func encodeDuels(duels []domain.Duel) []byte {
	data := []byte{version1}
	for _, duel := range duels {
		game, link := flattenGame(duel.Game), encodeLink(duel.Link)
		fields := duelV1{Phase: game.Phase, Position: game.Position, Known: game.Known, Falls: game.Falls, Role: uint8(duel.Role), LinkSize: uint8(len(link))}
		data, _ = binary.Append(data, binary.BigEndian, &fields) // It fails only on a field of no fixed width.
		data = append(data, link...)
	}
	return data
}

func decodeDuels(data []byte) ([]domain.Duel, error) {
	if len(data) == 0 || data[0] != version1 {
		return nil, ErrLayout
	}
	return appendDuels(nil, data[1:])
}

func appendDuels(duels []domain.Duel, data []byte) ([]domain.Duel, error) {
	for len(data) > 0 {
		duel, rest, err := cutDuel(data)
		if err != nil {
			return nil, err
		}
		duels, data = append(duels, duel), rest
	}
	return duels, nil
}

func cutDuel(data []byte) (_ domain.Duel, rest []byte, _ error) {
	var fields duelV1
	start, err := binary.Decode(data, binary.BigEndian, &fields)
	end := start + int(fields.LinkSize)
	if err != nil || end > len(data) {
		return domain.Duel{}, nil, ErrLayout
	}
	duel, err := fields.restore(data[start:end])
	return duel, data[end:], err
}
