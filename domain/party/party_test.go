package party_test

import (
	"fmt"
	"strings"
	"testing"

	"bridge/domain"
	"bridge/domain/party"
)

// partyOn plays keys on UDD, with a player for each letter of names.
func partyOn(t *testing.T, id uint64, play string) party.Party {
	t.Helper()
	names, keys, _ := strings.Cut(play, " ")
	p := party.New(matchOnUDD(id), party.List{Names: strings.Split(names, "")}, nil)
	for _, key := range keys {
		p = p.After(played(t, p.Game, string(key)), noon)
	}
	return p
}

func places(p party.Party) (places string) {
	for _, s := range p.Ranking() {
		places += fmt.Sprintf("%d%s ", s.Rank, s.Name)
	}
	return strings.TrimSpace(places)
}

func TestEachRuleOfTheRankingOutweighsTheNext(t *testing.T) {
	for rule, players := range map[string][2]party.Player{
		"steps before slips":   {{Steps: 2, Falls: 3, Slips: 3}, {Steps: 1, Falls: 1}},
		"slips before falls":   {{Steps: 1, Falls: 2}, {Steps: 1, Falls: 1, Slips: 1}},
		"then fewer falls":     {{Steps: 1, Falls: 1}, {Steps: 1, Falls: 2}},
		"any turn before none": {{Falls: 2, Slips: 2}, {}},
	} {
		players[0].Name, players[1].Name = "better", "worse"
		if got := places(party.Party{Players: []party.Player{players[1], players[0]}}); got != "1better 2worse" {
			t.Errorf("%s: got %s", rule, got)
		}
	}
}

func TestEqualPlayersShareAPlaceInTurnOrder(t *testing.T) {
	if got, want := places(partyOn(t, 1, "abcde DRDRDRDRUDD")), "1e 2a 3b 3c 3d"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASeatingGivesTheListBack(t *testing.T) {
	list := party.List{Names: []string{"a", "b", "c", "d"}, RowWidth: 2}
	p := party.New(matchOnUDD(1), list, []int{2, 0, 3, 1})
	if got, want := fmt.Sprint(p.Names(), p.List(), p.Shuffled), "[c a d b] {[a b c d] [] 2 <nil>} true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRankingOnUDD(t *testing.T) {
	// Each entry is {rank {name typed steps falls slips}}.
	for keys, want := range map[string]string{
		"UDD":          "[{1 {a 0 3 0 0}} {2 {b 0 0 0 0}} {2 {c 0 0 0 0}}]",
		"UURUURUDD":    "[{1 {c 0 3 0 0}} {2 {a 0 1 1 0}} {3 {b 0 1 1 1}}]",
		"UDURDRUURDQ":  "[{1 {a 0 2 2 1}} {2 {c 0 1 1 1}} {3 {b 0 0 1 1}}]",
		"DRDRDRUURUDD": "[{1 {b 0 3 1 1}} {2 {a 0 1 2 0}} {3 {c 0 0 1 1}}]",
	} {
		if got := fmt.Sprint(partyOn(t, 1, "abc "+keys).Ranking()); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

// played presses keys such as "DRUDD".
func played(t *testing.T, game domain.BridgeGame, keys string) domain.BridgeGame {
	t.Helper()
	for _, key := range strings.Split(keys, "") {
		side, _ := domain.ParseSide(key)
		act := func(game domain.BridgeGame) (domain.BridgeGame, error) { return game.Move(side) }
		if command, err := domain.ParseCommand(key); err == nil {
			act = command
		}
		var err error
		if game, err = act(game); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func matchOnUDD(id uint64) domain.Match {
	bridge, _ := domain.RestoreBridge(3, 0b001)
	return domain.NewMatch(id, bridge)
}
