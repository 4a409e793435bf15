//go:build e2e && unix

package process

import (
	"encoding/json"
	"maps"
	"net/http/httputil"
	"os"
	"slices"
	"strings"
	"testing"

	rules "bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/store"
	"bridge/handlers/internal/store/format"
	"bridge/handlers/internal/store/seal"
)

// spareRoom is what one server's cookies must leave of store.MostHeld, for bridge_screen, bridge_changed and bridge_address.
const spareRoom = 300

func challengePath(result *playtest.Page) string {
	link := result.Mark("#challenge", "href")
	return link[strings.Index(link, "/c/"):]
}

// step makes whichever press the page asks for.
func step(page *playtest.Page) *playtest.Page {
	if page.Has("[name=command]") {
		return page.Press("R")
	}
	return page.Press("U")
}

// largestHistory has every list full, and thousands in every count.
func largestHistory() (h records.History) {
	for n := range records.MaxMatches {
		share := records.Share{Device: 1<<31 + records.Device(n)}
		for _, figure := range share.Figures() {
			*figure = 9999
		}
		for i := range records.MaxWitnesses {
			share.Witnesses = append(share.Witnesses, records.Key(1<<20+n*100+i))
		}
		seen := records.Recent{{Key: records.Key(1<<20 + n), Order: 1<<20 + n*999}}
		h = h.Merge(records.History{Shares: records.Shares{share}, Matches: seen, Practised: seen, Signatures: []uint32{1<<31 + uint32(n)}, Times: [3]int{999, 999, 999}, EarlyTimes: [3]int{999, 999, 999}})
	}
	for day := range rules.Day(records.Reach) {
		h.Calendar.Note(20000+day, records.Mark{Outcome: puzzle.AllSolved, Kept: true})
	}
	return h
}

func largestResults() (results records.Results) {
	for day := range puzzle.ID(records.MaxResults) {
		card := puzzle.Card{ID: 20700 - day, Marks: make([]puzzle.Mark, puzzle.MostMarks), Seconds: 9999}
		results = append(results, puzzle.Result{Card: card})
	}
	return results
}

// quit guesses until it falls, and gives up.
func quit(page *playtest.Page) *playtest.Page {
	for !page.Has("#result") {
		page = page.Press(map[bool]string{false: "U", true: "Q"}[page.Has("[name=command]")])
	}
	return page
}

func dealPractice(player *playtest.Player) *playtest.Page {
	return player.Get("/fog").SubmitForm("form:has([name=practice])", "practice", "hard")
}

// fillCookies makes each cookie of one server as large as it gets, and returns an unfinished challenge.
func fillCookies(t *testing.T, player *playtest.Player, secret string) (challenge string) {
	longestName := strings.Repeat("👩🏽", 12)
	player.Site = playtest.NewPlayer(t, start(t, "BRIDGE_SECRET="+secret).url).Site
	code := seal.NewBox([]string{secret}, "token/records").Seal(format.RecordCode.Encode(format.Carried{History: largestHistory(), Results: largestResults()}))
	player.Get("/stats?lang=ko").SubmitForm("#import", "code", code).Expect(200)
	player.Get("/new").Submit("length", "20").Cross()
	player.Join(player.OpenRoom("play"), longestName)
	friend := playtest.NewPlayer(t, player.Site.String())
	friend.Get("/name").Submit("name", longestName).Expect(200)
	for range 20 {
		crossed, _ := friend.Get("/new").Submit("length", "3").Cross()
		challenge = challengePath(crossed)
		player.Get(challenge).Press("U")
	}
	for range 6 {
		sender := playtest.NewPlayer(t, player.Site.String())
		sender.Get("/name").Submit("name", longestName[:56])
		page := sender.Get("/daily").Submit("begin", "1")
		shared := strings.Fields(quit(page).Read("#share"))
		player.Get(shared[len(shared)-1][strings.Index(shared[len(shared)-1], "/fog"):]).Expect(200)
	}
	short := append([]byte{1, 7: 0x51, 8: 0x4c, 9: 10}, make([]byte, 12)...) // A short daily, as a23bb37 stored it.
	player.SetCookie("bridge_daily", seal.NewBox([]string{secret}, "cookie/bridge_daily").Seal(short))
	player.Get("/fog").Submit("begin", "1").Expect(200)
	for range records.MaxPracticeResults {
		quit(dealPractice(player).Submit("begin", "1"))
	}
	for range 3 {
		dealPractice(player)
	}
	player.Get("/fog/learn").Submit("begin", "1").Expect(200)
	player.Get("/party").Submit("players", playtest.LargestParty(), "length", "20", "shuffle", "on").Expect(200)
	return challenge
}

