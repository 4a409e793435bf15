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

func TestThe1001stBrowserIsToldWhy(t *testing.T) {
	t.Parallel()
	c := newClassroom(t, "present")
	for range 1000 {
		passing := c.crowd(1)[0]
		stopAtRedirects(passing)
		passing.Post(c.path, url.Values{"leave": {"1"}}).Expect(303)
	}
	lacks(t, c.visitor().Get(c.path).Submit("name", "지각").Expect(409, "[ERROR] 이 방에는 지금까지 1,000명").Read("#error"), "300")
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
	projector := c.visitor()
	projector.Header.Set("Accept-Encoding", "gzip")
	response := c.listen(projector, "?view=screen").Response
	equal(t, response.Header.Get("Content-Encoding"), "gzip")
	var wire strings.Builder
	unzipped, err := gzip.NewReader(io.TeeReader(response.Body, &wire))
	if err != nil {
		t.Fatal(err)
	}
	packed, plain := playtest.ReadEvents(&http.Response{Body: unzipped}), c.listen(c.visitor(), "?view=screen")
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
