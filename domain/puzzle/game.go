package puzzle

import (
	"cmp"
	"slices"

	"bridge/domain"
)

// Mark is the worst that has happened in a part of the bridge.
type Mark uint8

// The values are stored: add to them, never renumber.
const (
	Solved Mark = iota
	Hinted
	Fallen
	Open // Nothing has happened yet, and some of its columns are still to be crossed.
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
	Marks   [MostMarks]Mark
	Help    Help
	Asked   uint8   // A column of the step, or the pencil mark, that the Help is about.
	Told    Columns // What hints have decided, and the player has yet to step on.
	Presses uint16  // What hints add to the Turn.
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
	helped := s.Help == NoHelp || s.Help <= Confirmed && s.Asked >= 1 && int(s.Asked) <= s.Puzzle.length()
	if !placed || !helped || walk.Bridge != s.Puzzle.Bridge() || slices.Max(s.Marks[:]) > Fallen {
		return Game{}, domain.ErrImpossible
	}
	return Game{s: s}, nil
}

// Move steps on the given panels in order, through the fog if need be, and stops at a fall or the far side.
func (g Game) Move(sides ...domain.Side) (Game, error) {
	return g.Obey(func(walk domain.BridgeGame) (domain.BridgeGame, error) { return walk.Move(sides...) })
}

// Obey answers a fall with Retry or Quit.
func (g Game) Obey(command domain.Command) (Game, error) {
	walk, err := command(g.s.Walk)
	if err != nil {
		return g, err
	}
	return g.after(walk), nil
}

// turnsAMove leaves room for two presses of Hint after each move, and a fall on a new column takes both.
// Stored rooms name their turns, so this counting is a stored format.
const turnsAMove = 3

// after leaves a mark only for a fall on a new column. A memory slip says nothing about reasoning.
func (g Game) after(walk domain.BridgeGame) Game {
	surprised := walk.Falls().Unlucky > g.s.Walk.Falls().Unlucky
	g.s.Walk, g.s.Reached, g.s.Help, g.s.Asked = walk, max(g.s.Reached, walk.Position()), NoHelp, 0
	g.s.Told, g.s.Presses = g.s.Told&^g.known(), g.s.Presses-g.s.Presses%turnsAMove
	if surprised {
		g.s.Presses += turnsAMove - 1
		return g.marked(g.column(), Fallen)
	}
	return g
}

func (g Game) marked(column int, mark Mark) Game {
	part := g.s.Puzzle.PartAt(column)
	g.s.Marks[part] = max(g.s.Marks[part], mark)
	return g
}

func (g Game) column() int {
	return g.s.Walk.Position() + 1
}

// known is the columns that were stepped on, in any attempt.
func (g Game) known() Columns {
	return Between(1, g.s.Walk.Snapshot().Known)
}

// Puzzle returns the bridge with its answer.
func (g Game) Puzzle() Puzzle {
	return g.s.Puzzle
}

// Walk returns the game as the specification sees it: the phase, the position, the falls and the attempts.
func (g Game) Walk() domain.BridgeGame {
	return g.s.Walk
}

// Turn starts at 0 and grows with every action that changes the game.
func (g Game) Turn() int {
	return g.s.Walk.Turn()*turnsAMove + int(g.s.Presses)
}

// Cleared counts the stops that the player has got to the end of, in any attempt.
func (g Game) Cleared() int {
	return (g.s.Puzzle.packed.Ends & Between(1, g.s.Reached)).Count()
}

// Marks has one for each part of the bridge. Solved is earned once all the part's columns are crossed.
func (g Game) Marks() (marks []Mark) {
	for i, part := range g.s.Puzzle.Parts() {
		if marks = append(marks, g.s.Marks[i]); marks[i] == Solved && part.Last() > g.s.Reached {
			marks[i] = Open
		}
	}
	return marks
}

// Score counts a game's marks.
type Score struct {
	Solved, Hinted, Fallen int
	Crossed                bool
}

// Score counts the marks.
func (g Game) Score() Score {
	return ScoreOf(g.Marks(), g.s.Walk.Phase() == domain.Crossed)
}

// ScoreOf counts some marks.
func ScoreOf(marks []Mark, crossed bool) Score {
	var count [Open + 1]int
	for _, mark := range marks {
		count[mark]++
	}
	return Score{Solved: count[Solved], Hinted: count[Hinted], Fallen: count[Fallen], Crossed: crossed}
}

// Unaided reports a crossing with every part solved.
func (s Score) Unaided() bool {
	return s.Crossed && s.Hinted+s.Fallen == 0
}

// Merit is higher for the better score: most solved, then fewest fallen, then who crossed.
// Time only breaks a tie, since by time alone guessing would win.
func (s Score) Merit() int {
	return (s.Solved*(MostMarks+1)+MostMarks-s.Fallen)*2 + oneIf(s.Crossed)
}

// Compare is negative if s is the better.
func (s Score) Compare(other Score) int {
	return cmp.Compare(other.Merit(), s.Merit())
}
