package handlers_test

import (
	"math/rand/v2"
	"testing"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

func TestAllChanceComesFromTheConfig(t *testing.T) {
	t.Parallel()
	shuffledParty := func(seed uint64) string {
		config := playtest.Config("UD")
		config.Chance = rand.NewPCG(seed, seed)
		page := playtest.NewPlayer(t, serve(t, config)).Get("/party").
			Submit("players", "a,b,c,d,e,f,g,h", "length", "5", "shuffle", "on").Expect(200)
		return page.Fields("form.dock").Encode() + page.Read("#turn")
	}
	equal(t, shuffledParty(1), shuffledParty(1))
	differ(t, shuffledParty(1), shuffledParty(2))
}

func TestOpenRefusesSettingsWithNoSecret(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.Secrets = nil
	if app, err := handlers.Open(config); err == nil {
		t.Errorf("opened %v, want an error", app)
	}
}
