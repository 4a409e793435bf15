package handlers_test

import (
	"encoding/json"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// pastedText is what people paste, with the right reading of each.
type pastedText struct {
	Players, Rosters, Lists []struct {
		Typed, Error string
		Names        []string
		LeftOut      []string `json:"left_out"`
		Entries      []int
	}
	Links     []struct{ Typed, Opens string }
	Files     []string
	RoomCodes []string `json:"room codes"`
}

func readPasted(t testing.TB) (pasted pastedText) {
	data, err := os.ReadFile("testdata/pasted.json")
	if err != nil || json.Unmarshal(data, &pasted) != nil {
		t.Fatalf("reading the pasted text: %v", err)
	}
	return pasted
}

// leadsTo returns where one request for address is sent, or address itself.
func leadsTo(player *playtest.Player, address string) string {
	stopAtRedirects(player)
	if location := player.Get(address).Response.Header.Get("Location"); location != "" {
		return location
	}
	return address
}

// tokens returns one of each kind. The unsigned one has a "_".
func tokens(t *testing.T) (player *playtest.Player, both []string) {
	link, player := unsigned(t)
	_, signed, _ := strings.Cut(linkOn(begin(stranger(t, player), "3").Press("UUU")), "/c/")
	return player, []string{strings.TrimPrefix(link, "/c/"), signed}
}

func newRoomCode(host *playtest.Player) string {
	return path.Base(host.Post("/room", url.Values{"open": {"present"}}).Expect(200).Response.Request.URL.Path)
}

func TestPastedLinksOpen(t *testing.T) {
	t.Parallel()
	player, both := tokens(t)
	code := newRoomCode(player)
	for _, link := range readPasted(t).Links {
		for _, token := range both {
			typed, _, _ := strings.Cut(link.Typed, " with each _") // See TestAnEscapedUnderscoreOpens.
			filled := strings.NewReplacer("TOKEN", token, "CODE", code)
			equal(t, player.Get(filled.Replace(typed)).Expect(200).Response.Request.URL.Path, filled.Replace(link.Opens))
		}
	}
}

func TestAnEscapedUnderscoreOpens(t *testing.T) {
	t.Parallel()
	player, both := tokens(t)
	for _, escaped := range []string{`\_`, "%5C_", "/_", "%5F", "%5f", "%255F", "%E2%80%8B_"} {
		equal(t, leadsTo(player, "/c/"+strings.ReplaceAll(both[0], "_", escaped)+"."), "/c/"+both[0])
	}
	player.Client.CheckRedirect = nil
	player.Get("/c/"+strings.ReplaceAll(both[0], "_", "%5F")).Expect(200, askMove)
}

func TestAnyTextStuckToAnyLinkComesOff(t *testing.T) {
	t.Parallel()
	player, both := tokens(t)
	room := "/room/" + newRoomCode(player)
	for _, page := range []string{"/daily", "/new", "/party", "/party/new", "/stats", "/help", "/room", room, room + "/screen", "/c/" + both[0], "/c/" + both[1]} {
		for _, tail := range []string{"/", "//", "/.", ".Try", "...", "!!", "**", "_", "-", "%3E", "%22", "'s", ",", "”", "로%20와", "/에서", "😀", "%C2%A0", "%0D%0A", "&fbclid=a"} {
			equal(t, leadsTo(player, page+tail), page)
		}
	}
}

func TestTextStuckToTheSiteOrAQueryComesOff(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for typed, want := range map[string]string{
		"/에서": "/", "/)": "/", "/daily.?utm=a%20b": "/daily?utm=a%20b", "/?lang=en.": "/?lang=en",
		"/daily?day=2026-12-25%EC%97%90%EC%84%9C": "/daily?day=2026-12-25", "/new?a=1&length=5)": "/new?a=1&length=5",
	} {
		equal(t, leadsTo(player, typed), want)
	}
}

func TestAnotherAddressIsLeftAlone(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, address := range []string{"/dailyx", "/daily2", "/daily/x", "/party/news", "/.env", "/.well-known/a", "/favicon.png", "/c/", "/static/0/a.css"} {
		equal(t, leadsTo(player, address), address)
		player.Get(address).Expect(404)
	}
	for _, address := range []string{"/new?length=5.5", "/new?length=12", "/help?back=%2Fdaily.", "/daily?"} {
		equal(t, leadsTo(player, address), address)
	}
}

func TestARoomIsFoundByItsCodeHoweverThatIsWritten(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	code := newRoomCode(player)
	for _, typed := range readPasted(t).RoomCodes {
		typed = strings.NewReplacer("1234", code[:4], "5678", code[4:]).Replace(typed)
		equal(t, player.Post("/room", url.Values{"code": {typed}}).Expect(200).Response.Request.URL.Path, "/room/"+code)
	}
	for _, address := range []string{"/Room/" + code, "/ROOM/" + code + "/", "/" + code, "/" + code + "로"} {
		equal(t, leadsTo(player, address), "/room/"+code)
	}
	player.Get("/" + code + "9").Expect(404)
}
