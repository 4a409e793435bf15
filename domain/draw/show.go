package draw

import "slices"

// Act is what the stage is doing. Its value is its name in the script.
type Act string

// A show is RunOn, then Land and Break at each column, with Climb where that leaves too few, then Cross.
const (
	Ready Act = "ready" // Before the show.
	RunOn Act = "run"
	Land  Act = "land" // They jump, and both panels crack alike. A host's pace waits here.
	Break Act = "break"
	Climb Act = "climb"
	Cross Act = "cross"
)

// How long each act lasts.
const (
	runOnTime    = 1000
	landTime     = 1100
	slowLandTime = 1800
	breakTime    = 900
	climbTime    = 900
	crossTime    = 1600

	fewLeft = 8 // From here on the cracks last longer.
)

// Beat is one moment of the show. It holds all that may be seen by then, and nothing of what follows.
type Beat struct {
	Act     Act
	Lasts   int // In milliseconds.
	Columns []Column
}

// Column is the one that the beat is at, or the zero Column before the first.
func (b Beat) Column() (none Column) {
	if len(b.Columns) == 0 {
		return none
	}
	return b.Columns[len(b.Columns)-1]
}

// Show returns the walk beat by beat.
func (d Draw) Show() []Beat {
	beats, columns := []Beat{{Act: RunOn, Lasts: runOnTime}}, d.Walk()
	for i, column := range columns {
		beats = append(beats, landing(columns[:i], column), Beat{Act: Break, Lasts: breakTime, Columns: columns[: i+1 : i+1]})
		if column.LeavesTooFew() {
			beats = append(beats, Beat{Act: Climb, Lasts: climbTime, Columns: columns[: i+1 : i+1]})
		}
	}
	return append(beats, Beat{Act: Cross, Lasts: crossTime, Columns: columns})
}

func landing(behind []Column, next Column) Beat {
	unbroken := Column{Up: next.Up, Down: next.Down, Places: next.Places}
	beat := Beat{Act: Land, Lasts: landTime, Columns: append(slices.Clip(behind), unbroken)}
	if len(next.Up)+len(next.Down) <= fewLeft {
		beat.Lasts = slowLandTime
	}
	return beat
}
