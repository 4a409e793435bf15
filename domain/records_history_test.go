package domain_test

import (
	"strconv"
	"strings"
	"testing"

	"bridge/domain"
)

const firstDay domain.Day = 100

// dailyKeys plays a day on the bridge UDD: by its attempts, with a slip (s), or to a quit (q).
var dailyKeys = map[rune]string{'1': "UDD", '2': "DRUDD", '3': "DRUURUDD", 's': "DRDRUDD", 'q': "DQ"}

func dailyOn(t *testing.T, day domain.Day, keys string) domain.Match {
	return playMatch(t, domain.NewDailyMatch(day, bridgeOf("UDD")), keys)
}

func freeGame(t *testing.T, id int, keys string) domain.Match {
	return playMatch(t, domain.NewMatch(uint64(id), bridgeOf("UDD")), keys)
}

// afterDays plays one day a letter, from firstDay on. A dot is a day missed.
func afterDays(t *testing.T, days string) (history domain.History) {
	for i, letter := range days {
		if letter != '.' {
			history = history.Count(dailyOn(t, firstDay+domain.Day(i), dailyKeys[letter]))
		}
	}
	return history
}

// weekOf writes the seven days from firstDay by their attempts. A crossing without a score is a plus.
func weekOf(history domain.History) (days string) {
	for _, result := range history.Week(firstDay + 6) {
		switch {
		case !result.Played():
			days += "."
		case result.Ending == domain.GaveUp:
			days += "q"
		case !result.Scored:
			days += "+"
		default:
			days += strconv.Itoa(result.Attempts())
		}
	}
	return strings.TrimRight(days, ".")
}

// withoutFeats is what an older record code holds of a history.
func withoutFeats(history domain.History) domain.History {
	return domain.History{Ledger: domain.Ledger{Records: history.Ledger.Records}}
}

