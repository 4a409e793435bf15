// Package player is what more than one feature knows of a player: records, games, nickname and challenge links.
package player

import (
	"errors"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
	"bridge/handlers/internal/site"
	"bridge/views"
)

// The cookies that more than one feature reads. Nickname is the name last given in a room or on a challenge.
var (
	FreeGame  = cookies.Register("bridge_free", format.Match)
	DailyGame = cookies.Register("bridge_daily", format.Match)
	Nickname  = cookies.Register("bridge_name", format.Nickname)
	Signature = cookies.Register("bridge_signature", format.Signature)
	Ledger    = cookies.RegisterWithSpares("bridge_records", format.Ledger)

	supplement = cookies.RegisterWithSpares("bridge_feats", format.Supplement)
	earlierRun = cookies.Register("bridge_run", format.Run)
)

// History returns the browser's records.
func History(v *site.Visit) domain.History {
	history := domain.RestoreHistory(Ledger.Load(v.Jar), supplement.Load(v.Jar))
	if history.Feats != (domain.Feats{}) { // Else a release that knows neither has cleared or replaced the records.
		history.Earlier = earlierRun.Load(v.Jar)
	}
	return history
}

// SaveHistory replaces them.
func SaveHistory(v *site.Visit, history domain.History) error {
	err := errors.Join(Ledger.Save(v.Jar, history.Ledger), supplement.Save(v.Jar, history.Supplement()))
	if history.Earlier.Run == 0 {
		return errors.Join(err, earlierRun.Delete(v.Jar))
	}
	return errors.Join(err, earlierRun.Save(v.Jar, history.Earlier))
}

// KeepRecords counts a match that has just finished. Its start and first move renew the cookies'
// life, and the moves between leave them alone.
func KeepRecords(v *site.Visit, before, after domain.Match) error {
	if before.ID == after.ID && before.Game.Turn() > 0 && after.InProgress() {
		return nil
	}
	if history := History(v).Count(after); history != (domain.History{}) {
		return SaveHistory(v, history)
	}
	return nil
}

// Streak lives for as long as a bridge that would carry it on can still be finished.
func Streak(v *site.Visit, history domain.History) int {
	day := v.OldestOpenDay()
	if begun := DailyGame.Load(v.Jar); begun.InProgress() && begun.Day() == day-1 {
		day = begun.Day()
	}
	return history.Ledger.Records.Streak.On(day)
}

// WeekTo is the daily's results of the seven days that end with last.
func WeekTo(v *site.Visit, last domain.Day, history domain.History) views.Week {
	return views.Week{Days: history.Week(last), Today: v.Today(), OldestOpen: v.OldestOpenDay(), Streak: Streak(v, history)}
}
