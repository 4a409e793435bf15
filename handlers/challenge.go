package handlers

import (
	"errors"
	"net/http"
	"regexp"
	"strings"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	challengeCookie = cookies.Register("bridge_challenge", format.ChallengeMatch)
	challengeToken  = cookies.RegisterToken("challenge", format.Challenge)

	errBadLink = errors.New("the challenge link does not open")
)

var challengeFeature = feature{
	routes:   []route{{path: paths.Challenge + "*", get: inMode(challengeMode{}, showGame), post: inMode(challengeMode{}, play)}},
	problems: []problem{{cause: errBadLink, status: http.StatusNotFound, message: says(func(t *text.Errors) string { return t.Link })}},
	isGame:   regexp.MustCompile(`^` + paths.Challenge + `[\w-]+$`).MatchString,
}

// challengeMode is a game on a bridge that a friend has crossed.
type challengeMode struct{}

// load stores nothing until the first move, so a preview bot's visit changes nothing.
func (challengeMode) load(v *visit) (*gamePage, error) {
	challenge, err := challengeToken.Open(v.store, v.in.Token())
	if err != nil {
		return nil, errBadLink
	}
	match, stored := challenge.Accept(), challengeCookie.Load(v.jar)
	if stored.ID == match.ID {
		match = stored
	}
	return &gamePage{path: paths.Challenge + v.in.Token(), match: match, stored: stored}, nil
}

func (challengeMode) save(v *visit, match domain.Match) error {
	return challengeCookie.Save(v.jar, match)
}

func (challengeMode) view(v *visit, g *gamePage) views.Mode {
	view := views.Challenge{Rival: g.match.Rival, Link: v.challengeFrom(g.match)}
	if g.match.Game.Turn() == 0 {
		view.Known = recordsCookie.Load(v.jar).KnowsBridge(g.match)
	}
	if g.replaces() {
		view.Replaces = paths.Challenge + challengeToken.Seal(v.store, g.stored.Accepted())
	}
	return view
}

// challengeFrom returns the link that dares a friend to beat match, or "" before it is crossed.
func (v *visit) challengeFrom(match domain.Match) string {
	challenge, crossed := match.Challenge()
	if !crossed {
		return ""
	}
	return v.origin() + paths.Challenge + challengeToken.Seal(v.store, challenge)
}

// Token reads a challenge's token, less what trackers and messengers put after it.
func (in *InputView) Token() string {
	token, _, _ := strings.Cut(in.PathPart("*"), "&")
	return strings.TrimRight(token, "/.,!) ")
}
