package domain_test

import (
	"errors"
	"strings"
	"testing"

	"bridge/domain"
)

func press(game domain.BridgeGame, key string) (domain.BridgeGame, error) {
	if command, err := domain.ParseCommand(key); err == nil {
		return command(game)
	}
	side, err := domain.ParseSide(key)
	if err != nil {
		return game, err
	}
	return game.Move(side)
}

func played(t *testing.T, bridge, keys string) domain.BridgeGame {
	t.Helper()
	game := domain.NewBridgeGame(bridgeOf(bridge))
	for _, key := range keys {
		var err error
		if game, err = press(game, string(key)); err != nil {
			t.Fatalf("%s on %s: %v", keys, bridge, err)
		}
	}
	return game
}

// trail draws the steps, with a broken panel in lower case.
func trail(game domain.BridgeGame) (text string) {
	for _, step := range game.Steps() {
		letter := step.Side.String()
		if !step.Held {
			letter = strings.ToLower(letter)
		}
		text += letter
	}
	return text
}

func TestGamesOnUDD(t *testing.T) {
	type outcome struct {
		trail                    string
		phase                    domain.Phase
		attempts, unlucky, slips int
	}
	for keys, want := range map[string]outcome{
		"":          {"", domain.Crossing, 1, 0, 0},
		"UD":        {"UD", domain.Crossing, 1, 0, 0},
		"UDD":       {"UDD", domain.Crossed, 1, 0, 0},
		"UDU":       {"UDu", domain.Fell, 1, 1, 0},
		"DQ":        {"d", domain.GaveUp, 1, 1, 0},
		"UUR":       {"", domain.Crossing, 2, 1, 0},
		"UURUDD":    {"UDD", domain.Crossed, 2, 1, 0},
		"UURD":      {"d", domain.Fell, 2, 1, 1},
		"UURUU":     {"Uu", domain.Fell, 2, 1, 1},
		"UURDRUDUQ": {"UDu", domain.GaveUp, 3, 2, 1},
	} {
		game := played(t, "UDD", keys)
		got := outcome{trail(game), game.Phase(), game.Attempts(), game.Falls().Unlucky, game.Falls().Slips}
		if got != want {
			t.Errorf("%q: got %+v, want %+v", keys, got, want)
		}
	}
}

func TestActionsOutOfPhaseChangeNothing(t *testing.T) {
	for keys, refused := range map[string]string{"U": "RQ", "D": "UD", "UDD": "UDRQ", "DQ": "UDRQ"} {
		game := played(t, "UDD", keys)
		for _, key := range refused {
			if after, err := press(game, string(key)); !errors.Is(err, domain.ErrNotNow) || after != game {
				t.Errorf("%c after %q: %+v, %v", key, keys, after, err)
			}
		}
	}
}

func TestSeveralMovesStopAtAFallOrTheFarSide(t *testing.T) {
	for bridge, want := range map[string]string{"UDUUU": "Uu", "UUU": "UUU", "UUUUU": "UUUU"} {
		game, err := played(t, bridge, "").Move(domain.Up, domain.Up, domain.Up, domain.Up)
		if got := trail(game); got != want || err != nil {
			t.Errorf("UUUU on %s: %q, %v; want %q", bridge, got, err, want)
		}
	}
}

func TestMovesAndCommandsAreExact(t *testing.T) {
	for _, typed := range []string{"", "u", "r", "UU", " U", "R ", "Ｕ", "X"} {
		_, moveErr := domain.ParseSide(typed)
		_, commandErr := domain.ParseCommand(typed)
		if !errors.Is(moveErr, domain.ErrMove) || !errors.Is(commandErr, domain.ErrCommand) {
			t.Errorf("%q: %v, %v", typed, moveErr, commandErr)
		}
	}
}

func TestRestoreRefusesImpossibleGames(t *testing.T) {
	bridge := bridgeOf("UDD")
	for name, snapshot := range map[string]domain.Snapshot{
		"no bridge":           {},
		"unknown phase":       {Bridge: bridge, Phase: 9},
		"beyond the known":    {Bridge: bridge, Position: 1},
		"beyond the bridge":   {Bridge: bridge, Known: 4},
		"crossing at the end": {Bridge: bridge, Position: 3, Known: 3},
		"crossed midway":      {Bridge: bridge, Phase: domain.Crossed, Position: 2, Known: 2},
		"fell without a fall": {Bridge: bridge, Phase: domain.Fell, Known: 1},
		"too unlucky":         {Bridge: bridge, Known: 1, Falls: domain.Falls{Unlucky: 2}},
	} {
		if _, err := snapshot.Restore(); !errors.Is(err, domain.ErrImpossible) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
