package handlers_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"bridge/handlers/internal/e2e/playtest"
)

func TestABrowserThatOpensTooManyRoomsIsToldAndOthersGoOn(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	stopAtRedirects(c.host)
	for range 19 {
		c.host.Post("/room", url.Values{"open": {"play"}}).Expect(303)
	}
	c.host.Post("/room", url.Values{"open": {"play"}}).Expect(429, "[ERROR] 이 브라우저나 네트워크에서")
	c.visitor().OpenRoom("play")
}

func TestAnAddressComesFromAHeaderOnlyOfATrustedProxy(t *testing.T) {
	t.Parallel()
	for proxy, status := range map[string]int{"127.0.0.0/8": 303, "10.0.0.0/8": 429} {
		config := playtest.Config("U")
		config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxy)}
		site := serve(t, config)
		open := func(forwarded string) *playtest.Page {
			script := playtest.NewPlayer(t, site)
			stopAtRedirects(script)
			script.Header.Set("X-Forwarded-For", forwarded)
			return script.Post("/room", url.Values{"open": {"play"}})
		}
		for i := range 300 {
			open(fmt.Sprintf("192.0.2.%d, 2001:db8::%x", i%256, i)).Expect(303)
		}
		open("198.51.100.1, [2001:db8:0:1::1]:443").Expect(429)
		open("2001:db8::1, 198.51.100.1").Expect(status)
	}
}

func TestThoseWhoComeAndGoDoNotCloseARoom(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	for i := range 1000 {
		passing := c.visitor()
		stopAtRedirects(passing)
		passing.Post(c.path, url.Values{"name": {fmt.Sprint("손님", i)}}).Expect(303)
		passing.Post(c.path, url.Values{"leave": {"1"}}).Expect(303)
	}
	c.visitor().Get(c.path).Submit("name", "지각").Expect(200).Shows(`[data-player="지각"][data-own]`)
}

func TestTheHostOffersAllSeatsBackInOnePress(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나")
	c.host.Get(c.path+"?view=players").Shows("#reseat-all").Act("reseat", "all").Expect(200)
	stranger := c.visitor().Get(c.path)
	equal(t, stranger.Find("button.offered").Length(), 2)
	stranger.Submit("name", "나").Expect(200).Shows("#seat-2[data-own]")
	c.host.Get(c.path).Act("keep", "all").Expect(200)
	c.visitor().Get(c.path).Lacks("button.offered").Submit("name", "가").Expect(422)
}

func TestABrowserWithNoSeatCanListenInAnyKindOfRound(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	c.seat("가", "나")
	for _, kind := range []string{"race", "fog", "survival"} {
		c.hostDoes("start", kind, "length", "3")
		c.wait(3 * time.Second)
		c.bigScreen()
		c.await(c.listen(c.visitor(), ""), "data-stage")
		c.hostDoes("end", "1")
	}
}

func TestHeadersPassUpTo32KB(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for size, status := range map[int]int{32<<10 - 200: 200, 32 << 10: 431} {
		player.Header.Set("X-Padding", strings.Repeat("x", size))
		player.Get("/").Expect(status)
	}
}

func TestABigScreenThatAcceptsGzipGetsTheSameEventsInATenthOfTheBytes(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	players := c.crowd(30)
	c.race("20")
	packed, wire := c.listenPacked(c.visitor(), "?view=screen")
	plain := c.listen(c.visitor(), "?view=screen")
	equal(t, plain.Response.Header.Get("Content-Encoding"), "")
	c.await(packed, "")
	first, size := wire.Len(), 0
	for _, player := range players[:5] {
		version := `data-version="` + player.Get(c.path).Press("U").Mark("#live", "data-version") + `"`
		event := c.await(plain, version)
		equal(t, c.await(packed, version), event)
		size += event.Size
	}
	if t.Logf("%d bytes for %d", wire.Len()-first, size); wire.Len()-first > size/10 {
		t.Error("want a tenth at most")
	}
	c.hostDoes("leave", "1")
	equal(t, packed.Ended(), nil) // The checksum is right.
}

// listenPacked also returns the bytes that have come so far.
func (c *classroom) listenPacked(player *playtest.Player, query string) (*playtest.Events, *strings.Builder) {
	player.Header.Set("Accept-Encoding", "gzip")
	response, wire := c.listen(player, query).Response, &strings.Builder{}
	equal(c.t, response.Header.Get("Content-Encoding"), "gzip")
	unzipped, err := gzip.NewReader(io.TeeReader(response.Body, wire))
	if err != nil {
		c.t.Fatal(err)
	}
	return playtest.ReadEvents(&http.Response{Body: struct {
		io.Reader
		io.Closer
	}{unzipped, response.Body}}), wire
}
