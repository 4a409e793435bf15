package fograce

import (
	"strconv"

	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/puzzle"
	"bridge/domain/room"
	"bridge/domain/room/course"
)

// Seen is a fog race as one viewer sees it.
type Seen struct {
	Walkers  []Walker      // By seat.
	Arrivals []room.Player // The latest first.
	Deserted bool          // All who have yet to finish are away.
	Review   *Review       // Nil until the race is over.
	Stops    int
	Early    bool // The bridge is of the early sort.

	// Nil unless the viewer took part.
	Game  *domain.BridgeGame
	Sight *puzzle.Sight // The signs are held back until the clock starts.
}

// Walker is what everyone may see of one player's fog race: no sign, no side and no mark.
type Walker struct {
	room.Player
	Phase   domain.Phase
	Cleared int // Stops passed, which is also the index of the one that they are at.
	Gone    bool
}

func (c fogRace) SeenBy(t *room.Table, me room.Me) any {
	field := c.Field(t)
	seen := Seen{Walkers: lists.Map(field, walkerAt(t)), Game: c.OwnGame(me.Seat), Stops: c.puzzle.Pack().Ends.Count(), Early: c.puzzle.Early()}
	seen.Arrivals, seen.Deserted = course.Arrivals(t, field), c.desertedSince(t) < room.Never
	if own := c.Runner(me.Seat); own != nil && t.Phase() != room.Countdown {
		seen.Sight = new(own.Game.Sight())
	}
	if !t.Phase().InRound() {
		seen.Review = c.reviewOf(field)
	}
	return seen
}

func walkerAt(t *room.Table) func(*walker) Walker {
	return func(one *walker) Walker {
		return Walker{Player: t.Player(one.Seat), Phase: one.Game.Walk().Phase(), Cleared: one.Game.Cleared(), Gone: t.Presence(one.Seat) != room.Seated}
	}
}

// Run is what a fog race keeps of one who moved.
type Run struct {
	course.Run
	Fallen int `json:"fallen,omitzero"` // Marks.
	Hinted int `json:"hinted,omitzero"`
	Solved int `json:"solved,omitzero"`
}

// RunOf returns the Detail of a score in a fog race.
func RunOf(score room.Score) Run {
	run, _ := score.Detail.(Run)
	return run
}

// Cells makes it a [room.Detail].
func (r Run) Cells(score room.Score) map[string]string {
	cells := r.Run.Cells(score)
	cells["fallen_stops"], cells["hinted_stops"], cells["solved"] = strconv.Itoa(r.Fallen), strconv.Itoa(r.Hinted), strconv.Itoa(r.Solved)
	return cells
}

func (c fogRace) Result(t *room.Table) room.Result {
	return room.Result{Scores: c.Scores(t, func(one *walker) room.Detail {
		score := one.Game.Score()
		return Run{Run: one.Run(), Fallen: score.Fallen, Hinted: score.Hinted, Solved: score.Solved}
	})}
}
