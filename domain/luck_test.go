package domain_test

import (
	"slices"
	"testing"

	"bridge/domain"
)

func TestWaysMatchPerfectPlayOnEveryBridge(t *testing.T) {
	const length = 8
	counted := make([]int, length+1)
	for panels := range uint32(1 << length) {
		bridge, _ := domain.RestoreBridge(length, panels)
		game, guesses := domain.NewBridgeGame(bridge), make([]domain.Side, length)
		for game, _ = game.Move(guesses...); game.Phase() == domain.Fell; game, _ = game.Move(guesses...) {
			guesses[game.Position()] = domain.Up
			game, _ = game.Retry()
		}
		luck := domain.Luck{Length: length, Unlucky: game.Falls().Unlucky}
		if game.Attempts() != luck.PerfectAttempts() || game.Falls().Slips != 0 {
			t.Fatalf("%08b: %d attempts, %+v", panels, game.Attempts(), game.Falls())
		}
		counted[luck.Unlucky]++
	}
	if ways := (domain.Luck{Length: length}).Ways(); !slices.Equal(ways, counted) {
		t.Errorf("Ways is %v, play gave %v", ways, counted)
	}
}

func TestFortuneAndChance(t *testing.T) {
	for _, c := range []struct {
		luck    domain.Luck
		fortune int
		worse   float64
	}{
		{domain.Luck{Length: 10, Unlucky: 5}, 0, 386.0 / 1024},
		{domain.Luck{Length: 10, Unlucky: 4}, 1, 638.0 / 1024},
		{domain.Luck{Length: 10, Unlucky: 6}, -1, 176.0 / 1024},
		{domain.Luck{Length: 3, Unlucky: 1}, 0, 0.5},
		{domain.Luck{Length: 3, Unlucky: 2}, -1, 0.125},
		{domain.Luck{Length: 20, Unlucky: 0}, 1, 1 - 1.0/(1<<20)},
		{domain.Luck{Length: 20, Unlucky: 20}, -1, 0},
	} {
		if fortune, worse := c.luck.Fortune(), c.luck.ChanceOfWorse(); fortune != c.fortune || worse != c.worse {
			t.Errorf("%+v: got %d, %v", c, fortune, worse)
		}
	}
}
