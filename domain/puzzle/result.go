package puzzle

import (
	"cmp"

	"bridge/domain"
)

// Card is as much of a finished match as a friend may see. It gives no panel away.
type Card struct {
	ID      ID
	Marks   []Mark
	Crossed bool
	Seconds int
	First   bool
}

// Card returns the match's.
func (m Match) Card() Card {
	return Card{ID: m.ID, Marks: m.Game.Marks(), Crossed: m.Outcome() >= Crossed, Seconds: m.Clock.Seconds, First: m.First}
}

// Compare is negative if c is the better. A replay comes after every first play.
func (c Card) Compare(other Card) int {
	return cmp.Or(oneIf(other.First)-oneIf(c.First), ScoreOf(c.Marks, c.Crossed).Compare(ScoreOf(other.Marks, other.Crossed)), c.Seconds-other.Seconds)
}

// Result is a finished match less its puzzle, which can be dealt again.
type Result struct {
	Card
	Position, Known, Reached int
	Falls                    domain.Falls
}

// Result returns the match's.
func (m Match) Result() Result {
	walk := m.Game.Walk().Snapshot()
	return Result{Card: m.Card(), Position: walk.Position, Known: walk.Known, Reached: m.Game.s.Reached, Falls: walk.Falls}
}

// On rebuilds the match on its puzzle.
func (r Result) On(p Puzzle) (Match, error) {
	ending := [...]domain.Phase{domain.GaveUp, domain.Crossed}[oneIf(r.Crossed)]
	walk, walkErr := domain.Snapshot{Bridge: p.Bridge(), Phase: ending, Position: r.Position, Known: r.Known, Falls: r.Falls}.Restore()
	s := Snapshot{Puzzle: p, Walk: walk, Reached: r.Reached}
	for i, mark := range r.Marks[:min(len(r.Marks), len(s.Marks))] {
		s.Marks[i] = mark % Open
	}
	game, err := s.Restore()
	return Match{ID: r.ID, Game: game, Clock: Clock{Seconds: r.Seconds, Paused: true}, First: r.First}, cmp.Or(walkErr, err)
}
