package format

import (
	"errors"

	"bridge/domain"
)

var (
	// Challenge is the content of a link. At 19 bytes it seals to 79 characters, the last never
	// a "-" or "_" that a messenger might leave out of the link.
	Challenge = fixedWidth(flattenChallenge)
	// ChallengeMatch stores a game together with the result it is to beat.
	ChallengeMatch = fixedWidth(flattenChallengeMatch)
)

type rivalV1 struct {
	Match uint64
	Falls fallsV1
}

func flattenRival(rival domain.Rival) rivalV1 {
	return rivalV1{Match: uint64(rival.Match), Falls: flattenFalls(rival.Falls)}
}

type challengeV1 struct {
	Bridge bridgeV1
	Rival  rivalV1
}

func flattenChallenge(challenge domain.Challenge) challengeV1 {
	return challengeV1{Bridge: flattenBridge(challenge.Bridge), Rival: flattenRival(challenge.Rival)}
}

func (c challengeV1) restore() (domain.Challenge, error) {
	bridge, bridgeErr := c.Bridge.restore()
	rival := domain.Rival{Match: domain.MatchID(c.Rival.Match), Falls: c.Rival.Falls.falls()}
	challenge, err := domain.RestoreChallenge(bridge, rival)
	return challenge, errors.Join(bridgeErr, err)
}

type challengeMatchV1 struct {
	Match matchV1
	Rival rivalV1
}

func flattenChallengeMatch(match domain.Match) challengeMatchV1 {
	return challengeMatchV1{Match: flattenMatch(match), Rival: flattenRival(match.Rival)}
}

func (c challengeMatchV1) restore() (domain.Match, error) {
	match, matchErr := c.Match.restore()
	challenge, err := challengeV1{Bridge: c.Match.Game.Bridge, Rival: c.Rival}.restore()
	match.Rival = challenge.Rival
	return match, errors.Join(matchErr, err)
}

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

func readDuel(in *reader) domain.Duel {
	d := read[duelV1](in)
	link, linkErr := decodeLink(in.take(int(d.LinkSize)))
	game, gameErr := gameV1{Bridge: flattenBridge(link.Origin.Bridge), Phase: d.Phase, Position: d.Position, Known: d.Known, Falls: d.Falls}.restore()
	duel, err := domain.RestoreDuel(domain.Duel{Link: link, Game: game, Role: domain.Role(d.Role)})
	in.failed = in.failed || errors.Join(linkErr, gameErr, err) != nil
	return duel
}

func encodeDuels(duels []domain.Duel) []byte {
	data := []byte{version1}
	for _, duel := range duels {
		game, link := flattenGame(duel.Game), encodeLink(duel.Link)
		fields := duelV1{Phase: game.Phase, Position: game.Position, Known: game.Known, Falls: game.Falls, Role: uint8(duel.Role), LinkSize: uint8(len(link))}
		data = append(appendFields(data, &fields), link...)
	}
	return data
}

func decodeDuels(data []byte) (duels []domain.Duel, _ error) {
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
