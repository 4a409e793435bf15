package domain_test

import (
	"testing"

	"bridge/domain"
)

func TestTheLedgerCountsEachFinishedMatchOnce(t *testing.T) {
	var ledger domain.Ledger
	slow := "DRDRDRDRDRDRDRDRDRDRDRDRUDD"
	for range 2 {
		for id, keys := range []string{"UURUDD", "DRDQ", slow, "UD", "D"} {
			ledger = ledger.Count(playMatch(t, domain.NewMatch(uint64(id), bridgeOf("UDD")), keys))
		}
	}
	party := domain.NewMatch(9, bridgeOf("UDD"))
	party.Party = domain.NewParty([]string{"a", "b"})
	ledger = ledger.Count(playMatch(t, party, "UDD"))
	want := domain.Records{Games: 3, Crossings: 2, Falls: domain.Falls{Unlucky: 3, Slips: 12}}
	want.Best[0], want.Spread[1], want.Spread[11] = 2, 1, 1
	if ledger.Records != want {
		t.Errorf("got %+v, want %+v", ledger.Records, want)
	}
}

func TestTheStreakCountsDaysCrossedInARow(t *testing.T) {
	var ledger domain.Ledger
	for _, c := range []struct {
		day          domain.Day
		keys         string
		run, longest int
	}{
		{100, "UDD", 1, 1}, {101, "DRUDD", 2, 2}, {101, "UDD", 2, 2}, {99, "UDD", 2, 2},
		{103, "UDD", 1, 2}, {104, "DQ", 0, 2}, {105, "UDD", 1, 2},
	} {
		ledger = domain.Ledger{Records: ledger.Records} // As after a move to another device.
		ledger = ledger.Count(playMatch(t, domain.NewDailyMatch(c.day, bridgeOf("UDD")), c.keys))
		if got := ledger.Records.Streak; got.On(c.day) != c.run || got.Longest != c.longest {
			t.Errorf("after %+v: %+v", c, got)
		}
	}
	if streak := ledger.Records.Streak; streak.On(106) != 1 || streak.On(107) != 0 || ledger.Records.Games != 5 {
		t.Errorf("got %+v", ledger.Records)
	}
}
