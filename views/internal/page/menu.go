package page

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bridge/domain"
	"bridge/domain/fog"
	"bridge/views/internal/widget"
	"bridge/views/paths"
	"bridge/views/text"
)

// Menu is what the header knows of the player's games, and of the page under it.
type Menu struct {
	Free, Party   Underway
	Daily         DailyStatus
	Fog           FogStatus
	Rooms         RoomStatus
	Challenges    []Underway // Newest first.
	OtherLanguage string     // The link to this page in the other language.
	Back          string     // On help and the records, the game that the player came from.
}

// Underway is a game in progress, or the zero value for none.
type Underway struct {
	Path                       string
	Name                       string // Whose turn it is, or whose challenge.
	Position, Length, Attempts int
}

// MenuItem is one row in a list of modes.
type MenuItem struct {
	icon, path, title    string
	hint                 string // What the mode is, where there is no detail.
	name, detail, streak string
	playing, here        bool
	shortcuts            []shortcut // Only the home page has room for them.
}

// shortcut leads to one part of a mode's page.
type shortcut struct {
	path, label string
}

// mostChallenges keeps the menu within a phone's screen. The records page lists them all.
const mostChallenges = 3

// Groups is the modes for playing alone, and those for playing together.
type Groups struct {
	alone, together []MenuItem
}

// groups lists the modes as seen from the page at path.
func (m *Menu) groups(t *text.Catalog, path string) Groups {
	g := m.OtherModes(t)
	g.alone = slices.Insert(g.alone, 0, soloItem(t).resuming(t, m.Free))
	g.together = append(m.challengeItems(t, path), g.together...)
	for _, list := range [][]MenuItem{g.alone, g.together} {
		for i, item := range list {
			list[i] = item.seenFrom(path)
		}
	}
	return g
}

// challengeItems lists the unfinished challenges, after the one at path if the player is there.
func (m *Menu) challengeItems(t *text.Catalog, path string) []MenuItem {
	games := slices.DeleteFunc(slices.Clone(m.Challenges), func(game Underway) bool { return game.Path == path })
	if modeAt(path) == paths.Challenge {
		games = slices.Insert(games, 0, Underway{Path: path})
	}
	if more := len(games) - mostChallenges; more > 0 {
		rest := MenuItem{icon: "dare", path: paths.WithBack(paths.Records, m.Back) + "#challenges", title: t.Menu.MoreChallenges(more)}
		return append(ChallengeItems(t, games[:mostChallenges]), rest)
	}
	return ChallengeItems(t, games)
}

// ChallengeItems gives each game its row.
func ChallengeItems(t *text.Catalog, games []Underway) (list []MenuItem) {
	for _, game := range games {
		list = append(list, MenuItem{icon: "dare", title: t.Challenge.Title}.resuming(t, game))
	}
	return list
}

// OtherModes is what the home page offers under its start form.
func (m *Menu) OtherModes(t *text.Catalog) Groups {
	return Groups{alone: []MenuItem{m.Daily.Item(t), m.Fog.item(t)}, together: append(m.Rooms.items(t), partyItem(t).resuming(t, m.Party))}
}

func soloItem(t *text.Catalog) MenuItem {
	return MenuItem{icon: "solo", path: paths.Free, title: t.Menu.Solo, hint: t.Menu.SoloHint}
}

func partyItem(t *text.Catalog) MenuItem {
	return MenuItem{icon: "party", path: paths.Party, title: t.Party.Title, hint: t.Menu.PartyHint}
}

// resuming makes the row lead to game and say how far it has got, if there is one.
func (i MenuItem) resuming(t *text.Catalog, game Underway) MenuItem {
	if game.Path != "" {
		i.path, i.name, i.playing = game.Path, game.Name, true
		i.detail = t.Menu.Progress(game.Position, game.Length, game.Attempts)
	}
	return i
}

