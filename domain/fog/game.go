package fog

import (
	"cmp"
	"slices"

	"bridge/domain"
)

// Mark is the worst that has happened at a stop.
type Mark uint8

// The values are stored: add to them, never renumber.
const (
	Solved Mark = iota
	Hinted
	Fallen
)

// Help is how much the player has been told about the column in question.
type Help uint8

// Each press of Hint gives one more. A fall on a new column gives all.
const (
	NoHelp Help = iota
	SignsLit
	Explained
)

// Game is one player's game on one puzzle. Its methods return a new game, or the same game with an error.
type Game struct {
	s Snapshot
}

// Snapshot is a game laid open for storage.
type Snapshot struct {
	Puzzle  Puzzle
	Walk    domain.BridgeGame
	Reached int // The most columns that held in any attempt.
	Help    Help
	Marks   [mostStops]Mark
}

// NewGame starts the first attempt, with the first stop clear.
func NewGame(p Puzzle) Game {
	return Game{s: Snapshot{Puzzle: p, Walk: domain.NewBridgeGame(p.Bridge())}}
}

// Snapshot lays the game open.
func (g Game) Snapshot() Snapshot {
	return g.s
}

// Restore rebuilds the game.
func (s Snapshot) Restore() (Game, error) {
	walk := s.Walk.Snapshot()
	placed := walk.Position <= s.Reached && s.Reached <= walk.Known && walk.Known <= s.Reached+1
	if !placed || walk.Bridge != s.Puzzle.Bridge() || s.Help > Explained || slices.Max(s.Marks[:]) > Fallen {
		return Game{}, domain.ErrImpossible
	}
	return Game{s: s}, nil
}

// Move steps on the given panels in order, through the fog if need be, and stops at a fall or the far side.
func (g Game) Move(sides ...domain.Side) (Game, error) {
	walk, err := g.s.Walk.Move(sides...)
	if err != nil {
		return g, err
	}
	return g.after(walk), nil
}

// Obey answers a fall with Retry or Quit.
func (g Game) Obey(command domain.Command) (Game, error) {
	walk, err := command(g.s.Walk)
	if err != nil {
		return g, err
	}
	return g.after(walk), nil
}

// after marks a stop only for a fall on a new column. A memory slip says nothing about reasoning.
func (g Game) after(walk domain.BridgeGame) Game {
	surprised := walk.Falls().Unlucky > g.s.Walk.Falls().Unlucky
	g.s.Walk, g.s.Reached, g.s.Help = walk, max(g.s.Reached, walk.Position()), NoHelp
	if surprised {
		return g.helped(Explained, Fallen)
	}
	return g
}

// Hint lights the signs that decide the next column, and then explains it. It is free on a column that is known.
func (g Game) Hint() (Game, error) {
	if g.s.Walk.Phase() != domain.Crossing {
		return g, domain.ErrNotNow
	}
	if g.column() <= g.s.Walk.Snapshot().Known {
		return g.helped(g.s.Help+1, Solved), nil
	}
	return g.helped(g.s.Help+1, Hinted), nil
}

func (g Game) helped(help Help, mark Mark) Game {
	index := g.s.Puzzle.indexAt(g.column())
	g.s.Help, g.s.Marks[index] = min(help, Explained), max(g.s.Marks[index], mark)
	return g
}

func (g Game) column() int {
	return g.s.Walk.Position() + 1
}

// Walk returns the game as the specification sees it: the phase, the position, the falls and the attempts.
func (g Game) Walk() domain.BridgeGame {
	return g.s.Walk
}

// Turn starts at 0 and grows with every action that changes the game.
func (g Game) Turn() int {
	return g.s.Walk.Turn()*(int(Explained)+1) + int(g.s.Help)
}

// Cleared counts the stops that the player has got to the end of, in any attempt.
func (g Game) Cleared() int {
	if g.s.Walk.Phase() == domain.Crossed {
		return g.s.Puzzle.packed.stopCount()
	}
	return g.s.Puzzle.indexAt(g.s.Reached + 1)
}

// Marks has one for each stop. A stop that is not cleared yet is Solved until something happens there.
func (g Game) Marks() []Mark {
	return g.s.Marks[:g.s.Puzzle.packed.stopCount()]
}

// Score counts the stops that were not solved unaided.
type Score struct {
	Fallen, Hinted int
}

// Score counts the marks.
func (g Game) Score() (score Score) {
	for _, mark := range g.s.Marks {
		score.Fallen += oneIf(mark == Fallen)
		score.Hinted += oneIf(mark == Hinted)
	}
	return score
}

// Compare is negative if s is the better: fewer fallen stops, then fewer hinted. Time only breaks a tie,
// since by time alone guessing would win.
func (s Score) Compare(other Score) int {
	return cmp.Or(cmp.Compare(s.Fallen, other.Fallen), cmp.Compare(s.Hinted, other.Hinted))
}
