package party

import (
	"slices"

	"bridge/domain"
)

// Chance is exact: so many of all the ways in which the guesses can go.
type Chance struct {
	Ways, Of int
}

// Probability is from 0 to 1.
func (c Chance) Probability() float64 {
	return float64(c.Ways) / float64(c.Of)
}

// chanceBehind is that of someone with so many ahead of them, before so many new columns. Each column is one
// fair guess and each wrong one costs a leader, so they cross unless there are more wrong guesses than people ahead.
func chanceBehind(ahead, columns int) Chance {
	chance := Chance{Of: 1 << columns}
	for _, ways := range (domain.Luck{Length: domain.Length(columns)}).Ways()[:min(ahead, columns)+1] {
		chance.Ways += ways
	}
	return chance
}

// FittingLength lets about half of a file across, since every second column costs one of them.
func FittingLength(players int) domain.Length {
	return min(max(domain.Length(players), domain.MinLength), domain.MaxLength)
}

// Fate is what has become of someone in single file.
type Fate uint8

// Stranded is for those who were still in line when the game was given up, or its time ran out.
const (
	InLine Fate = iota
	Fallen
	Across
	Stranded
)

// Walker is a player in single file.
type Walker struct {
	Name   string
	Number int // From 1.
	Fate   Fate
	Column int    // Where they fell, from 1.
	Drawn  Chance // What their number gave them at the start.
	Now    Chance // What they have as things stand, while they are in line.
}

// Walkers is everyone, by number.
func (p Party) Walkers() (all []Walker) {
	length, fallen := int(p.Game.Length()), p.Game.Falls().Total()
	for seat, player := range p.Players {
		now := chanceBehind(max(0, seat-fallen), length-p.Game.Snapshot().Known)
		all = append(all, Walker{Name: player.Name, Number: seat + 1, Fate: p.fate(player), Column: player.Steps + 1, Drawn: chanceBehind(seat, length), Now: now})
	}
	return all
}

func (p Party) fate(player Player) Fate {
	if player.Falls > 0 {
		return Fallen
	}
	return map[domain.Phase]Fate{domain.Crossed: Across, domain.GaveUp: Stranded}[p.Game.Phase()]
}

// Those are the walkers of one fate, by number.
func (p Party) Those(fate Fate) []Walker {
	return slices.DeleteFunc(p.Walkers(), func(w Walker) bool { return w.Fate != fate })
}

// ExpectedAcross is how many cross on average.
func (p Party) ExpectedAcross() (mean float64) {
	for _, walker := range p.Walkers() {
		mean += walker.Drawn.Probability()
	}
	return mean
}

// inFile does what needs no decision: the line walks the known panels, and the last one's fall ends the game.
func (p Party) inFile(game domain.BridgeGame) domain.BridgeGame {
	for game.Phase() == domain.Crossing && game.Position() < game.Snapshot().Known {
		game, _ = game.Move(holding(game))
	}
	if game.Falls().Total() == len(p.Players) {
		game, _ = game.Quit()
	}
	return game
}

// holding is the side that holds in the next column.
func holding(game domain.BridgeGame) domain.Side {
	return domain.Side(game.Bridge().Panels() >> game.Position() & 1)
}

// SecondsLeft is of the group's clock, which starts at the first step.
func (p Party) SecondsLeft(now int64) int {
	if p.Deadline == 0 {
		return p.Clock
	}
	return int(min(max(p.Deadline-now, 0), int64(p.Clock)))
}

// At returns the party as it stands by then. When its time is up the glass gives way, which is no one's own fall.
func (p Party) At(now int64) Party {
	if p.Deadline == 0 || !p.InProgress() || p.SecondsLeft(now) > 0 {
		return p
	}
	p.Game, _ = p.Game.Move(holding(p.Game).Other()) // Refused after a fall, which needs no other.
	p.Game, _ = p.Game.Quit()
	p.OutOfTime = true
	return p
}
