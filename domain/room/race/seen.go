package race

import (
	"bridge/domain"
	"bridge/domain/internal/lists"
	"bridge/domain/room"
	"bridge/domain/room/course"
)

// MostFaces is the largest field that a phone is told racer by racer.
const MostFaces = 6

// Seen is a race as one viewer sees it.
type Seen struct {
	Began   room.Instant // When the countdown ended, once it has.
	Racers  int
	Crossed int
	At      []int // How many racers hold each number of columns, from 0 to the length.

	// A big screen's. Each racer keeps their place here while they are shown, and one who was removed leaves the zero Racer.
	Lanes    []Racer
	Arrivals []room.Player // The latest first.

	// A phone's.
	Game  *domain.BridgeGame // Nil unless the viewer took part.
	Own   Racer
	Place int     // The viewer's own, as things stand. 0 before their first move.
	Faces []Racer // Everyone, in a small field.
}

// Racer is what everyone may see of one player's race.
type Racer struct {
	room.Player
	Phase    domain.Phase
	At       int // Columns held in this attempt.
	Farthest int // Columns held in the best attempt.
	Attempts int
	Place    int         // Once across.
	Time     room.Millis // From the start to the far side, or 0.
}

func (c race) SeenBy(t *room.Table, me room.Me) any {
	field := c.Field(t)
	seen := Seen{Began: c.Began(t), Racers: len(field), At: make([]int, t.Round().Length+1)}
	for _, one := range field {
		seen.At[one.Game.Position()]++
	}
	if seen.Crossed = seen.At[t.Round().Length]; me.Screen {
		seen.Arrivals = course.Arrivals(t, field)
		return c.onScreen(seen, racerIn(t, field))
	}
	return c.onPhone(t, seen, me.Seat)
}

func (c race) onScreen(seen Seen, racer func(*runner) Racer) Seen {
	seen.Lanes = lists.Map(lists.Map(lists.Without(c.lanes, 0), c.Runner), racer)
	return seen
}

func (c race) onPhone(t *room.Table, seen Seen, seat room.Seat) Seen {
	field := c.Field(t)
	if own := c.Runner(seat); own != nil {
		seen.Game, seen.Own, seen.Place = c.OwnGame(seat), racerIn(t, field)(own), own.PlaceIn(field)
	}
	if len(field) <= MostFaces {
		seen.Faces = lists.Map(field, racerIn(t, field))
	}
	return seen
}

func racerIn(t *room.Table, field []*runner) func(*runner) Racer {
	return func(one *runner) (racer Racer) {
		if game := one.Game; t.Shows(one.Seat) {
			racer = Racer{Player: t.Player(one.Seat), Phase: game.Phase(), At: game.Position(), Farthest: game.farthest, Attempts: game.Attempts()}
		}
		if racer.Phase == domain.Crossed {
			racer.Place, racer.Time = one.PlaceIn(field), one.Time
		}
		return racer
	}
}
