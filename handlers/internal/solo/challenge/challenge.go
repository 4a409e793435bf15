// Package challenge is the game on the bridge of a link that a friend sent.
package challenge

import (
	"strings"

	"bridge/domain"
	"bridge/domain/challenge"
	"bridge/domain/fault"
	"bridge/handlers/internal/player"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/solo"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/views/board"
	view "bridge/views/challenge"
	"bridge/views/page"
	"bridge/views/paths"
	"bridge/views/text"
)

var (
	duelsCookie = store.Register("bridge_challenges", format.Duels)

	errBadLink = fault.New(fault.NotFound, "the challenge link does not open")
)

// Feature is what the site serves of it.
var Feature = site.Feature{
	Routes:    []site.Route{{Path: paths.Challenge + "*", Get: onLink(solo.Show), Post: onLink(solo.Answer)}},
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
	history challenge.History
	challenge.Meeting
}

func onLink(act solo.Action) site.Handler {
	return func(v *site.Visit) error {
		link, opens := player.OpenLink(v, Token(&v.In))
		if !opens {
			return errBadLink
		}
		history := historyOf(v)
		return solo.In(mode{history: history, Meeting: history.Open(link)}, act)(v)
	}
}

func historyOf(v *site.Visit) challenge.History {
	history := player.Challenges(v)
	history.Duels = duelsCookie.Load(v.Jar)
	if founded, crossed := challenge.Found(player.FreeGame.Load(v.Jar), history.Signature); crossed {
		return history.Including(founded)
	}
	return history
}

// Load stores nothing until the first move, so a preview bot's visit changes nothing. A founder has
// no move left to make, so their reply is stored on sight, unless that would cost a game.
func (m mode) Load(v *site.Visit) (*solo.Page, error) {
	g := &solo.Page{Path: paths.Challenge + Token(&v.In), Match: m.Match(), Stored: m.Match(), Unrecorded: !m.history.Proves(m.Duel)}
	displaced, costly := m.history.Displaces(m.Duel)
	if costly && g.Match.InProgress() {
		g.Stored = displaced.Match()
	}
	if m.BringsReply() && !costly {
		return g, duelsCookie.Save(v.Jar, m.history.Keep(m.Duel))
	}
	return g, nil
}

func (m mode) Save(v *site.Visit, match domain.Match) error {
	m.Game = match.Game
	return duelsCookie.Save(v.Jar, m.history.Keep(m.Duel))
}

func (m mode) View(v *site.Visit, g *solo.Page) board.Mode {
	m.Game = g.Match.Game
	view := m.rivals()
	view.Link, view.Name = player.ReplyTo(v, m.Duel), player.Nickname.Load(v.Jar)
	if displaced, _ := m.history.Displaces(m.Duel); g.Replaces() {
		view.Replaces = player.PathOf(v, challenge.Reply{Link: displaced.Link})
	}
	return view
}

// rivals is whom the player is compared with.
func (m mode) rivals() view.Challenge {
	return view.Challenge{
		Rival: m.Link.Score(), RivalName: m.Link.Sender.Name,
		Other: otherOf(m.Other), Ruled: m.Ruled,
		Known: m.Role == challenge.Replaying, OwnLink: m.OwnLink, Alone: m.Alone,
	}
}

func otherOf(link challenge.Link) *view.Other {
	if link == (challenge.Link{}) {
		return nil
	}
	return &view.Other{Name: link.Sender.Name, Score: link.Score(), Founder: !link.IsReply()}
}

// status lists the unfinished challenges, newest first.
func status(v *site.Visit, menu *page.Menu) {
	for _, duel := range duelsCookie.Load(v.Jar) {
		if match := duel.Match(); match.InProgress() {
			game := solo.Underway(pathTo(v, duel.Link), match)
			game.Name = duel.Link.Sender.Name
			menu.Challenges = append(menu.Challenges, game)
		}
	}
}

// pathTo is this very page, where that is any link to the same bridge.
func pathTo(v *site.Visit, link challenge.Link) string {
	if asked, opens := player.OpenLink(v, Token(&v.In)); opens && asked.SharesBridge(link) {
		return paths.Challenge + Token(&v.In)
	}
	return player.PathOf(v, challenge.Reply{Link: link})
}
