package format

import (
	"fmt"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

// What was released, with a different figure in every field. Never regenerate these.
const (
	releasedRecords = "01000111710001117200011173000111740001117500000000000000000000000000000000000000000000000000000000000000000000" +
		"00000000000000000000000000000000000000000000000000000000000000011176000111770000000000000000000000000000000000" +
		"000000000000000000000000000000000000000000000000011178000111790001117a0001117b"
	releasedFeats = "010001117c0001117d000000000000000000000000000000000001117e0001117f010a000111800000514c000100000000000000000000" +
		"0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
	releasedFogs = "01514b00030009003d00000190028a0000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000201800000000000000000000000000000000000000000000"
)

func jarOf(cookies map[string][]byte) Cookies {
	return func(name string) []byte { return cookies[name] }
}

func upgraded(t *testing.T, cookies map[string][]byte) records.History {
	t.Helper()
	values := History.Upgraded(jarOf(cookies))
	if len(values) != 1 {
		t.Fatalf("%d histories", len(values))
	}
	return values[0]
}

func expect[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestEveryFigureOfAReleasedCodeIsKept(t *testing.T) {
	code, err := RecordCode.Decode(unhex(releasedRecords + releasedFeats + "01000050000000000c" + releasedFogs))
	expect(t, "error", err, nil)
	expect(t, "tally", code.Shares.Total(), records.Tally{
		Games: 70001, Crossings: 70002, Falls: domain.Falls{Unlucky: 70003, Slips: 70004}, Spread: [12]int{70007, 11: 70008},
		PerfectMemory: 70012, Practice: records.Puzzles{Begun: 1},
	})
	expect(t, "the daily", code.Short, records.Puzzles{Begun: 140027, Crossed: 140027, Solved: 70013})
	expect(t, "bests", code.Best, [18]int{70005, 17: 70006})
	expect(t, "longest", code.Calendar.Total().Longest, 70011)
}

func TestReleasedFogRecordsAreKept(t *testing.T) {
	h := upgraded(t, map[string][]byte{"bridge_fogs": unhex(releasedFogs)})
	expect(t, "figures", fmt.Sprint(h.EarlyTimes, h.Learned, h.Calendar.Streak(20812), h.Calendar.Total().Longest), "[61 0 400] 2 3 9")
	expect(t, "the day begun", h.Calendar.On(20812), records.Mark{Outcome: puzzle.Unfinished})
	expect(t, "the practice", h.Knows(0x20000017), true)
}

// oldFogs has crossed the days of one page that are given as bits, and ends a run on the last.
func oldFogs(days uint32, streak [3]uint16) map[string][]byte {
	fogs := fogsV1{LastDay: 20800 + streak[0], Run: streak[1], Longest: streak[2]}
	fogs.Pages[0].Number = 20800 / 32 % 256
	for day := range 32 {
		fogs.Pages[0].Outcomes |= uint64(days>>day&1) * uint64(puzzle.Crossed) << (2 * day)
	}
	return map[string][]byte{"bridge_fogs": pack(fogs)}
}

func TestOldFogDaysJoinIntoOneStreakUnlessTheyWereMadeUpLater(t *testing.T) {
	both := upgraded(t, oldFogs(0b1011110000000, [3]uint16{12, 1, 4})).Merge(upgraded(t, oldFogs(1<<11, [3]uint16{11, 1, 1})))
	expect(t, "7 to 10 and 12, with 11", both.Calendar.Streak(20812), 6)
	madeUp := upgraded(t, oldFogs(1<<13-1, [3]uint16{12, 2, 3}))
	expect(t, "13 days, of which at most 3 in a row were in time", fmt.Sprint(madeUp.Calendar.Streak(20812), madeUp.Calendar.Total().Longest), "2 3")
}

// oldLedger has counted the matches from 1 to games, each of which is named after base.
func oldLedger(base uint64, games int) ledgerV1 {
	ledger := ledgerV1{Records: recordsV1{Games: uint32(games), Crossings: uint32(games)}}
	for i := range games {
		ledger.Counted[i] = 1<<63 | base*uint64(games-i)
	}
	return ledger
}

func TestOldLedgersAddUpUnlessOneIsACopyOfTheOther(t *testing.T) {
	of := func(ledger ledgerV1) records.History {
		return upgraded(t, map[string][]byte{"bridge_records": pack(ledger)})
	}
	phone := of(oldLedger(0x9e3779b97f4a7c15, 3))
	expect(t, "strangers", phone.Merge(of(oldLedger(0x2545f4914f6cdd1d, 10))).Shares.Total().Games, 13)
	expect(t, "a copy that played on", phone.Merge(of(oldLedger(0x9e3779b97f4a7c15, 10))).Shares.Total().Games, 10)
}

func TestOldFeatsCountOnlyWithTheirOwnLedger(t *testing.T) {
	feats := pack(supplementV1{Feats: featsV1{PerfectMemory: 2}, Games: 2, Newest: oldLedger(7, 2).Counted[0]})
	for base, want := range map[uint64]int{7: 2, 9: 0} {
		h := upgraded(t, map[string][]byte{"bridge_records": pack(oldLedger(base, 3)), "bridge_feats_2": feats})
		expect(t, "perfect memories", h.Shares.Total().PerfectMemory, want)
	}
}

func FuzzUpgrade(f *testing.F) {
	for _, seed := range [][]byte{unhex(releasedFogs), pack(oldLedger(7, 3)), pack(partyV1{}), pack(unsignedGameV1{})} {
		f.Add(seed)
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		all := func(string) []byte { return data }
		countOn(History.Join(History.Upgraded(all)))
		Party.Join(Party.Upgraded(all)).List()
		Duels.Upgraded(all)
		_, _ = UnsignedLink.Decode(data)
	})
}
