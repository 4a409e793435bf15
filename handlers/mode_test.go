package handlers_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

func TestAFormThatReplacesAGameIsStaleOnceThatGameMovesOn(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	path, before := dailyBridge(t, config), playtest.NewPlayer(t, serve(t, config))
	before.Get("/daily").Press(path[:1])

	config.Now = func() time.Time { return playtest.Noon.Add(24 * time.Hour) }
	after := playtest.NewPlayer(t, serve(t, config))
	for name, value := range before.Cookies() {
		after.SetCookie(name, value)
	}
	replacing := after.Get("/daily?day=2026-12-26")
	movedOn := after.Get("/daily?day=2026-12-25").Press(path[1:2])
	replacing.SubmitForm("form.dock", "move", "U").Expect(409)
	equal(t, after.Get("/daily?day=2026-12-25").Map(), movedOn.Map())
}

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
