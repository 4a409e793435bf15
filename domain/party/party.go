// Package party is one game that several players take in turns.
package party

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"bridge/domain"
)

// Player is one member of a party, and how they have done.
type Player struct {
	Name  string
	Typed int // The name's place in the list, before any shuffle.
	Steps int // The most columns that held under them in one turn.
	Falls int
	Slips int // Falls on a column that someone had already stepped on.
}

// Party is a match and its players.
type Party struct {
	domain.Match
	Rules
	Players  []Player // In turn order.
	RowWidth int      // The list's, so that it can be shown again as it was read.
	LeftOut  []string // Of that list.
	Shuffled bool

	Deadline  int64 // Once the clock runs. Like every time here, it is in Unix seconds.
	OutOfTime bool  // At sets it, so it is not stored.
}

// New seats a list. order holds each place in it once, or is nil to keep the list's order.
func New(match domain.Match, list List, order []int) Party {
	players := make([]Player, len(list.Names))
	for seat, name := range list.Names {
		players[seat].Name = name
	}
	for seat, place := range order {
		players[seat] = Player{Name: list.Names[place], Typed: place}
	}
	return Party{Match: match, Players: players, RowWidth: list.RowWidth, LeftOut: list.keptLeftOut(), Shuffled: order != nil}
}

// Check refuses a stored party that could not have been. It does not tidy names again, so a later
// change to how lists are read cannot lose one.
func (p Party) Check() error {
	if len(p.Players) < MinPlayers || len(p.Players) > MaxPlayers || slices.ContainsFunc(p.Players, Player.unnamed) {
		return domain.ErrImpossible
	}
	if p.File && p.Game.Attempts() > len(p.Players) {
		return domain.ErrImpossible
	}
	return nil
}

func (p Player) unnamed() bool {
	return p.Name == "" || !utf8.ValidString(p.Name) || len(p.Name) > domain.MaxNicknameBytes
}

// Names returns the names in turn order.
func (p Party) Names() (names []string) {
	for _, player := range p.Players {
		names = append(names, player.Name)
	}
	return names
}

// List puts the names back in the order in which they were typed.
func (p Party) List() List {
	p.Players = slices.SortedStableFunc(slices.Values(p.Players), func(a, b Player) int { return cmp.Compare(a.Typed, b.Typed) })
	return List{Names: p.Names(), LeftOut: p.LeftOut, RowWidth: p.RowWidth}
}

// Playing returns whose turn an attempt is: each fall hands the bridge on.
func (p Party) Playing(attempt int) Player {
	return p.Players[p.seat(attempt)]
}

func (p Party) seat(attempt int) int {
	return (attempt - 1) % len(p.Players)
}

// After returns the party once one action has made its game next. A file goes on from there by itself.
func (p Party) After(next domain.BridgeGame, now int64) Party {
	if p.Clock > 0 && p.Deadline == 0 && next.Turn() > 0 {
		p.Deadline = now + int64(p.Clock)
	}
	if p.File {
		next = p.inFile(next)
	}
	return p.tallied(next)
}

// tallied gives what changed to the player whose turn it is.
func (p Party) tallied(next domain.BridgeGame) Party {
	p.Players = slices.Clone(p.Players)
	player := &p.Players[p.seat(next.Attempts())]
	player.Steps = max(player.Steps, next.Position())
	player.Falls += next.Falls().Total() - p.Game.Falls().Total()
	player.Slips += next.Falls().Slips - p.Game.Falls().Slips
	p.Game = next
	return p
}

// HadTurn holds once a party has ended, since a turn ends in a fall or a crossing.
func (p Player) HadTurn() bool {
	return p.Falls > 0 || p.Steps > 0
}

// Standing is a player's place. Players who did equally well share one.
type Standing struct {
	Rank int // It says nothing of a player who had no turn.
	Player
}

// Ranking orders by most steps, which puts whoever crossed first, then fewest slips, then fewest falls.
// Those who had no turn follow.
func (p Party) Ranking() []Standing {
	sorted := slices.SortedStableFunc(slices.Values(p.Players), comparePlayers)
	ranking := make([]Standing, len(sorted))
	for i, player := range sorted {
		firstEqual, _ := slices.BinarySearchFunc(sorted, player, comparePlayers)
		ranking[i] = Standing{Rank: firstEqual + 1, Player: player}
	}
	return ranking
}

func comparePlayers(a, b Player) int {
	if a.HadTurn() != b.HadTurn() {
		return cmp.Compare(b.Steps+b.Falls, a.Steps+a.Falls)
	}
	return cmp.Or(cmp.Compare(b.Steps, a.Steps), cmp.Compare(a.Slips, b.Slips), cmp.Compare(a.Falls, b.Falls))
}
