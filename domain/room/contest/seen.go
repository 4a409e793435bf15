package contest

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
)

// Seen is a survival or coffee round as one viewer sees it.
type Seen struct {
	AbsenceLoses bool // Whoever makes no pick is out. Otherwise a side is drawn for them.

	Column   int // Being picked or revealed, from 1.
	Left     int // Contenders. During a reveal, those who go on.
	Picked   int
	Pickers  int   // The contenders but those with no phone.
	Counts   []int // The entrants, then those left after each revealed column.
	Places   int   // Still to be filled from the contenders.
	Replays  int   // How often this column has passed with no pick.
	Waits    bool  // An open column waits for the host, and not for the clock.
	Up, Down int   // How many stand on each side, between the close of the picks and their reveal.

	Contenders []room.Player // Still in, by seat.
	Chosen     []room.Player // Have a place already, by seat.
	Columns    []Column      // Those revealed, from the first. None while picks are made.
	Own        Part
}

// Column is a revealed column.
type Column struct {
	Number      int
	Holding     domain.Side
	Stood, Fell []room.Player
	Out         []room.Player // Stood or Fell, by the kind of round, and Missed; no one if that would be everyone.
	Missed      []room.Player // Made no pick, and so stood nowhere.
	Chosen      []room.Player // Too few to fill the places, so each has one.
}

// Part is the viewer's own part in the round.
type Part struct {
	Entered    bool // False for a latecomer, who watches.
	Contending bool // During a reveal, goes on.
	Picked     bool // In this column, by the player and not by a draw.
	Pick       domain.Side
	Stood      bool // On the latest revealed column.
	Fell       bool
	Drawn      bool // This column is revealed, and Pick was drawn for them.
	Chosen     bool
	Exit
}

func (c contest) SeenBy(t *room.Table, me room.Me) any {
	chosen := lists.Filter(c.entrants, func(seat room.Seat) bool { return c.fates.Get(seat).outcome == room.Chosen })
	up, down := c.sides(t)
	return Seen{
		AbsenceLoses: c.absenceLoses, Column: c.column, Left: len(c.contenders), Picked: c.picked, Pickers: c.pickers(t), Counts: c.counts(),
		Places: c.places, Replays: c.replays, Waits: c.waitsForHost(t), Up: up, Down: down,
		Contenders: t.Players(c.contenders), Chosen: t.Players(chosen), Columns: c.columns(t), Own: c.partOf(me.Seat),
	}
}

func (c contest) pickers(t *room.Table) int {
	return len(lists.Filter(c.contenders, func(seat room.Seat) bool { return t.Presence(seat) != room.Listed || c.picks.Get(seat).made }))
}

func (c contest) counts() []int {
	return append([]int{len(c.entrants)}, lists.Map(c.revealed, func(shown column) int { return len(shown.goingOn) })...)
}

func (c contest) sides(t *room.Table) (up, down int) {
	if t.Phase() != room.Tally {
		return 0, 0
	}
	c = c.withSteps(t)
	return len(c.standingOn(domain.Up)), len(c.standingOn(domain.Down))
}

func (c contest) columns(t *room.Table) (columns []Column) {
	if t.Phase() == room.Picking {
		return nil
	}
	for i, shown := range c.revealed {
		columns = append(columns, Column{
			Number: i + 1, Holding: shown.holding, Stood: t.Players(shown.stood), Fell: t.Players(shown.fell),
			Out: t.Players(shown.out), Missed: t.Players(shown.missed), Chosen: t.Players(shown.chosen),
		})
	}
	return columns
}

func (c contest) partOf(seat room.Seat) Part {
	pick, latest, step := c.picks.Get(seat), lists.Last(c.revealed), c.fates.Get(seat)
	part := Part{
		Entered: slices.Contains(c.entrants, seat), Contending: c.contends(seat), Picked: pick.made, Pick: pick.side,
		Stood: slices.Contains(latest.stood, seat), Fell: slices.Contains(latest.fell, seat),
		Chosen: step.outcome == room.Chosen, Exit: step.exit(),
	}
	if step.reason == ByDraw && step.column == c.column {
		part.Drawn, part.Pick = true, step.side
	}
	return part
}
