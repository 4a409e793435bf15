package views

import (
	"cmp"
	"slices"
	"strings"

	"bridge/views/paths"
	"bridge/views/text"
)

// Menu is what the header knows of the player's games, and of the page under it.
type Menu struct {
	Free, Party   Underway
	Daily         DailyStatus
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

// way is one row in a list of modes.
type way struct {
	icon, path, title    string
	hint                 string // What the mode is, where there is no detail.
	name, detail, streak string
	playing, here        bool
	doors                []door // Only the home page has room for them.
}

// door is a short cut to one part of a mode's page.
type door struct {
	path, label string
}

// mostChallenges keeps the menu within a phone's screen. Older ones still open by their links.
const mostChallenges = 3

// ways lists the modes as seen from the page at path.
func (m *Menu) ways(t *text.Catalog, path string) []way {
	rows := []way{soloWay(t).resuming(t, m.Free), m.Daily.way(t)}
	rows = slices.Concat(rows, m.challengeWays(t, path), m.Rooms.ways(t), []way{partyWay(t).resuming(t, m.Party)})
	for i, row := range rows {
		rows[i] = row.seenFrom(path)
	}
	return rows
}

// challengeWays lists the unfinished challenges, after the one at path if the player is there.
func (m *Menu) challengeWays(t *text.Catalog, path string) (rows []way) {
	games := slices.DeleteFunc(slices.Clone(m.Challenges), func(game Underway) bool { return game.Path == path })
	if modeAt(path) == challengeMode {
		games = slices.Insert(games, 0, Underway{Path: path})
	}
	for _, game := range games[:min(len(games), mostChallenges)] {
		rows = append(rows, way{icon: "dare", title: t.Challenge.Title}.resuming(t, game))
	}
	return rows
}

func soloWay(t *text.Catalog) way {
	return way{icon: "solo", path: paths.Free, title: t.Menu.Solo, hint: t.Menu.SoloHint}
}

func partyWay(t *text.Catalog) way {
	return way{icon: "party", path: paths.Party, title: t.Party.Title, hint: t.Menu.PartyHint}
}

// resuming makes the row lead to game and say how far it has got, if there is one.
func (w way) resuming(t *text.Catalog, game Underway) way {
	if game.Path != "" {
		w.path, w.name, w.playing = game.Path, game.Name, true
		w.detail = t.Menu.Progress(game.Position, game.Length, game.Attempts)
	}
	return w
}

// seenFrom says nothing of a game that is played on the page at path: moves do not redraw the
// header, so it would soon be untrue.
func (w way) seenFrom(path string) way {
	w.doors = nil
	if mode := modeAt(w.path); mode != modeAt(path) || mode == challengeMode && w.path != path {
		return w
	}
	return way{icon: w.icon, path: w.path, title: w.title, hint: w.hint, here: true}
}

// modeKind is a way to play, as its pages' paths tell it.
type modeKind int

const (
	noMode modeKind = iota
	freeMode
	dailyMode
	challengeMode
	partyMode
	roomMode
)

var modeOfFolder = map[string]modeKind{
	folder(paths.Free): freeMode, folder(paths.NewFree): freeMode, folder(paths.Daily): dailyMode,
	folder(paths.Challenge): challengeMode, folder(paths.Party): partyMode, folder(paths.Rooms): roomMode,
}

func modeAt(address string) modeKind {
	return modeOfFolder[folder(address)]
}

// folder is the first part of an address's path.
func folder(address string) string {
	path, _, _ := strings.Cut(address, "?")
	first, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return first
}

func (m modeKind) pick(sentences *text.ByMode) string {
	byMode := [...]string{dailyMode: sentences.Daily, challengeMode: sentences.Challenge, partyMode: sentences.Party, roomMode: sentences.Room}
	return cmp.Or(byMode[m], sentences.Free)
}

// newGamePath is where the menu's "New game" leads.
func (m modeKind) newGamePath() string {
	if m == partyMode {
		return paths.NewParty
	}
	return paths.NewFree
}
