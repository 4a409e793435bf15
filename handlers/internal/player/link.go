package player

import (
	"cmp"
	"math"
	"net/http"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/site"
	"bridge/views/paths"
)

var (
	linkToken     = cookies.RegisterLinkToken("link", format.Link)
	unsignedToken = cookies.RegisterToken("challenge", format.Challenge)
)

// OpenLink opens a challenge's token.
func OpenLink(v *site.Visit, token string) (link domain.Link, opens bool) {
	if link, err := linkToken.Open(v.Store, token); err == nil {
		return link, true
	}
	challenge, err := unsignedToken.Open(v.Store, token)
	return challenge.Link(), err == nil
}

// PathOf gives an unsigned link the address that it came with.
func PathOf(v *site.Visit, link domain.Link) string {
	if link == link.Origin.Link() {
		return paths.Challenge + unsignedToken.Seal(v.Store, link.Origin)
	}
	return paths.Challenge + linkToken.Seal(v.Store, link)
}

// ChallengeFrom returns the link that dares a friend to beat a free game, or "" before it is crossed.
func ChallengeFrom(v *site.Visit, free domain.Match) string {
	if free.Game.Phase() != domain.Crossed {
		return ""
	}
	duel, _ := domain.Found(free, signature(v))
	return ReplyTo(v, duel)
}

// ReplyTo returns the link that sends the player's result, or "" while there is none.
func ReplyTo(v *site.Visit, duel domain.Duel) string {
	if _, ready := duel.Reply(0, ""); !ready {
		return ""
	}
	reply, _ := duel.Reply(signature(v), Nickname.Load(v.Jar))
	return v.Origin() + PathOf(v, reply)
}

// signature is drawn for a browser's first link. Each game that ends in another renews its cookie.
func signature(v *site.Visit) domain.Signature {
	stored := Signature.Load(v.Jar)
	if stored != 0 && v.Request.Method != http.MethodPost {
		return stored
	}
	signature := cmp.Or(stored, domain.Signature(v.Chance.Uint32N(math.MaxUint32)+1))
	if err := Signature.Save(v.Jar, signature); err != nil {
		v.Log.Error("the signature was not kept", "error", err)
	}
	return signature
}
