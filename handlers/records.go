package handlers

import (
	"bridge/domain"
	"bridge/views"
)

const recordsPath = "/stats"

// opensOrEnds reports a match's start, its first move or its finish. The moves between leave the records alone.
func opensOrEnds(before, after domain.Match) bool {
	return before.ID != after.ID || before.Game.Turn() == 0 || !after.InProgress()
}

// keepRecords counts match if it has finished. Saving renews the cookie's life either way.
func (v *visit) keepRecords(match domain.Match) error {
	ledger := v.store.Records.Load(v.r).Count(match)
	if ledger == (domain.Ledger{}) {
		return nil
	}
	return v.store.Records.Save(v.w, v.r, ledger)
}

func showRecords(v *visit) error {
	if v.in.Query(cookieCheck) != "" {
		return checkCookies(v, recordsPath, v.recordsScreen(domain.Records{}))
	}
	return v.show(v.recordsScreen(v.store.Records.Load(v.r).Records))
}

func (v *visit) recordsScreen(records domain.Records) views.Records {
	return views.Records{Records: records, Today: v.today(), Code: v.store.Code.Seal(records), Back: v.in.CameFrom()}
}

// replaceRecords imports a code, or clears. It asks first where there is something to lose, and
// the answer names the records it was given for, so an old answer cannot wipe newer games.
func replaceRecords(v *visit) error {
	ledger := v.store.Records.Load(v.r)
	incoming, err := v.incomingRecords()
	if err != nil {
		return refusal{cause: errBadCode, screen: v.recordsScreen(ledger.Records).Refusing(v.in.Typed("code"))}
	}
	if ledger.Records.Games > 0 && !v.in.Confirms(ledger.Records.Games) {
		return v.show(views.ConfirmRecords{Current: ledger.Records, Incoming: incoming, Code: v.in.Code()})
	}
	return v.saveRecords(domain.Ledger{Records: incoming, Counted: ledger.Counted})
}

func (v *visit) incomingRecords() (domain.Records, error) {
	if v.in.Sent("clear") && !v.in.Sent("code") {
		return domain.Records{}, nil
	}
	return v.store.Code.Open(v.in.Code())
}

func (v *visit) saveRecords(ledger domain.Ledger) error {
	if err := v.store.Records.Save(v.w, v.r, ledger); err != nil {
		return err
	}
	return v.accepted(recordsPath, func() views.Screen { return v.recordsScreen(ledger.Records) })
}