// seenFrom says nothing of a game that is played on the page at path: moves do not redraw the
// header, so it would soon be untrue.
func (i MenuItem) seenFrom(path string) MenuItem {
	i.shortcuts = nil
	if mode := modeAt(i.path); mode != modeAt(path) || mode == paths.Records || mode == paths.Challenge && i.path != path {
		return i
	}
	return MenuItem{icon: i.icon, path: i.path, title: i.title, hint: i.hint, here: true}
}

// modeAt names the way to play that an address belongs to, by that mode's own path. Any other page stands for itself.
func modeAt(address string) string {
	for _, mode := range []string{paths.Daily, paths.Fog, paths.Challenge, paths.Party, paths.Rooms} {
		if strings.HasPrefix(address, mode) {
			return mode
		}
	}
	page, _, _ := strings.Cut(address, "?")
	return strings.Replace(page, paths.NewFree, paths.Free, 1)
}

func sentenceAt(address string, of *text.ByMode) string {
	byMode := map[string]string{paths.Daily: of.Daily, paths.Fog: of.Fog, paths.Challenge: of.Challenge, paths.Party: of.Party, paths.Rooms: of.Room}
	return cmp.Or(byMode[modeAt(address)], of.Free)
}

// newGamePaths are where the menu's "New game" leads, if not to a free game.
var newGamePaths = map[string]string{paths.Party: paths.NewParty}

// DailyStatus is how the player stands with the daily.
type DailyStatus struct {
	Result domain.DailyResult // Of the day that the daily's page would show.
	Game   Underway
	Streak int
}

// Item is the daily's row.
func (d DailyStatus) Item(t *text.Catalog) MenuItem {
	detail := widget.GradeName(&t.Daily, d.Result.Day) + " · " + widget.StandingOn(&t.Daily, d.Result, d.Result.Day)
	item := MenuItem{icon: "day", path: paths.Daily, title: widget.DailyName(&t.Daily, d.Result.Day), detail: detail}.resuming(t, d.Game)
	if d.Streak > 0 {
		item.streak = t.Menu.Streak(d.Streak)
	}
	return item
}

// FogStatus is how the player stands with the day's fog bridge.
type FogStatus struct {
	Today   domain.Day
	Outcome fog.Outcome
	Game    Underway
	Streak  int
}

// item always leads to the fog's front page, which is the way to all its games.
func (f FogStatus) item(t *text.Catalog) MenuItem {
	item := MenuItem{icon: "fog", title: t.Fog.Title + " #" + strconv.Itoa(f.Today.Number()), hint: t.Fog.Hint}.resuming(t, f.Game)
	if !item.playing && f.Outcome != fog.Unplayed {
		item.detail = widget.GradeName(&t.Daily, f.Today) + " · " + t.Fog.Outcomes[f.Outcome]
	}
	if f.Streak > 0 {
		item.streak = t.Menu.Streak(f.Streak)
	}
	item.path = paths.Fog
	return item
}

// RoomStatus is how the player stands with live rooms.
type RoomStatus struct {
	Off  bool   // This site has none.
	Code string // Of the room where the player has a seat, if any.
}

// items is the rooms' row, or none.
func (r RoomStatus) items(t *text.Catalog) []MenuItem {
	if r.Off {
		return nil
	}
	item := MenuItem{icon: "room", path: paths.Rooms, title: t.Room.Title, hint: t.Menu.RoomHint}
	item.shortcuts = []shortcut{{paths.Rooms + "#code", t.Menu.Join}, {paths.Rooms + "#open", t.Menu.Host}}
	if r.Code != "" {
		item.path, item.detail, item.playing, item.shortcuts = paths.Room(r.Code), t.Room.Code+" "+SpacedCode(r.Code), true, nil
	}
	return []MenuItem{item}
}

// SpacedCode is a room's code as it is read out.
func SpacedCode(code string) string {
	return code[:len(code)/2] + " " + code[len(code)/2:]
}
