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