func expectSame[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestAQuitSetsNoBest(t *testing.T) {
	records := domain.Ledger{}.Count(freeGame(t, 1, "DQ")).Records
	expectSame(t, "after a quit", records, domain.Records{Games: 1, Falls: domain.Falls{Unlucky: 1}})
}

func TestTheBestIsTheFewestAttemptsOfItsLength(t *testing.T) {
	ledger := domain.Ledger{}.Count(freeGame(t, 1, "DRUURUDD")).Count(freeGame(t, 2, "DRUDD")).Count(freeGame(t, 3, "DRUURUDD"))
	ledger = ledger.Count(playMatch(t, domain.NewMatch(4, bridgeOf("UUUU")), "UUUU"))
	expectSame(t, "bests", [3]int(ledger.Records.Best[:]), [3]int{2, 1, 0})
}

func TestTheLedgerRemembersItsLast32Games(t *testing.T) {
	var ledger domain.Ledger
	for id := range 33 {
		ledger = ledger.Count(freeGame(t, id, "UDD"))
	}
	expectSame(t, "games, with the 32nd last sent again", ledger.Count(freeGame(t, 1, "UDD")).Records.Games, 33)
	expectSame(t, "games, with the 33rd last sent again", ledger.Count(freeGame(t, 0, "UDD")).Records.Games, 34)
}

func TestAChallengeOnAKnownBridgeDoesNotCount(t *testing.T) {
	own := freeGame(t, 1, "DRDRUDD")
	history := domain.History{}.Count(own)
	challenge, _ := own.Challenge()
	expectSame(t, "after one's own challenge", history.Count(playMatch(t, challenge.Accept(), "UDD")), history)
}

func TestDailyAttemptsAreKeptApart(t *testing.T) {
	history := afterDays(t, "112sq").Count(dailyOn(t, 200, strings.Repeat("DR", 8)+"UDD"))
	want := domain.Records{Games: 6, Crossings: 5, Falls: domain.Falls{Unlucky: 4, Slips: 8}, Streak: domain.Streak{LastDay: 200, Run: 1, Longest: 4}}
	expectSame(t, "records", history.Ledger.Records, want)
	expectSame(t, "daily spread", history.Feats.DailySpread, [6]int{2, 1, 1, 0, 0, 1})
	expectSame(t, "first tries", history.Feats.FirstTries(), 2)
	expectSame(t, "perfect memories", history.Feats.PerfectMemory, 0)
}

func TestAPerfectMemoryIsACrossingWithNoSlip(t *testing.T) {
	for keys, want := range map[string]int{"UDD": 1, "DRUURUDD": 1, "DRDRUDD": 0, "DQ": 0, "UD": 0} {
		match := freeGame(t, 1, keys)
		expectSame(t, keys, domain.History{}.Count(match).Count(match).Feats, domain.Feats{PerfectMemory: want})
	}
}

func TestTheWeekTellsEachDay(t *testing.T) {
	expectSame(t, "week", weekOf(afterDays(t, "1.2q3s1")), "1.2q331")
	expectSame(t, "a week of which two scores have been forgotten", weekOf(afterDays(t, "121212121")), "++12121")
	expectSame(t, "a week by its streak alone", weekOf(withoutFeats(afterDays(t, "1.212"))), "..+++")
	expectSame(t, "a quit by the streak alone", weekOf(withoutFeats(afterDays(t, "12q"))), "..q")
}

func TestDailyResultsCountTheirAttempts(t *testing.T) {
	for keys, want := range map[string]int{"UDD": 1, "DRUDD": 2, "DQ": 1, "DRDQ": 2} {
		result := dailyOn(t, firstDay, keys).DailyResult()
		expectSame(t, keys+" attempts", result.Attempts(), want)
		expectSame(t, keys+" is a first try", result.FirstTry(), keys == "UDD")
	}
}

func TestTheFirstDailyWasOnNewYearsDay2026(t *testing.T) {
	expectSame(t, "number", domain.Day(20454).Number(), 1)
}

func TestAnImportCarriesTheStreakOn(t *testing.T) {
	for _, c := range []struct {
		code, device, week  string
		games, run, longest int
	}{
		{"121", "...2", "1212", 4, 4, 4},
		{"121", "", "121", 3, 3, 3},
		{"121", "....2", "121.2", 4, 1, 3},
		{"121", "...2q", "1212q", 5, 0, 4},
		{"121", "121", "121", 3, 3, 3},
		{"1.1.1", ".2.2", "12121", 5, 5, 5},
		{"...2", "111", "1112", 4, 4, 4},
		{"12q", "..1", "12q", 3, 0, 2},
		{"123", "..1", "123", 3, 3, 3},
		{"123", "..q", "123", 3, 3, 3},
		{"....1", "11", "11..1", 3, 1, 2},
	} {
		t.Run(c.code+" onto "+c.device, func(t *testing.T) {
			code := afterDays(t, c.code)
			merged := afterDays(t, c.device).Import(code)
			records := merged.Ledger.Records
			expectSame(t, "week", weekOf(merged), c.week)
			expectSame(t, "games, run and longest", [3]int{records.Games, records.Streak.Run, records.Streak.Longest}, [3]int{c.games, c.run, c.longest})
			expectSame(t, "imported again", merged.Import(code).Ledger.Records, records)
		})
	}
}

func TestAnImportJoinsStreaksOfAnyLength(t *testing.T) {
	code, device := afterDays(t, strings.Repeat("1", 20)), afterDays(t, strings.Repeat(".", 20)+strings.Repeat("2", 10))
	expectSame(t, "streak", device.Import(code).Ledger.Records.Streak, domain.Streak{LastDay: firstDay + 29, Run: 30, Longest: 30})
	expectSame(t, "streak, from a device without feats", withoutFeats(device).Import(code).Ledger.Records.Streak.On(firstDay+29), 30)
}

func TestAnOlderCodeGainsTheScoresThatTheDeviceKnows(t *testing.T) {
	merged := afterDays(t, "..23").Import(withoutFeats(afterDays(t, "112")))
	expectSame(t, "week", weekOf(merged), "++23")
	expectSame(t, "daily spread", merged.Feats.DailySpread, [6]int{2: 1})
}

func TestAnImportRemembersWhatTheDeviceHasCounted(t *testing.T) {
	game := freeGame(t, 1, "UDD")
	merged := domain.History{}.Count(game).Import(afterDays(t, "12"))
	expectSame(t, "after the device's game is sent again", merged.Count(game), merged)
}

func TestARecordedDayOverrulesAnyOtherGameOfIt(t *testing.T) {
	scored := afterDays(t, "2")
	for keys, want := range map[string][2]bool{"": {true, true}, "DR": {true, true}, "DQ": {true, true}, "UDD": {true, false}, "DRUDD": {false, false}} {
		match := dailyOn(t, firstDay, keys)
		expectSame(t, keys+", with the score and without", [2]bool{scored.Overrules(match), withoutFeats(scored).Overrules(match)}, want)
	}
	expectSame(t, "the next day", scored.Overrules(dailyOn(t, firstDay+1, "")), false)
}

func TestNotingFillsInAScoreAndCountsNothing(t *testing.T) {
	older := withoutFeats(afterDays(t, "2"))
	for keys, want := range map[string]string{"DRUDD": "2", "DQ": "+"} {
		noted := older.Noting(dailyOn(t, firstDay, keys))
		expectSame(t, keys, weekOf(noted), want)
		expectSame(t, keys+" counts", noted.Feats.DailySpread, [6]int{})
	}
	expectSame(t, "a game in progress", older.Noting(dailyOn(t, firstDay+1, "U")), older)
}

// countedByAnOlderServer adds games to a ledger alone.
func countedByAnOlderServer(t *testing.T, ledger domain.Ledger, games int) domain.Ledger {
	for id := range games {
		ledger = ledger.Count(freeGame(t, 1000+id, "UDD"))
	}
	return ledger
}

func TestFeatsLastWhileAnOlderServerOnlyAddsGames(t *testing.T) {
	for name, history := range map[string]domain.History{"played": afterDays(t, "12"), "imported": domain.History{}.Import(afterDays(t, "12"))} {
		for _, games := range []int{0, 1, 31, 32, 40} {
			ledger := countedByAnOlderServer(t, history.Ledger, games)
			restored := domain.RestoreHistory([]domain.Ledger{ledger}, []domain.Supplement{history.Supplement()})
			expectSame(t, name+", then "+strconv.Itoa(games), restored, domain.History{Ledger: ledger, Feats: history.Feats})
		}
	}
}

func TestFeatsGoWithTheRecordsThatAnOlderServerReplaced(t *testing.T) {
	history := afterDays(t, "12")
	for _, c := range []struct{ imported, since int }{{0, 0}, {1, 0}, {0, 2}, {0, 5}, {0, 33}, {9, 0}, {9, 3}, {90, 3}} {
		ledger := countedByAnOlderServer(t, domain.Ledger{Records: domain.Records{Games: c.imported}, Counted: history.Ledger.Counted}, c.since)
		if feats := domain.RestoreHistory([]domain.Ledger{ledger}, []domain.Supplement{history.Supplement()}).Feats; feats != (domain.Feats{}) {
			t.Errorf("after %+v, the feats are %+v, want none", c, feats)
		}
	}
}

func TestRecordsThatWereKeptApartAddUp(t *testing.T) {
	games := []domain.Match{freeGame(t, 1, "DRUURUDD"), freeGame(t, 2, "DRDRUDD"), freeGame(t, 3, "DRUDD"), playMatch(t, domain.NewMatch(4, bridgeOf("UUUU")), "UUUU")}
	for _, days := range [][3]string{{"12", "..1", "121"}, {"..1", "12", "121"}, {"111", "....2", "111.2"}, {"12", "..q", "12q"}, {"1q", "..1", "1q1"}} {
		one, other := afterDays(t, days[0]).Count(games[0]).Count(games[1]), afterDays(t, days[1]).Count(games[2]).Count(games[3])
		joined := domain.RestoreHistory([]domain.Ledger{one.Ledger, other.Ledger}, []domain.Supplement{one.Supplement(), other.Supplement()})
		whole := afterDays(t, days[2])
		for _, game := range games {
			whole, joined = whole.Count(game), joined.Count(game)
		}
		expectSame(t, days[2]+" records", joined.Ledger.Records, whole.Ledger.Records)
		expectSame(t, days[2]+" feats", joined.Feats, whole.Feats)
	}
}
