package domain_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"bridge/domain"
)

// partyOn plays keys on UDD, with a player for each letter of names.
func partyOn(t *testing.T, id uint64, play string) domain.Match {
	t.Helper()
	names, keys, _ := strings.Cut(play, " ")
	match, _ := domain.NewMatch(id, bridgeOf("UDD")).Seat(domain.Reading{Names: strings.Split(names, "")}, nil)
	return playMatch(t, match, keys)
}

func places(party domain.Party) (places string) {
	for _, s := range party.Ranking() {
		places += fmt.Sprintf("%d%s ", s.Rank, s.Name)
	}
	return strings.TrimSpace(places)
}

func TestEachRuleOfTheRankingOutweighsTheNext(t *testing.T) {
	for rule, players := range map[string][2]domain.Player{
		"steps before slips":   {{Steps: 2, Falls: 3, Slips: 3}, {Steps: 1, Falls: 1}},
		"slips before falls":   {{Steps: 1, Falls: 2}, {Steps: 1, Falls: 1, Slips: 1}},
		"then fewer falls":     {{Steps: 1, Falls: 1}, {Steps: 1, Falls: 2}},
		"any turn before none": {{Falls: 2, Slips: 2}, {}},
	} {
		players[0].Name, players[1].Name = "better", "worse"
		party, err := domain.RestoreParty([]domain.Player{players[1], players[0]})
		if got := places(party); err != nil || got != "1better 2worse" {
			t.Errorf("%s: got %s, %v", rule, got, err)
		}
	}
}

func TestEqualPlayersShareAPlaceInTurnOrder(t *testing.T) {
	if got, want := places(partyOn(t, 1, "abcde DRDRDRDRUDD").Party), "1e 2a 3b 3c 3d"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhoBuysTheCoffee(t *testing.T) {
	for play, want := range map[string]string{
		"abcde DRUURDQ":     "c",    // The only slip.
		"abc DRDRDRUDURDQ":  "b",    // Two slips against one.
		"abcde DRDRDRDRUDD": "bcd",  // A tie.
		"ab DRUURDRDRUDD":   "ab",   // A win does not undo a slip.
		"abcd DRUURUDD":     "abd",  // No slips: all but the winner, with a turn or not.
		"abcd DQ":           "abcd", // No slips and no winner.
		"ab UDD":            "b",
	} {
		drawn := map[string]bool{}
		for id := range uint64(12) {
			chosen := partyOn(t, id, play).Chosen()
			drawn[fmt.Sprint(chosen.Name, " of ", chosen.Among)] = true
		}
		each := fmt.Sprint(" of ", len(want))
		if got := slices.Sorted(maps.Keys(drawn)); strings.Join(got, "") != strings.Join(strings.Split(want, ""), each)+each {
			t.Errorf("%s: got %q, want each of %s", play, got, want)
		}
	}
}

func TestNoSeatPaysMoreOftenAmongPerfectMemories(t *testing.T) {
	t.Parallel()
	paid := map[string]int{}
	for id := range uint64(70) {
		paid[partyOn(t, id, "abcdefgh DRUURUDURUDD").Chosen().Name]++
	}
	if got, want := fmt.Sprint(paid), "map[a:10 b:10 c:10 e:10 f:10 g:10 h:10]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASeatingGivesTheListBack(t *testing.T) {
	list := domain.Reading{Names: []string{"a", "b", "c", "d"}, RowWidth: 2}
	match, seating := domain.NewMatch(1, bridgeOf("UDD")).Seat(list, []int{2, 0, 3, 1})
	other := match
	other.ID++
	got := fmt.Sprint(match.Party.Names(), seating.Of(match).List(match.Party), seating.Of(other).List(other.Party))
	if want := "[c a d b] {[a b c d] 2} {[c a d b] 0}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
