//go:build e2e && unix

package process

import (
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// largestCookies fills every cookie there is: the records of three secrets, and the rest under the older one.
func largestCookies(t *testing.T) map[string]string {
	longestName := strings.Repeat("👩🏽", 6)
	player := playtest.NewPlayer(t, "http://127.0.0.1")
	for _, secret := range []string{"one secret that has since been lost", "and another secret that was lost too", playtest.Secret} {
		player.Site = playtest.NewPlayer(t, start(t, "BRIDGE_SECRET="+secret).url).Site
		player.Get("/new?lang=ko").Submit("length", "20").Cross()
	}
	player.Join(player.OpenRoom("play"), longestName)
	friend := playtest.NewPlayer(t, player.Site.String())
	friend.Get("/name").Submit("name", longestName).Expect(200)
	for range 30 {
		crossed, _ := friend.Get("/new").Submit("length", "3").Cross()
		player.Get(challengePath(crossed)).Press("U")
	}
	buildRelease(t, firstRelease)
	crossed, _ := playtest.NewPlayer(t, startProgram(t, firstRelease, "BRIDGE_SECRET="+playtest.Secret).url).Get("/").Submit("length", "3").Cross()
	player.Get(challengePath(crossed)).Press("U")
	player.Get("/daily").Press("U")
	player.Get("/fog").Submit("begin", "1").Expect(200)
	player.Get("/fog/learn").Submit("begin", "1").Expect(200)
	player.Get("/party").Submit("players", playtest.LargestParty(), "length", "20", "shuffle", "on").Expect(200)
	return player.Cookies()
}

func TestAllCookiesAtTheirLargestPassThroughNginx(t *testing.T) {
	c, cookies, size := startCluster(t, clusterSetup{}), largestCookies(t), 0
	for name, value := range cookies {
		size += len(name + "=" + value + "; ")
	}
	if t.Logf("%d cookies of %d bytes", len(cookies), size); size > 7600 {
		t.Errorf("the cookies take %d bytes, want under the documented 7,600", size)
	}
	const unopened, unsealed = 4, 1 // The two lost secrets' records and feats; the language.
	for number := range 2 {
		player := c.player(t, number)
		for name, value := range cookies {
			player.SetCookie(name, value)
		}
		player.SetCookie("of_another_site_on_this_host", strings.Repeat("x", 12_000-size))
		resealed := player.Get("/party").Expect(200, "차례").Response.Cookies()
		equal(t, "cookies resealed in one reply", len(resealed), len(cookies)-unopened-unsealed)
		playChecked(t, player)
	}
}
