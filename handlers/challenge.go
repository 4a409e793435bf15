package handlers

import (
	"bridge/domain"
	"bridge/views"
)

const challengePrefix = "/c/"

// challengeTable stores nothing until the first move, so a preview bot's visit changes nothing.
func challengeTable(v *visit) (*table, error) {
	challenge, err := v.store.Link.Open(v.in.Token())
	if err != nil {
		return nil, errBadLink
	}
	match, kept := challenge.Accept(), v.store.Challenge.Load(v.r)
	if kept.ID == match.ID {
		match = kept
	}
	return &table{cookie: v.store.Challenge, match: match, kept: kept, path: challengePrefix + v.in.Token(), look: challengeLook}, nil
}

func challengeLook(v *visit, t *table) views.Mode {
	look := views.Challenge{Rival: t.match.Rival, Link: v.challengeFrom(t.match)}
	if t.match.Game.Turn() == 0 {
		look.Known = v.store.Records.Load(v.r).KnowsBridge(t.match)
	}
	if t.replaces() {
		look.Replaces = challengePrefix + v.store.Link.Seal(t.kept.Accepted())
	}
	return look
}

// challengeFrom returns the link that dares a friend to beat match, or "" before it is crossed.
func (v *visit) challengeFrom(match domain.Match) string {
	challenge, crossed := match.Challenge()
	if !crossed {
		return ""
	}
	return v.site() + challengePrefix + v.store.Link.Seal(challenge)
}
