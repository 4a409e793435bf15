package domain_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"bridge/domain"
)

func TestADayFromAnotherDeviceClosesAGapInALongStreak(t *testing.T) {
	t.Parallel()
	old, phone := afterDays(t, strings.Repeat("1", 12)+".1"), afterDays(t, strings.Repeat(".", 12)+"2")
	whole := afterDays(t, strings.Repeat("1", 12)+"21")
	for name, merged := range map[string]domain.History{"onto the new phone": phone.Import(old), "and back": old.Import(phone.Import(old))} {
		expectSame(t, name, merged.Ledger.Records, whole.Ledger.Records)
		expectSame(t, name+", feats", merged.Feats, whole.Feats)
	}
	expectSame(t, "streak", whole.Ledger.Records.Streak, domain.Streak{LastDay: firstDay + 13, Run: 14, Longest: 14})
}

func TestDaysThatACodeHasForgottenDoNotCountAgain(t *testing.T) {
	t.Parallel()
	earlier, later := afterDays(t, "1q1"), afterDays(t, "1q1.1111111")
	expectSame(t, "records", domain.History{}.Import(earlier).Import(later).Ledger.Records, later.Ledger.Records)
}

func TestADailyFinishedLateCountsOnce(t *testing.T) {
	t.Parallel()
	late := dailyOn(t, firstDay+10, "UDD")
	history := afterDays(t, strings.Repeat("1", 10)).Import(afterDays(t, strings.Repeat(".", 11)+"1")).Count(late)
	expectSame(t, "streak", history.Ledger.Records.Streak, domain.Streak{LastDay: firstDay + 11, Run: 12, Longest: 12})
	expectSame(t, "games: the code's, seven carried over and the late one", history.Ledger.Records.Games, 9)
	expectSame(t, "sent again", history.Count(late), history)
}

func TestTheOrderOfTheLastDaysDoesNotMatter(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(2, 3))
	for range 200 {
		days := make([]rune, 20)
		for i := range days {
			days[i] = rune("11111112q."[chance.IntN(10)])
		}
		shuffled, inOrder := afterDays(t, string(days[:14])), afterDays(t, string(days))
		for _, i := range chance.Perm(6) {
			shuffled = shuffled.Count(dailyOn(t, firstDay+14+domain.Day(i), dailyKeys[days[14+i]]))
		}
		expectSame(t, string(days), shuffled.Ledger.Records, inOrder.Ledger.Records)
		expectSame(t, string(days)+" feats", shuffled.Feats, inOrder.Feats)
	}
}
