package player

import (
	"math"
	"net/http"

	"bridge/domain"
	"bridge/domain/challenge"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/paths"
)

var (
	linkToken     = store.RegisterLinkToken("link", format.Reply)
	unsignedToken = store.RegisterToken("challenge", format.UnsignedLink)
)

// OpenLink opens a challenge's token.
func OpenLink(v *site.Visit, token string) (_ challenge.Reply, opens bool) {
	if link, err := linkToken.Open(v.Store, token); err == nil {
		return link, true
	}
	link, err := unsignedToken.Open(v.Store, token)
	return challenge.Reply{Link: link}, err == nil
}

// PathOf is a link's address.
func PathOf(v *site.Visit, link challenge.Reply) string {
	return paths.Challenge + linkToken.Seal(v.Store, link)
}

// ChallengeFrom returns the link that dares a friend to beat a free game, or "" before it is crossed.
func ChallengeFrom(v *site.Visit, free domain.Match) string {
	if free.Game.Phase() != domain.Crossed {
		return ""
	}
	duel, _ := challenge.Found(free, Sign(v))
	return ReplyTo(v, duel)
}

// ReplyTo returns the link that sends the player's result, or "" while there is none.
func ReplyTo(v *site.Visit, duel challenge.Duel) string {
	if _, ready := duel.Reply(0, ""); !ready {
		return ""
	}
	reply, _ := duel.Reply(Sign(v), Nickname.Load(v.Jar))
	return v.Origin() + PathOf(v, reply)
}

// Challenges is what tells the player's own links from other people's.
func Challenges(v *site.Visit) challenge.History {
	return challenge.History{Signature: Signature.Load(v.Jar), Records: History.Load(v.Jar)}
}

// Sign returns the signature, which is drawn for a browser's first link. Each game that ends in another renews its cookie.
func Sign(v *site.Visit) challenge.Signature {
	if err := keepSignature(v); err != nil {
		v.Log.Error("the signature was not kept", "error", err)
	}
	return Signature.Load(v.Jar)
}

func keepSignature(v *site.Visit) error {
	switch {
	case Signature.Load(v.Jar) == 0:
		return Signature.Save(v.Jar, challenge.Signature(v.Chance.Uint32N(math.MaxUint32)+1))
	case v.Request.Method == http.MethodPost:
		return Signature.Renew(v.Jar)
	}
	return nil
}
