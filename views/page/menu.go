package page

import (
	"cmp"
	"slices"
	"strings"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/views/paths"
	"bridge/views/text"
	"bridge/views/widget"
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

// MenuItem is one row in a list of modes.
type MenuItem struct {
	icon, path, title    string
	hint                 string // What the mode is, where there is no detail.
	name, detail, streak string
	playing, here        bool
}

// mostChallenges keeps the menu within a phone's screen. The records page lists them all.
const mostChallenges = 3

// Groups is the modes for playing alone, and those for playing together.
type Groups struct {
	alone, together []MenuItem
}

// groups lists the modes as seen from the page at path.
func (m *Menu) groups(t *text.Catalog, path string) Groups {
	together := append(m.challengeItems(t, path), m.together(t, t.Menu.DrawHint)...)
	for i, item := range together {
		together[i] = item.seenFrom(path)
	}
	return Groups{alone: []MenuItem{soloItem(t).resuming(t, m.Free).seenFrom(path), m.Daily.seenFrom(t, path)}, together: together}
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

// Choices is what the home page offers under its start form. Each says what it is for, until there is news of it.
func (m *Menu) Choices(t *text.Catalog) []MenuItem {
	daily := m.Daily.Item(t)
	if !daily.playing && m.Daily.Outcome == puzzle.Unplayed {
		daily.detail = t.Menu.PuzzleHint
	}
	return append([]MenuItem{daily}, m.together(t, t.Menu.DrawUses)...)
}

// together has no draw where rooms are off, since a draw is held in one.
func (m *Menu) together(t *text.Catalog, drawHint string) []MenuItem {
	party := partyItem(t).resuming(t, m.Party)
	if m.Rooms.Off {
		return []MenuItem{party}
	}
	return []MenuItem{{icon: "gift", path: paths.Draw, title: t.List.Title, hint: drawHint}, party, m.Rooms.item(t)}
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
	if mode := modeAt(i.path); mode != modeAt(path) || mode == paths.Records || mode == paths.Challenge && i.path != path {
		return i
	}
	return MenuItem{icon: i.icon, path: i.path, title: i.title, hint: i.hint, here: true}
}

// modeAt names the way to play that an address belongs to, by that mode's own path. Any other page stands for itself.
func modeAt(address string) string {
	for _, mode := range []string{paths.Daily, paths.Challenge, paths.Draw, paths.Party, paths.Rooms} {
		if strings.HasPrefix(strings.Replace(address, paths.Fog, paths.Daily, 1), mode) {
			return mode
		}
	}
	page, _, _ := strings.Cut(address, "?")
	return strings.Replace(page, paths.NewFree, paths.Free, 1)
}

func sentenceAt(address string, of *text.ByMode) string {
	byMode := map[string]string{paths.Daily: of.Daily, paths.Challenge: of.Challenge, paths.Draw: of.Draw, paths.Party: of.Party, paths.Rooms: of.Room}
	return cmp.Or(byMode[modeAt(address)], of.Free)
}

// newGamePaths are where the menu's "New game" leads, if not to a free game.
var newGamePaths = map[string]string{paths.Party: paths.NewParty}

// DailyStatus is how the player stands with the daily puzzle.
type DailyStatus struct {
	Day     domain.Day // Today, or that of the unfinished game.
	Outcome puzzle.Outcome
	Game    Underway
	Streak  int
}

// Item is the daily's row.
func (d DailyStatus) Item(t *text.Catalog) MenuItem {
	detail := t.Daily.Grades[puzzle.ID(d.Day).Grade()] + " · " + t.Fog.Outcomes[d.Outcome]
	item := MenuItem{icon: "day", path: paths.Daily, title: widget.DailyName(&t.Daily, d.Day), detail: detail}.resuming(t, d.Game)
	if d.Streak > 0 {
		item.streak = t.Menu.Streak(d.Streak)
	}
	item.path = paths.Daily
	return item
}

// seenFrom does not take practice or a past day for the row's own bridge. Here it has no number, since beginning may change the day.
func (d DailyStatus) seenFrom(t *text.Catalog, path string) MenuItem {
	if slices.Contains([]string{paths.Daily, paths.Fog, widget.FogPath(puzzle.ID(d.Day))}, path) {
		return MenuItem{icon: "day", path: paths.Daily, title: t.Daily.Title, here: true}
	}
	return d.Item(t)
}

// RoomStatus is how the player stands with live rooms.
type RoomStatus struct {
	Off  bool   // This site has none.
	Code string // Of the room where the player has a seat, if any.
}

func (r RoomStatus) item(t *text.Catalog) MenuItem {
	item := MenuItem{icon: "room", path: paths.Rooms, title: t.Room.Title, hint: t.Menu.RoomHint}
	if r.Code != "" {
		item.path, item.detail, item.playing = paths.Room(r.Code), t.Room.Code+" "+SpacedCode(r.Code), true
	}
	return item
}

// SpacedCode is a room's code as it is read out.
func SpacedCode(code string) string {
	return code[:len(code)/2] + " " + code[len(code)/2:]
}
