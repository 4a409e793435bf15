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
)

// History returns the browser's records.
func History(v *site.Visit) domain.History {
	return domain.RestoreHistory(Ledger.Load(v.Jar), supplement.Load(v.Jar))
}

// SaveHistory replaces them.
func SaveHistory(v *site.Visit, history domain.History) error {
	return errors.Join(Ledger.Save(v.Jar, history.Ledger), supplement.Save(v.Jar, history.Supplement()))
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

// WeekTo is the daily's results of the seven days that end with last.
func WeekTo(v *site.Visit, last domain.Day, history domain.History) views.Week {
	return views.Week{Days: history.Week(last), Today: v.Today(), Streak: history.Ledger.Records.Streak.On(v.Today())}
}
