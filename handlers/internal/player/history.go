// Package player is what more than one feature knows of a player: records, games, nickname and challenge links.
package player

import (
	"math"

	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/handlers/internal/site"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
)

// The cookies that more than one feature reads. Nickname is the name last given in a room or on a challenge.
var (
	FreeGame  = store.Register("bridge_free", format.Match)
	Nickname  = store.Register("bridge_name", format.Nickname)
	Signature = store.Register("bridge_signature", format.Signature)
	History   = store.Register("bridge_records", format.History)
	Results   = store.Register("bridge_results", format.Results)
	// DayGame is the puzzle that was begun on its day, and ShortGame a short daily that a browser still holds.
	DayGame   = store.Register("bridge_fog", format.FogMatch)
	ShortGame = store.Register("bridge_daily", format.ShortMatch)
)

// Record changes the records. A browser gets its name as a device with the first change.
func Record(v *site.Visit, change func(records.History) records.History) error {
	history := History.Load(v.Jar)
	if history.Device == 0 {
		history.Device = records.Device(v.Chance.Uint32N(math.MaxUint32) + 1)
	}
	return History.Save(v.Jar, change(history))
}

// DaysGame is the unfinished puzzle that can still keep the streak, or the zero Match.
func DaysGame(v *site.Visit) puzzle.Match {
	for _, cookie := range [...]store.Cookie[puzzle.Match]{DayGame, ShortGame} {
		if match := cookie.Load(v.Jar); match.InProgress() && match.OnItsDay && match.ID.Day() >= v.Today()-1 {
			return match
		}
	}
	return puzzle.Match{}
}

// Streak lives for as long as a bridge that would carry it on can still be finished.
func Streak(v *site.Visit, calendar *records.Calendar) int {
	if begun := DaysGame(v); begun.Exists() {
		return calendar.Streak(min(begun.ID.Day(), v.OldestOpenDay()))
	}
	return calendar.Streak(v.OldestOpenDay())
}
