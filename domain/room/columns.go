package room

import (
	"slices"

	"bridge/domain"
)

// Contest is a survival or coffee round in figures.
type Contest struct {
	Column int // Being picked or revealed, from 1.
	Left   int // Contenders. During a reveal, those who go on.
	Picked int
	Counts []int // The entrants, then those left after each revealed column.
	ByLot  bool  // The chosen one was drawn after MaxColumns.
}

// Column is a revealed column.
type Column struct {
	Number      int
	Holding     domain.Side
	Stood, Fell []Player
	Out         []Player // Stood or Fell, by the kind of round; no one if that would be everyone.
}

// Part is one browser's part in a survival or coffee round.
type Part struct {
	Entered    bool // False for a latecomer, who watches.
	Contending bool // During a reveal, goes on.
	Picked     bool // In this column, by the player and not by a draw.
	Pick       domain.Side
	Stood      bool // On the latest revealed column.
	Fell       bool
}

// Contest returns the latest round's figures, if it is not a race.
func (r Room) Contest() Contest {
	c := r.contest()
	counts := []int{len(c.entrants)}
	for _, shown := range c.revealed {
		counts = append(counts, len(shown.goingOn))
	}
	return Contest{Column: c.column, Left: len(c.contenders), Picked: c.picked, Counts: counts, ByLot: c.byLot}
}

// Contenders returns those still in, by seat.
func (r Room) Contenders() []Player {
	return r.roster.players(r.contest().contenders)
}

// Columns returns the revealed columns, from the first.
func (r Room) Columns() (columns []Column) {
	for i, shown := range r.contest().revealed {
		columns = append(columns, Column{
			Number: i + 1, Holding: shown.holding, Out: r.roster.players(shown.out),
			Stood: r.roster.players(shown.stood), Fell: r.roster.players(shown.fell),
		})
	}
	return columns
}

// Part returns this browser's own part, with its pick.
func (r Room) Part(id Identity) Part {
	c, seat := r.contest(), r.roster.seats[id]
	pick, latest := c.picks.get(seat), last(c.revealed)
	return Part{
		Entered: slices.Contains(c.entrants, seat), Contending: c.contends(seat), Picked: pick.made, Pick: pick.side,
		Stood: slices.Contains(latest.stood, seat), Fell: slices.Contains(latest.fell, seat),
	}
}

// Chosen returns who wins or pays in the latest round, unless no one was chosen or they were removed since.
func (r Room) Chosen() (Player, bool) {
	if seat := r.contest().chosen; seat != 0 && !r.roster.barred(seat) {
		return r.roster.member(seat).Player, true
	}
	return Player{}, false
}