func sizeOfCookies(cookies map[string]string) (size int) {
	for name, value := range cookies {
		size += len(name + "=" + value + "; ")
	}
	return size
}

// behindStockNginx has the shipped file, less its larger buffers, before a server whose secret has been changed.
func behindStockNginx(t *testing.T) proxy {
	addr := playtest.FreeAddr(t)
	game := strings.TrimPrefix(start(t, "BRIDGE_BASE_URL=https://"+addr, "BRIDGE_SECRET=a secret that has come to take its place,"+playtest.Secret).url, "http://")
	return startNginx(t, addr, [2]string{game, game}, "large_client_header_buffers 4 16k;", "", "proxy_buffer_size 16k;", "", "proxy_buffers 8 16k;", "")
}

func holding(player *playtest.Player, cookies map[string]string) *playtest.Player {
	for name, value := range cookies {
		player.SetCookie(name, value)
	}
	return player
}

// settle loads pages until none rewrites a cookie.
func settle(t *testing.T, player *playtest.Player) {
	for pages := 0; len(player.Get("/help").Expect(200).Response.Cookies()) > 0; pages++ {
		if pages == 4 {
			t.Fatal("the cookies are still being rewritten")
		}
	}
}

func TestAllCookiesAtTheirLargestPassAStockNginx(t *testing.T) {
	alone, shared := playtest.NewPlayer(t, "http://127.0.0.1"), playtest.NewPlayer(t, "http://127.0.0.1")
	challenge := fillCookies(t, alone, playtest.Secret)
	fillCookies(t, shared, "the secret of another server on this machine")
	fillCookies(t, shared, playtest.Secret)
	own, all := sizeOfCookies(alone.Cookies()), sizeOfCookies(shared.Cookies())
	if t.Logf("one server: %d bytes; two: %d", own, all); own > store.MostHeld-spareRoom {
		t.Errorf("one server's cookies leave less than %d bytes", spareRoom)
	}
	equal(t, "seats", strings.Count(strings.Join(slices.Collect(maps.Keys(shared.Cookies())), " "), "bridge_seat"), 2)
	nginx := behindStockNginx(t)
	settle(t, holding(nginx.player(t, 0), shared.Cookies()))

	// The largest reply ends a challenge, and so writes the duels and the records.
	player := holding(nginx.player(t, 2), alone.Cookies())
	settle(t, player)
	page := player.Get(challenge)
	player.Header.Set("HX-Request", "true")
	headers, err := httputil.DumpResponse(quit(page).Response, false)
	must(t, err)
	t.Logf("the largest reply has %d bytes of headers", len(headers))
}

func TestTheReleasedCookiesMigrateThroughAStockNginx(t *testing.T) {
	var released struct{ Cookies, Spares map[string]string }
	data, err := os.ReadFile(moduleRoot + "/handlers/testdata/sealed-a23bb37.json")
	must(t, err)
	must(t, json.Unmarshal(data, &released))
	largestParty := append(append([]byte{1, 0x80, 7: 0, 8: 1, 9: 20, 21: 0}, make([]byte, 16*9)...), strings.TrimSpace(playtest.LargestParty())...)
	released.Cookies["bridge_party"] = seal.NewBox([]string{playtest.Secret}, "cookie/bridge_party").Seal(largestParty)
	player := holding(holding(behindStockNginx(t).player(t, 0), released.Spares), released.Cookies)
	settle(t, player)
	player.Get("/party").Expect(200, "차례")
	equal(t, "games", player.Get("/stats").Read("#games"), "20")
	equal(t, "an old cookie", player.Cookies()["bridge_fogs"], "")
}
