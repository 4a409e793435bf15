package handlers_test

import (
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// unsigned returns the released samples' link, which crossed UDDUD on the fourth attempt,
// and a browser that holds the named ones among their cookies.
func unsigned(t *testing.T, cookies ...string) (link string, player *playtest.Player) {
	stored := readSamples(t)
	player = newPlayer(t, "U")
	for _, name := range cookies {
		player.SetCookie(name, stored.Cookies[name])
	}
	return "/c/" + stored.Token, player
}

func TestTheSenderOfAnUnsignedLinkKnowsItByTheRecords(t *testing.T) {
	t.Parallel()
	link, a := unsigned(t, "bridge_records")
	equal(t, versus(a.Get(link)), ownChallenge+" 4:–")
	equal(t, versus(a.Get(linkOn(stranger(t, a).Get(link).Press("UDDUD")))), "친구가 이겼어요 4:1")
}

func TestAGameOnAnUnsignedLinkMovesInWithTheOthers(t *testing.T) {
	t.Parallel()
	link, player := unsigned(t, "bridge_challenge")
	board := player.Get(link).Expect(200, askCommand).Map()
	equal(t, player.Cookies()["bridge_challenge"], "")
	listed := player.Get("/stats").Mark(`main a[href^="/c/"]`, "href")
	equal(t, player.Get(listed).Map(), board)
	equal(t, versus(player.Get(link).Press("RUDDUD")), "내가 이겼어요! 2:4")
}
