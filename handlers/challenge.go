package handlers

import (
	"errors"
	"net/http"
	"regexp"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	duelsCookie = cookies.Register("bridge_challenges", format.Duels)
	// unsignedCookie holds the latest game on an unsigned link, where a server that knows no other looks for it.
	unsignedCookie = cookies.Register("bridge_challenge", format.ChallengeMatch)
)

var challengeFeature = feature{
	routes:    []route{{path: paths.Challenge + "*", get: onLink(showGame), post: onLink(play)}},
	problems:  []problem{{cause: errBadLink, status: http.StatusNotFound, message: says(func(t *text.Errors) string { return t.Link })}},
	pathParts: map[string]string{"*": tokenPattern},
	isGame:    regexp.MustCompile(`^` + paths.Challenge + `[\w-]+$`).MatchString,
}

// challengeMode is the player's one game on the bridge of the link that they opened.
type challengeMode struct {
	history domain.ChallengeHistory
	domain.Meeting
}

func onLink(handle func(*visit, *gamePage) error) handler {
	return func(v *visit) error {
		link, err := v.askedLink()
		if err != nil {
			return err
		}
		history := v.challengeHistory()
		return inMode(challengeMode{history: history, Meeting: history.Open(link)}, handle)(v)
	}
}

func (v *visit) challengeHistory() domain.ChallengeHistory {
	history := v.answeredChallenges()
	history.Signature, history.Ledger = signatureCookie.Load(v.jar), v.history().Ledger
	if founded, crossed := domain.Found(freeCookie.Load(v.jar), history.Signature); crossed {
		return history.Including(founded)
	}
	return history
}

func (v *visit) answeredChallenges() domain.ChallengeHistory {
	history := domain.ChallengeHistory{Duels: duelsCookie.Load(v.jar)}
	if match := unsignedCookie.Load(v.jar); match.Exists() {
		return history.Including(match.Duel())
	}
	return history
}

// load stores nothing until the first move, so a preview bot's visit changes nothing.
func (c challengeMode) load(v *visit) (*gamePage, error) {
	match := c.Match()
	return &gamePage{path: paths.Challenge + v.in.Token(), match: match, stored: match}, nil
}

func (c challengeMode) save(v *visit, match domain.Match) (err error) {
	c.Game = match.Game
	if c.Link.Founder == 0 {
		err = unsignedCookie.Save(v.jar, match)
	}
	return errors.Join(err, duelsCookie.Save(v.jar, c.history.Keep(c.Duel)))
}

func (c challengeMode) view(v *visit, g *gamePage) views.Mode {
	c.Game = g.match.Game
	rival := c.Link.Score()
	return views.Challenge{
		Rival: domain.Rival{Falls: rival.Falls}, RivalGaveUp: rival.GaveUp, RivalName: c.Link.Sender.Name,
		Link: v.replyTo(c.Duel), Name: nicknameCookie.Load(v.jar),
		Known: c.Role == domain.Replaying, OwnLink: c.OwnLink, Alone: c.Alone,
	}
}
