package handlers

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"strings"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views/paths"
)

var (
	linkToken       = cookies.RegisterLinkToken("link", format.Link)
	unsignedToken   = cookies.RegisterToken("challenge", format.Challenge)
	signatureCookie = cookies.Register("bridge_signature", format.Signature)

	errBadLink = errors.New("the challenge link does not open")
)

// tokenPattern is an unsigned token, whose "_" and "-" may come escaped, or else letters and digits.
const tokenPattern = `(?:[[:alnum:]]|[\\/]?[_-]|%5[Ff]){78}[[:alnum:]]|[[:alnum:]]+`

// Token reads a challenge's token, less what trackers and messengers put after it.
func (in *InputView) Token() string {
	token, _, _ := strings.Cut(in.PathPart("*"), "&")
	return strings.TrimRight(token, "/.,!) ")
}

// askedLink opens the link that the request is for.
func (v *visit) askedLink() (domain.Link, error) {
	if link, err := linkToken.Open(v.store, v.in.Token()); err == nil {
		return link, nil
	}
	if challenge, err := unsignedToken.Open(v.store, v.in.Token()); err == nil {
		return challenge.Link(), nil
	}
	return domain.Link{}, errBadLink
}

// pathOf gives an unsigned link the address that it came with.
func (v *visit) pathOf(link domain.Link) string {
	if link == link.Origin.Link() {
		return paths.Challenge + unsignedToken.Seal(v.store, link.Origin)
	}
	return paths.Challenge + linkToken.Seal(v.store, link)
}

// challengeFrom returns the link that dares a friend to beat a free game, or "" before it is crossed.
func (v *visit) challengeFrom(free domain.Match) string {
	if free.Game.Phase() != domain.Crossed {
		return ""
	}
	duel, _ := domain.Found(free, v.signature())
	return v.replyTo(duel)
}

// replyTo returns the link that sends the player's result, or "" while there is none.
func (v *visit) replyTo(duel domain.Duel) string {
	if _, ready := duel.Reply(0, ""); !ready {
		return ""
	}
	reply, _ := duel.Reply(v.signature(), nicknameCookie.Load(v.jar))
	return v.origin() + v.pathOf(reply)
}

// signature is drawn for a browser's first link. Each game that ends in another renews its cookie.
func (v *visit) signature() domain.Signature {
	stored := signatureCookie.Load(v.jar)
	if stored != 0 && v.request.Method != http.MethodPost {
		return stored
	}
	signature := cmp.Or(stored, domain.Signature(v.chance.Uint32N(math.MaxUint32)+1))
	if err := signatureCookie.Save(v.jar, signature); err != nil {
		v.Log.Error("the signature was not kept", "error", err)
	}
	return signature
}
