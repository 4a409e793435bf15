package domain

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// Player is one member of a party, and how they have done.
type Player struct {
	Name  string
	Steps int // The most columns that held under them in one turn.
	Falls int
	Slips int // Falls on a column that someone had already stepped on.
}

// Party is the players of one match, in turn order. The zero Party has none.
type Party struct {
	players []Player
}

// NewParty seats the names that ParseNames gave.
func NewParty(names []string) Party {
	players := make([]Player, len(names))
	for i, name := range names {
		players[i].Name = name
	}
	return Party{players: players}
}

// RestoreParty does not tidy names again, so a later change to ParseNames cannot lose a stored party.
func RestoreParty(players []Player) (Party, error) {
	unnamed := func(p Player) bool { return p.Name == "" || !utf8.ValidString(p.Name) || isTooLong(p.Name) }
	if len(players) < MinPlayers || len(players) > MaxPlayers || slices.ContainsFunc(players, unnamed) {
		return Party{}, ErrImpossible
	}
	return Party{players: slices.Clone(players)}, nil
}

// Players returns a copy of the players.
func (p Party) Players() []Player {
	return slices.Clone(p.players)
}

// Names returns the names in turn order.
func (p Party) Names() []string {
	names := make([]string, len(p.players))
	for i, player := range p.players {
		names[i] = player.Name
	}
	return names
}

// Playing returns whose turn an attempt is: each fall hands the bridge on.
func (p Party) Playing(attempt int) Player {
	return p.players[p.seat(attempt)]
}

func (p Party) seat(attempt int) int {
	return (attempt - 1) % len(p.players)
}

// credit gives the player whose turn it is what one action changed.
func (p Party) credit(before, after BridgeGame) Party {
	if len(p.players) == 0 {
		return p
	}
	players := p.Players()
	player := &players[p.seat(after.Attempts())]
	player.Steps = max(player.Steps, after.position)
	player.Falls += after.falls.Total() - before.falls.Total()
	player.Slips += after.falls.Slips - before.falls.Slips
	return Party{players: players}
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
	sorted := slices.SortedStableFunc(slices.Values(p.players), comparePlayers)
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

// Chosen is who buys the coffee.
type Chosen struct {
	Player
	Among int // How many were in the lot. 1 where none was needed.
}

// Chosen picks, once a party has ended, whoever has the most slips: how far a player got says
// more of their seat than of them. The match's ID is the lot, so it falls the same way every time.
func (m Match) Chosen() Chosen {
	lot := m.Party.mostForgetful()
	if m.Game.phase == Crossed && lot[0].Slips == 0 {
		winner := m.Party.seat(m.Game.Attempts())
		lot = slices.Delete(lot, winner, winner+1)
	}
	return Chosen{Player: lot[m.ID%MatchID(len(lot))], Among: len(lot)}
}

// mostForgetful is everyone, where no one slipped.
func (p Party) mostForgetful() []Player {
	most := slices.MaxFunc(p.players, func(a, b Player) int { return cmp.Compare(a.Slips, b.Slips) }).Slips
	return slices.DeleteFunc(p.Players(), func(player Player) bool { return player.Slips < most })
}
