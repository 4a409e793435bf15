package handlers_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"testing"
	"time"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
)

func TestALockedRoomShowsAStrangerNoName(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	room.seat("지민")
	room.hostDoes("lock", "on")
	stranger := room.visitor()
	for _, path := range []string{"", "/screen", "?view=screen", "/address", "/events", "/events?view=screen", "/events?view=players", "/screen"} {
		lacks(t, stranger.Get(room.path+path).Expect(403, "[ERROR]").HTML, "지민")
	}
	for path, field := range map[string]string{"?view=screen": "takeover", "?view=screen&": "nonsense", "/address": "address"} {
		lacks(t, stranger.Post(room.path+path, url.Values{field: {"1"}}).Expect(403).HTML, "지민")
	}
	room.hostDoes("lock", "off")
	stranger.Get(room.path+"/screen").Expect(200, "지민")
}

func TestALockedRoomStaysOnItsOwnScreens(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	players, projector := room.seat("지민", "하준"), room.visitor()
	projector.Get(room.path + "/screen")
	projector.Get(room.visitor().OpenRoom("present") + "/screen")
	open := room.listen(room.visitor(), "?view=screen")
	room.hostDoes("lock", "on")
	for _, viewer := range []*playtest.Player{room.host, players[0], projector} {
		viewer.Get(room.path+"/screen").Expect(200, "지민")
		room.await(room.listen(viewer, "?view=screen"), "지민")
	}
	room.hostDoes("start", "survival")
	room.await(open, "picking")
}

func TestWhoIsRemovedFromALockedRoomLosesItsBigScreen(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	removed := room.seat("지민", "하준")[1]
	removed.Get(room.path + "/screen")
	events := room.listen(removed, "?view=screen")
	room.hostDoes("lock", "on")
	room.hostDoes("remove", "2")
	defer time.AfterFunc(20*time.Second, func() { _ = events.Response.Body.Close() }).Stop()
	equal(t, events.Ended(), nil)
	removed.Get(room.path + "/screen").Expect(403)
}

func TestOnlyTheHostStreamsTheListOfPlayers(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	room.seat("지민")[0].Get(room.path + "/events?view=players").Expect(403)
	room.await(room.listen(room.host, "?view=players"), "data-roster")
}

func TestNoPageOfARoomIsIndexed(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present")
	for _, path := range []string{"/room", room.path, room.path + "/screen", room.path + "/results.csv", "/room/11111111"} {
		equal(t, room.visitor().Get(path).Response.Header.Get("X-Robots-Tag"), "noindex")
	}
	equal(t, room.visitor().Get("/").Response.Header.Get("X-Robots-Tag"), "")
}

// tryCodes goes round the routes that take a code.
func tryCodes(guesser *playtest.Player, from, to int) {
	for i := from; i < to; i++ {
		switch code := fmt.Sprint(10_000_000 + i); i % 6 {
		case 0:
			guesser.Post("/room", url.Values{"code": {code}}).Expect(404)
		case 1:
			guesser.Post("/room/"+code, url.Values{"leave": {"1"}}).Expect(404)
		default:
			guesser.Get("/room/" + code + []string{"", "/screen", "/events", "/results.csv"}[i%6-2]).Expect(404)
		}
	}
}

func TestWrongCodesAreLimitedExceptForABrowsersOwnRooms(t *testing.T) {
	t.Parallel()
	room := newClassroom(t, "present", func(c *handlers.Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")} })
	player, projector, guesser, elsewhere := room.seat("지민")[0], room.visitor(), room.visitor(), room.visitor()
	projector.Get(room.path + "/screen")
	player.OpenRoom("play") // Its cookie now names another room.
	guesser.Header.Set("HX-Request", "true")
	tryCodes(guesser, 0, 600)
	tryCodes(guesser, 0, 6) // Known to be wrong.
	for _, path := range []string{"/room/20000000", room.path, room.path + "/screen", room.path + "/events", room.path + "/results.csv"} {
		guesser.Get(path).Expect(http.StatusTooManyRequests, "[ERROR]", "5분")
	}
	guesser.Post("/room", url.Values{"code": {room.code()}}).Expect(http.StatusTooManyRequests)
	elsewhere.Header.Set("X-Forwarded-For", "192.0.2.1")
	for _, admitted := range []*playtest.Player{room.host, player, projector, elsewhere} {
		admitted.Get(room.path+"/screen").Expect(200, "지민")
	}
	room.wait(5 * time.Minute)
	guesser.Get(room.path).Expect(200)
}
