package fog

import (
	"slices"

	"bridge/domain"
)

// Sight is what a player may see of a puzzle. It holds nothing of a stop that is still in fog.
type Sight struct {
	Grade   Grade
	Length  int
	Column  int           // In question, counted from 1.
	Stop    Stop          // The one that the player stands at.
	Clear   int           // Columns that the fog has lifted from.
	Known   []domain.Side // The side that holds in each column stepped on, in any attempt.
	Cleared int
	Marks   []Mark
	Help    Help
	Lit     []Sign // With any help, the signs that decide the column in question.
	Reason  Reason // Only once it is Explained.
}

// Sight returns what the player may see now.
func (g Game) Sight() Sight {
	p := g.s.Puzzle
	s := p.sightAt(g.column(), g.s.Help)
	s.Clear = p.packed.columnsIn(p.indexAt(g.s.Reached+1) + 1)
	s.Known = panels(p.packed.Panels).sides(1, g.s.Walk.Snapshot().Known)
	s.Cleared, s.Marks = g.Cleared(), g.Marks()
	return s
}

// Review returns the sight of one who stands before a column, counted from 1, and has it explained.
func (p Puzzle) Review(column int) Sight {
	s := p.sightAt(column, Explained)
	s.Clear, s.Cleared, s.Known = s.Stop.To, s.Stop.Index, panels(p.packed.Panels).sides(1, column-1)
	return s
}

func (p Puzzle) sightAt(column int, help Help) Sight {
	s := Sight{Grade: p.Grade(), Length: int(p.Bridge().Length()), Column: column, Stop: p.StopAt(column), Help: help}
	if help != NoHelp {
		s.Lit = slices.DeleteFunc(slices.Clone(s.Stop.Signs), p.Reason(column).spares)
	}
	if help == Explained {
		s.Reason = p.Reason(column)
	}
	return s
}
