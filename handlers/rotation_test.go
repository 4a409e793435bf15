package handlers_test

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

const newSecret = "the secret that takes the first one's place"

// carry takes a player's cookies to a site with other secrets.
func carry(t *testing.T, player *playtest.Player, secrets ...string) *playtest.Player {
	config := playtest.Config("U")
	config.Secrets = secrets
	moved := playtest.NewPlayer(t, serve(t, config))
	for name, value := range player.Cookies() {
		moved.SetCookie(name, value)
	}
	return moved
}

// veteran has every cookie, and returns the path of a challenge and a record code too.
func veteran(t *testing.T) (player *playtest.Player, challenge, code string) {
	player = newPlayer(t, "UDD")
	challenge = strings.TrimPrefix(linkOn(begin(stranger(t, player), "3").Press("DRUDD")), player.Site.String())
	begin(player, "3").Press("DRUDD")
	begin(player, "3").Press("UD")
	beginAt(player, "/daily").Press("D")
	player.Get(challenge).Press("U")
	beginParty(player, "a,b").Press("UU")
	return player, challenge, player.Get("/stats").Read("#my-code")
}

func TestANewSecretInFrontLosesNothing(t *testing.T) {
	t.Parallel()
	before, challenge, code := veteran(t)
	during := carry(t, before, newSecret, playtest.Secret)
	for _, path := range []string{"/", "/daily", challenge, "/party"} {
		equal(t, during.Get(path).Expect(200).Map(), before.Get(path).Map())
	}
	equal(t, totals(during), "2 1 0 0")
	other := playtest.NewPlayer(t, during.Site.String())
	other.Get("/stats").SubmitForm("#import", "code", code)
	equal(t, totals(other), "2 1 0 0")
}

func TestOneVisitResealsEveryCookie(t *testing.T) {
	t.Parallel()
	before, challenge, code := veteran(t)
	during := carry(t, before, newSecret, playtest.Secret)
	equal(t, len(during.Get("/help").Response.Cookies()), len(before.Cookies()))
	equal(t, len(during.Get("/help").Response.Cookies()), 0)
	after := carry(t, during, newSecret)
	for _, path := range []string{"/", "/daily", "/party"} {
		equal(t, after.Get(path).Map(), before.Get(path).Map())
	}
	equal(t, totals(after), "2 1 0 0")

	// What the docs say is lost with the old secret.
	after.Get(challenge).Expect(404)
	after.Get("/stats").SubmitForm("#import", "code", code).Expect(422)
	equal(t, totals(carry(t, before, newSecret)), "0 0 0 0")
}

func TestACookieDoesNotOpenAsAnother(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	beginAt(player, "/daily").Press("D")
	player.SetCookie("bridge_fog_extra", player.Cookies()["bridge_fog"]) // The two have one layout.
	player.SetCookie("bridge_fog", "")
	player.Get("/daily").Shows("#begin")
}
