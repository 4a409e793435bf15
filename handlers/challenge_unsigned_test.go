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

func TestNewLinksLeaveTheOlderCookieAlone(t *testing.T) {
	t.Parallel()
	link, player := unsigned(t, "bridge_challenge")
	before, board := player.Cookies()["bridge_challenge"], player.Get(link).Map()
	sender := stranger(t, player)
	for range 21 {
		player.Get(linkOn(begin(sender, "3").Press("UUU"))).Press("U")
	}
	equal(t, player.Cookies()["bridge_challenge"], before)
	equal(t, player.Get(link).Map(), board)
}

// A server that knows only the older cookie reads and writes nothing else.
func TestAGameOnAnUnsignedLinkGoesOnInEitherCookie(t *testing.T) {
	t.Parallel()
	link, player := unsigned(t)
	player.Get(link).Press("U")
	older := stranger(t, player)
	older.SetCookie("bridge_challenge", player.Cookies()["bridge_challenge"])
	further := older.Get(link).Press("DD")
	equal(t, further.Map(), "[ O |   |   ]\n[   | O | O ]")

	player.SetCookie("bridge_challenge", older.Cookies()["bridge_challenge"])
	equal(t, player.Get(link).Map(), further.Map())
	equal(t, versus(player.Get(link).Press("UD")), "내가 이겼어요! 1:4")

	further.Press("DRUD") // Played anew there, it does not undo the result here.
	player.SetCookie("bridge_challenge", older.Cookies()["bridge_challenge"])
	equal(t, versus(player.Get(link)), "내가 이겼어요! 1:4")
}
