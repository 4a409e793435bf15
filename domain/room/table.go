package room

import (
	"slices"

	"bridge/domain"
	"bridge/domain/internal/lists"
)

// Table is all that a kind of round may ask of its room, and do to it. It has its own copy of the room.
type Table struct {
	room     Room
	sealed   Sealed
	finished bool
	ending   Ending
}

func (r Room) table() *Table {
	return &Table{room: r}
}

// played gives the round its turn at a table, and returns the room as it was left.
func (r Room) played(turn func(*Table) Play) Room {
	t := r.table()
	return t.leftWith(turn(t))
}

func (t *Table) leftWith(play Play) Room {
	if t.room.play = play; !t.finished {
		return t.room
	}
	result := play.Result(t)
	result.Round, result.Ending, result.At = t.room.round, t.ending, t.Now()
	return t.room.withResult(result).enter(Finished)
}

// Enter begins a phase of the round, and starts its clock.
func (t *Table) Enter(phase Phase) { t.room = t.room.enter(phase) }

// Finish ends the round, with the result of the Play that is returned.
func (t *Table) Finish(ending Ending) { t.finished, t.ending = true, ending }

// Announce changes the [Room.Scene].
func (t *Table) Announce() { t.room = t.room.revised() }

// SetLength is for a bridge whose length the host does not choose.
func (t *Table) SetLength(length domain.Length) { t.room.round.Length = length }

// Rules returns the version that the round began under.
func (t *Table) Rules() Rules { return t.room.rules }

// Phase returns what the room is doing.
func (t *Table) Phase() Phase { return t.room.phase }

// Round returns what the host chose.
func (t *Table) Round() Round { return t.room.round }

// Seed returns all the round's chance.
func (t *Table) Seed() Seed { return t.room.seed }

// Now returns the latest event's time.
func (t *Table) Now() Instant { return t.room.clock.now }

// Since returns when the phase's clock started, or was last restarted.
func (t *Table) Since() Instant { return t.room.clock.since }

// Lost returns all the time that outages have taken.
func (t *Table) Lost() Millis { return t.room.clock.lost }

// Seated returns the seats of those who have a browser in the room, longest seated first.
func (t *Table) Seated() []Seat {
	return seatsOf(t.room.roster.seated)
}

// Sealed returns a draw's file, as the lobby showed its seal. It is there only for a round's start.
func (t *Table) Sealed() Sealed { return t.sealed }

// Entrants is Everyone but those who sit out of this round.
func (t *Table) Entrants() []Seat {
	return lists.Filter(t.Everyone(), func(seat Seat) bool { return t.room.excuse(seat) == TakesPart })
}

// Everyone returns, by seat, all who have not left, with a browser or without.
func (t *Table) Everyone() []Seat {
	return seatsOf(t.room.roster.where(isPresent))
}

// Presence says whether a seat's browser is in the room.
func (t *Table) Presence(seat Seat) Presence { return t.room.roster.member(seat).Presence }

// Player returns a seat's player under the name that they play this round with.
func (t *Table) Player(seat Seat) Player { return t.room.entrants.Get(seat) }

// Shows is false for a seat whose name the host wants off every screen.
func (t *Table) Shows(seat Seat) bool {
	return t.room.roster.showsAll() || t.room.roster.shows(t.Player(seat))
}

// Players names the seats, less those who are kept off the screens.
func (t *Table) Players(seats []Seat) []Player {
	return lists.Map(lists.Filter(seats, t.Shows), t.Player)
}

// BySeat is a value for each seat, zero until set. Rooms share it, so a change makes another.
type BySeat[T any] []T

// Get returns a seat's value.
func (b BySeat[T]) Get(seat Seat) (value T) {
	if seat < 0 || int(seat) >= len(b) {
		return value
	}
	return b[seat]
}

// Set replaces a seat's value.
func (b BySeat[T]) Set(seat Seat, value T) BySeat[T] {
	return b.Change([]Seat{seat}, func(_ Seat, old *T) { *old = value })
}

// Change edits the values of some seats.
func (b BySeat[T]) Change(seats []Seat, edit func(Seat, *T)) BySeat[T] {
	next := make(BySeat[T], max(len(b), int(slices.Max(append([]Seat{0}, seats...)))+1))
	copy(next, b)
	for _, seat := range seats {
		edit(seat, &next[seat])
	}
	return next
}
