package fog

import (
	"sync"
	"time"

	"bridge/domain/puzzle"
)

var (
	days    sync.Map // For each day's ID, a func() puzzle.Puzzle that deals it once.
	dealing sync.Mutex
)

// deal takes milliseconds of thought, so it keeps the days. Practice bridges are thousands: they wait their turn,
// and the dealer rests for as long as it has worked, so that any number of them take half a core at most.
func deal(id puzzle.ID) puzzle.Puzzle {
	if !id.IsPractice() {
		kept, _ := days.LoadOrStore(id, sync.OnceValue(id.Puzzle))
		return kept.(func() puzzle.Puzzle)()
	}
	dealing.Lock()
	defer func(began time.Time) { time.AfterFunc(time.Since(began), dealing.Unlock) }(time.Now())
	return id.Puzzle()
}
