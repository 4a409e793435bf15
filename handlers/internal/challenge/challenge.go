// Package challenge is the game on the bridge of a link that a friend sent.
package challenge

import (
	"errors"
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/play"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/views"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	duelsCookie = cookies.Register("bridge_challenges", format.Duels)
	// unsignedCookie holds the latest game on an unsigned link, where a server that knows no other looks for it.
	unsignedCookie = cookies.Register("bridge_challenge", format.ChallengeMatch)

	errBadLink = fault.New(fault.NotFound, "the challenge link does not open")
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes:    []site.Route{{Path: paths.Challenge + "*", Get: onLink(play.Show), Post: onLink(play.Answer)}},
	Sentences: site.Sentences{errBadLink: func(t *text.Catalog) string { return t.Errors.Link }},
	Status:    status,
	PathParts: map[string]string{"*": tokenPattern},
	PlayedAt:  site.Pages(paths.Challenge + `[\w-]+`),
}

// tokenPattern is an unsigned token, whose "_" and "-" may come escaped, or else letters and digits.
const tokenPattern = `(?:[[:alnum:]]|[\\/]?[_-]|%5[Ff]){78}[[:alnum:]]|[[:alnum:]]+`

// Token reads a challenge's token, less what trackers and messengers put after it.
func Token(in *site.InputView) string {
	token, _, _ := strings.Cut(in.PathPart("*"), "&")
	return strings.TrimRight(token, "/.,!) ")
}

// mode is the player's one game on the bridge of the link that they opened.
type mode struct {
	history domain.ChallengeHistory
	domain.Meeting
}

func onLink(act play.Action) site.Handler {
	return func(v *site.Visit) error {
		link, opens := player.OpenLink(v, Token(&v.In))
		if !opens {
			return errBadLink
		}
		history := historyOf(v)
		return play.In(mode{history: history, Meeting: history.Open(link)}, act)(v)
	}
}

func historyOf(v *site.Visit) domain.ChallengeHistory {
	history := answered(v)
	history.Signature, history.Ledger = player.Signature.Load(v.Jar), player.History(v).Ledger
	if founded, crossed := domain.Found(player.FreeGame.Load(v.Jar), history.Signature); crossed {
		return history.Including(founded)
	}
	return history
}

func answered(v *site.Visit) domain.ChallengeHistory {
	history := domain.ChallengeHistory{Duels: duelsCookie.Load(v.Jar)}
	if match := unsignedCookie.Load(v.Jar); match.Exists() {
		return history.Including(match.Duel())
	}
	return history
}

// Load stores nothing until the first move, so a preview bot's visit changes nothing. A founder has
// no move left to make, so their reply is stored on sight, unless that would cost a game.
func (m mode) Load(v *site.Visit) (*play.Page, error) {
	g := &play.Page{Path: paths.Challenge + Token(&v.In), Match: m.Match(), Stored: m.Match()}
	displaced, costly := m.history.Displaces(m.Duel)
	if costly && g.Match.InProgress() {
		g.Stored = displaced.Match()
	}
	if m.BringsReply() && !costly {
		return g, duelsCookie.Save(v.Jar, m.history.Keep(m.Duel))
	}
	return g, nil
}

func (m mode) Save(v *site.Visit, match domain.Match) (err error) {
	m.Game = match.Game
	if m.Link.Founder == 0 {
		err = unsignedCookie.Save(v.Jar, match)
	}
	return errors.Join(err, duelsCookie.Save(v.Jar, m.history.Keep(m.Duel)))
}

func (m mode) View(v *site.Visit, g *play.Page) views.Mode {
	m.Game = g.Match.Game
	view := m.rivals()
	view.Link, view.Name = player.ReplyTo(v, m.Duel), player.Nickname.Load(v.Jar)
	if displaced, _ := m.history.Displaces(m.Duel); g.Replaces() {
		view.Replaces = player.PathOf(v, displaced.Link)
	}
	return view
}

// rivals is whom the player is compared with.
func (m mode) rivals() views.Challenge {
	rival := m.Link.Score()
	return views.Challenge{
		Rival: domain.Rival{Falls: rival.Falls}, RivalGaveUp: rival.GaveUp, RivalName: m.Link.Sender.Name,
		Founder: m.Link.Origin.Link().Score(), ShowFounder: m.Link.IsReply() && m.Role != domain.Founding,
		Known: m.Role == domain.Replaying, OwnLink: m.OwnLink, Alone: m.Alone,
	}
}

// status lists the unfinished challenges, newest first.
func status(v *site.Visit, menu *views.Menu) {
	for _, duel := range answered(v).Duels {
		if match := duel.Match(); match.InProgress() {
			game := play.Underway(pathTo(v, duel.Link), match)
			game.Name = duel.Link.Sender.Name
			menu.Challenges = append(menu.Challenges, game)
		}
	}
}

// pathTo is this very page, where that is any link to the same bridge.
func pathTo(v *site.Visit, link domain.Link) string {
	if asked, opens := player.OpenLink(v, Token(&v.In)); opens && asked.SharesBridge(link) {
		return paths.Challenge + Token(&v.In)
	}
	return player.PathOf(v, link)
}
