package domain_test

import (
	"fmt"
	"testing"

	"bridge/domain"
)

func playMatch(t *testing.T, match domain.Match, keys string) domain.Match {
	t.Helper()
	for _, key := range keys {
		game, err := press(match.Game, string(key))
		if err != nil {
			t.Fatal(err)
		}
		match = match.After(game)
	}
	return match
}

func TestRankingOnUDD(t *testing.T) {
	fresh := domain.NewMatch(1, bridgeOf("UDD"))
	fresh.Party = domain.NewParty([]string{"a", "b", "c"})
	// Each entry is {rank {name steps falls slips}}. Every case starts from the same, unchanged match.
	for keys, want := range map[string]string{
		"UDD":          "[{1 {a 3 0 0}} {2 {b 0 0 0}} {2 {c 0 0 0}}]",
		"UURUURUDD":    "[{1 {c 3 0 0}} {2 {a 1 1 0}} {3 {b 1 1 1}}]",
		"UDURDRUURDQ":  "[{1 {a 2 2 1}} {2 {c 1 1 1}} {3 {b 0 1 1}}]",
		"DRDRDRUURUDD": "[{1 {b 3 1 1}} {2 {a 1 2 0}} {3 {c 0 1 1}}]",
	} {
		if got := fmt.Sprint(playMatch(t, fresh, keys).Party.Ranking()); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}
