package draw

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"

	"bridge/domain"
	"bridge/domain/draw"
	"bridge/domain/room"
)

// cue is a beat as static/js/draw/walk.js reads it.
type cue struct {
	Key     string      `json:"key"`
	Act     draw.Act    `json:"act"`
	Lasts   int         `json:"lasts"`
	Elapsed room.Millis `json:"elapsed"`
	Say     string      `json:"say"`

	// Every push has all the columns so far, so they are kept short.
	Sides  string `json:"sides"`           // A word for each column, with a bit for each who jumps.
	Holds  []int  `json:"holds,omitzero"`  // The side, for each that has broken.
	Climbs []int  `json:"climbs,omitzero"` // Which of them left too few.
}

func (s show) cue(say string) string {
	c := cue{Key: fmt.Sprint(s.Round.Number, s.seen.Step), Act: s.seen.Act, Lasts: s.seen.Lasts, Say: say}
	c.Elapsed = max(0, s.Now-s.seen.Since)
	for i, column := range s.seen.Columns {
		c.add(i, column)
	}
	return asJSON(c)
}

func (c *cue) add(index int, column draw.Column) {
	c.Sides += " " + base64.RawStdEncoding.EncodeToString(sidesOf(column))
	if column.Broken {
		c.Holds = append(c.Holds, int(column.Holds))
	}
	if column.LeavesTooFew() {
		c.Climbs = append(c.Climbs, index)
	}
}

func sidesOf(column draw.Column) []byte {
	standing := column.Standing()
	sides := make([]byte, (len(standing)+7)/8)
	for _, person := range column.Up {
		i, _ := slices.BinarySearch(standing, person)
		sides[i/8] |= 1 << (i % 8)
	}
	return sides
}

// cast is who runs. The page has it once, and every cue refers to it.
type cast struct {
	Names []string    `json:"names"`
	Seats []room.Seat `json:"seats"`
}

func castOf(entrants []room.Entrant) cast {
	c := cast{Names: []string{}, Seats: []room.Seat{}}
	for _, entrant := range entrants {
		if entrant.Excuse == room.TakesPart {
			c.Names, c.Seats = append(c.Names, entrant.Name), append(c.Seats, entrant.Seat)
		}
	}
	return c
}

// asJSON has no error to give, since it is only handed the types above.
func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// walk is the columns that have been revealed, with those who were in the file.
type walk struct {
	entrants []room.Entrant
	columns  []draw.Column
}

// fate is how far one person has got.
type fate struct {
	fellAt int // From 1, or 0.
	across bool
}

// fateOf knows nothing of the column that they stand on until it breaks.
func (w walk) fateOf(person int) fate {
	for i, column := range w.columns {
		side, stood := sideOf(column, person)
		if held := side == column.Holds; column.Broken && stood && held == column.LeavesTooFew() {
			return fate{across: held, fellAt: map[bool]int{false: i + 1}[held]}
		}
	}
	return fate{}
}

func sideOf(column draw.Column, person int) (domain.Side, bool) {
	if slices.Contains(column.Up, person) {
		return domain.Up, true
	}
	return domain.Down, slices.Contains(column.Down, person)
}

func (w walk) personAt(seat room.Seat) (int, bool) {
	return slices.BinarySearchFunc(w.entrants, seat, func(e room.Entrant, seat room.Seat) int { return cmp.Compare(e.Seat, seat) })
}

// players leaves out a name that is kept off the screens.
func (w walk) players(people []int) (players []room.Player) {
	for _, person := range people {
		if player := w.entrants[person].Player; player.Name != "" {
			players = append(players, player)
		}
	}
	return players
}
