package room

import (
	"slices"

	"bridge/domain"
)

// Contest is a survival or coffee round in figures.
type Contest struct {
	Column   int // Being picked or revealed, from 1.
	Left     int // Contenders. During a reveal, those who go on.
	Picked   int
	Counts   []int // The entrants, then those left after each revealed column.
	ByLot    bool  // The chosen one was drawn after MaxColumns.
	Places   int   // Still to be filled from the contenders.
	Replays  int   // How often this column has passed with no pick.
	Waits    bool  // An open column waits for the host, and not for the clock.
	Up, Down int   // How many stand on each side, once the picks are closed.
}

// Column is a revealed column.
type Column struct {
	Number      int
	Holding     domain.Side
	Stood, Fell []Player
	Out         []Player // Stood or Fell, by the kind of round, and Missed; no one if that would be everyone.
	Missed      []Player // Made no pick, and so stood nowhere.
	Drawn       []Player // Made no pick, and stood or fell by a draw.
	Chosen      []Player // Too few to fill the places, so each has one.
}

// Part is one browser's part in a survival or coffee round.
type Part struct {
	Entered    bool // False for a latecomer, who watches.
	Contending bool // During a reveal, goes on.
	Picked     bool // In this column, by the player and not by a draw.
	Pick       domain.Side
	Stood      bool // On the latest revealed column.
	Fell       bool
	Drawn      bool // This column is revealed, and Pick was drawn for them.
	Chosen     bool
	Column     int // At which they went out or were chosen, or 0.
	Reason     Reason
}

// Contest returns the latest round's figures, if it is survival or coffee.
func (r Room) Contest() Contest {
	c := r.contest()
	up, down := c.sides(r)
	return Contest{
		Column: c.column, Left: len(c.contenders), Picked: c.picked, Counts: c.counts(), ByLot: c.byLot,
		Places: c.places, Replays: c.replays, Waits: c.waitsForHost(r), Up: up, Down: down,
	}
}

func (c contest) counts() []int {
	counts := []int{len(c.entrants)}
	for _, shown := range c.revealed {
		counts = append(counts, len(shown.goingOn))
	}
	return counts
}

func (c contest) sides(r Room) (up, down int) {
	switch shown := last(c.revealed); {
	case r.phase == Tally:
		c = c.withSteps(r.seed)
		return len(c.standingOn(domain.Up)), len(c.standingOn(domain.Down))
	case r.phase == Reveal && shown.holding == domain.Up:
		return len(shown.stood), len(shown.fell)
	case r.phase == Reveal:
		return len(shown.fell), len(shown.stood)
	}
	return 0, 0
}

// Entrants returns those who began the latest survival or coffee round, by seat.
func (r Room) Entrants() []Player {
	return r.entrantsAt(r.contest().entrants)
}

// Contenders returns those still in, by seat.
func (r Room) Contenders() []Player {
	return r.entrantsAt(r.contest().contenders)
}

// Columns returns the revealed columns, from the first.
func (r Room) Columns() (columns []Column) {
	for i, shown := range r.contest().revealed {
		columns = append(columns, Column{
			Number: i + 1, Holding: shown.holding, Stood: r.entrantsAt(shown.stood), Fell: r.entrantsAt(shown.fell),
			Out: r.entrantsAt(shown.out), Missed: r.entrantsAt(shown.missed), Drawn: r.entrantsAt(shown.drawn),
			Chosen: r.entrantsAt(shown.chosen),
		})
	}
	return columns
}

// Part returns this browser's own part, with its pick.
func (r Room) Part(id Identity) Part {
	c, seat := r.contest(), r.roster.seats[id]
	pick, latest, f := c.picks.get(seat), last(c.revealed), c.fateOf(r, seat)
	part := Part{
		Entered: slices.Contains(c.entrants, seat), Contending: c.contends(seat), Picked: pick.made, Pick: pick.side,
		Stood: slices.Contains(latest.stood, seat), Fell: slices.Contains(latest.fell, seat),
		Chosen: f.outcome == Chosen, Column: f.column, Reason: f.reason,
	}
	return part.withDraw(c.fates.get(seat), c.column)
}

func (p Part) withDraw(step fate, column int) Part {
	if step.reason == ByDraw && step.column == column {
		p.Drawn, p.Pick = true, step.side
	}
	return p
}

// ChosenSoFar returns, by seat, those who have a place in the latest round and have not been removed since.
func (r Room) ChosenSoFar() []Player {
	c := r.contest()
	return r.entrantsAt(filter(c.entrants, func(seat Seat) bool { return c.fates.get(seat).outcome == Chosen }))
}

// Chosen returns the first of [Room.ChosenSoFar]: with one place to fill, the one who wins or pays.
func (r Room) Chosen() (Player, bool) {
	if chosen := r.ChosenSoFar(); len(chosen) > 0 {
		return chosen[0], true
	}
	return Player{}, false
}
