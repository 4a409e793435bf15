package domain_test

import (
	"flag"
	"log"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
)

// TestMain fixes the seed; -rapid.seed on the command line still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func TestAnyInputsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bridge := rapid.StringMatching(`[UD]{3,20}`).Draw(t, "bridge")
		game, retries := domain.NewBridgeGame(bridgeOf(bridge)), 0
		for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"U", "D", "U", "D", "R", "R", "R", "Q", "x"}), 20, 200).Draw(t, "keys") {
			next, err := press(game, key)
			if err != nil && next != game || err == nil && next.Turn() <= game.Turn() {
				t.Fatalf("%s: %+v became %+v with error %v", key, game, next, err)
			}
			if err == nil && key == "R" {
				retries++
			}
			game = next
			if game.Attempts() != retries+1 {
				t.Fatalf("%d attempts after %d retries", game.Attempts(), retries)
			}
			for column, step := range game.Steps() {
				if step.Held != (step.Side.String() == bridge[column:column+1]) {
					t.Fatalf("trail %s contradicts the bridge", trail(game))
				}
			}
			if restored, err := game.Snapshot().Restore(); restored != game || err != nil {
				t.Fatalf("%+v restored as %+v, %v", game, restored, err)
			}
		}
	})
}
