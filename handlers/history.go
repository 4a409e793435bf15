package handlers

import (
	"errors"

	"bridge/domain"
	"bridge/handlers/internal/cookies"
	"bridge/handlers/internal/format"
)

var (
	ledgerCookie     = cookies.RegisterLasting("bridge_records", format.Ledger)
	supplementCookie = cookies.RegisterLasting("bridge_feats", format.Supplement)
)

// history returns the browser's records.
func (v *visit) history() domain.History {
	return domain.RestoreHistory(ledgerCookie.Load(v.jar), supplementCookie.Load(v.jar))
}

func (v *visit) saveHistory(history domain.History) error {
	return errors.Join(ledgerCookie.Save(v.jar, history.Ledger), supplementCookie.Save(v.jar, history.Supplement()))
}

// opensOrEnds reports a match's start, its first move or its finish. The moves between leave the records alone.
func opensOrEnds(before, after domain.Match) bool {
	return before.ID != after.ID || before.Game.Turn() == 0 || !after.InProgress()
}

// keepRecords counts match if it has finished. Saving renews the cookies' life either way.
func (v *visit) keepRecords(match domain.Match) error {
	history := v.history().Count(match)
	if history == (domain.History{}) {
		return nil
	}
	return v.saveHistory(history)
}
