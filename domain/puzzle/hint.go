package puzzle

import (
	"strings"

	"bridge/domain"
	"bridge/domain/fault"
)

// Help is what the latest press of Hint gave. The next move takes it away.
type Help uint8

// The values are stored: add to them, never renumber.
const (
	NoHelp    Help = iota
	SignsLit       // The signs of a step, and what to look for.
	Explained      // Its sentence and its columns.
	Corrected      // A pencil mark is wrong.
	Confirmed      // The pencil marks are right, and leave nothing to find.
)

// Pencil is a player's marks. The zero Pencil is that of a page with no script, where hints count as marks.
type Pencil struct {
	Sent           bool
	Marked, Uppers Columns
}

// ErrPencil refuses marks that are not one of U, D and . for each column from the first.
var ErrPencil = fault.New(fault.Invalid, "marks must be U, D or . for each column")

// ParsePencil reads marks such as "UD..U", in either case.
func ParsePencil(typed string) (p Pencil, _ error) {
	marks := strings.ToUpper(strings.Join(strings.Fields(typed), ""))
	if strings.Trim(marks, "UD.") != "" || len(marks) > int(domain.MaxLength) {
		return p, ErrPencil
	}
	for i, mark := range marks {
		p = Pencil{Sent: true, Marked: p.Marked | Columns(oneIf(mark != '.'))<<i, Uppers: p.Uppers | Columns(oneIf(mark == 'U'))<<i}
	}
	return p, nil
}

// String returns what ParsePencil reads.
func (p Pencil) String() (marks string) {
	for column := 1; p.Sent && column <= max(1, p.Marked.Last()); column++ {
		marks += [...]string{".", "D", "U"}[oneIf(p.Marked.Has(column))+oneIf(p.Uppers.Has(column))]
	}
	return marks
}

// Hint names a wrong pencil mark, if there is one. Otherwise it takes the chain's earliest step that has a column
// neither crossed nor marked: one press lights its signs, and the next explains it.
func (g Game) Hint(pencil Pencil) (Game, error) {
	if g.s.Walk.Phase().Finished() {
		return g, domain.ErrNotNow
	}
	if !pencil.Sent {
		pencil = Pencil{Marked: g.s.Told, Uppers: g.s.Puzzle.packed.Path}
	}
	g.s.Presses++
	return g.advised(pencil), nil
}

// EarlyHint is a press as a stored room has it: none came after a fall, and a third in a row changed nothing.
func (g Game) EarlyHint() (Game, error) {
	switch {
	case g.s.Walk.Phase() != domain.Crossing:
		return g, domain.ErrNotNow
	case g.s.Presses%turnsAMove == turnsAMove-1:
		return g, nil
	}
	return g.Hint(Pencil{})
}

func (g Game) advised(pencil Pencil) Game {
	chain, marked := g.s.Puzzle.chainOf(g.frontier()), pencil.Marked&^g.known()
	switch wrong, open := marked&(pencil.Uppers^g.s.Puzzle.packed.Path), ^(marked | Between(1, g.s.Reached)); {
	case g.retraces():
		return g.taught(g.s.Puzzle.stepAt(g.column()), Only(g.column()), Solved)
	case chain.First(wrong) >= 0:
		return g.helped(Corrected, chain[chain.First(wrong)].Columns&wrong, Hinted)
	case chain.First(open) >= 0:
		return g.taught(chain[chain.First(open)], open, Hinted)
	}
	return g.helped(Confirmed, chain[len(chain)-1].Columns, Hinted)
}

// frontier is the last stop that is clear of fog.
func (g Game) frontier() Stop {
	return g.s.Puzzle.StopAt(g.s.Reached + 1)
}

// retraces reports a walk over known columns of an early bridge, where a hint is about the next one, and free.
// Stored rooms have such hints, and must come to the same marks.
func (g Game) retraces() bool {
	return g.s.Puzzle.Early() && g.s.Walk.Phase() == domain.Crossing && g.known().Has(g.column())
}

func (g Game) taught(step Step, open Columns, mark Mark) Game {
	if g.s.Help != SignsLit || !step.Columns.Has(int(g.s.Asked)) {
		return g.helped(SignsLit, step.Columns&open, mark)
	}
	g.s.Told |= step.Columns &^ g.known()
	return g.helped(Explained, step.Columns&open, mark)
}

func (g Game) helped(help Help, about Columns, mark Mark) Game {
	g.s.Help, g.s.Asked = help, uint8(about.First())
	return g.marked(about.First(), mark)
}

func (p Puzzle) stepAt(column int) Step {
	chain := p.chainOf(p.StopAt(column))
	if i := chain.First(Only(column)); i >= 0 {
		return chain[i]
	}
	return Step{}
}
