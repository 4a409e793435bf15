package handlers_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

var pagePaths = []string{"/", "/new", "/daily", "/party", "/party/new", "/stats", "/help"}

func TestEveryReplyHasTheSecurityHeaders(t *testing.T) {
	t.Parallel()
	for baseURL, hsts := range map[string]string{"": "", "https://bridge.test": "max-age=31536000"} {
		config := playtest.Config("U")
		config.BaseURL = baseURL
		player := playtest.NewPlayer(t, serve(t, config))
		for _, path := range append(pagePaths, "/nowhere", "/c/cut", "/healthz") {
			header := player.Get(path).Response.Header
			policy := header.Get("Content-Security-Policy")
			contains(t, policy, "default-src 'none'", "frame-ancestors 'none'")
			lacks(t, policy, "unsafe-")
			equal(t, header.Get("X-Content-Type-Options")+" "+header.Get("Referrer-Policy"), "nosniff same-origin")
			equal(t, header.Get("Cache-Control"), "no-store")
			equal(t, header.Get("Strict-Transport-Security"), hsts)
		}
	}
}

func TestOnlyOurOwnPagesMayPost(t *testing.T) {
	t.Parallel()
	config := playtest.Config("U")
	config.BaseURL = "http://public.test"
	site := serve(t, config)
	for _, c := range []struct {
		header, value string
		status        int
	}{
		{"Sec-Fetch-Site", "cross-site", 403}, {"Sec-Fetch-Site", "same-site", 403}, {"Sec-Fetch-Site", "same-origin", 200},
		{"Origin", "http://other.test", 403}, {"Origin", "null", 403}, {"Origin", site, 200}, {"Origin", config.BaseURL, 200},
	} {
		player := playtest.NewPlayer(t, site)
		player.Header.Set(c.header, c.value)
		page := player.Get("/").Expect(200).Submit("length", "3").Expect(c.status)
		if alerted, stored := page.Has("[role=alert]"), len(player.Cookies()) > 0; alerted != (c.status == 403) || stored == alerted {
			t.Errorf("%s: %s gave %d, with alert %t and cookies %t", c.header, c.value, c.status, alerted, stored)
		}
	}
}

func TestBodiesOver16KBAreRefusedChunkedOrNot(t *testing.T) {
	t.Parallel()
	for size, status := range map[int]int{16 << 10: 200, 16<<10 + 1: 413} {
		body := "length=3&padding=" + strings.Repeat("x", size-len("length=3&padding="))
		newPlayer(t, "U").Send("POST", "/", strings.NewReader(body)).Expect(status)
		// A reader of unknown length is sent chunked.
		newPlayer(t, "U").Send("POST", "/", io.MultiReader(strings.NewReader(body))).Expect(status)
	}
}

func TestMalformedFormsAreRefused(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, body := range []string{"length=%zz", "length=3;x=1", "length=%ff", "length=3&x=%"} {
		player.Send("POST", "/", strings.NewReader(body)).Expect(400, "[ERROR] ")
	}
	player.Send("POST", "/", strings.NewReader("length=3&length=4")).Expect(422, badLength)
	player.Header.Set("Content-Type", "application/json")
	player.Send("POST", "/", strings.NewReader(`{"length":3}`)).Expect(400, "[ERROR] ")
}

func TestHeadAnswersLikeGet(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	player.Header.Set("Accept-Encoding", "identity")
	for _, path := range append(pagePaths, "/healthz", "/favicon.ico", "/apple-touch-icon.png") {
		head := player.Send(http.MethodHead, path, nil).Expect(200)
		equal(t, head.Response.ContentLength, int64(len(player.Get(path).HTML)))
	}
}

func TestNoRedirectLeavesTheSite(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	stopAtRedirects(player)
	player.Header.Set("Referer", "https://other.test/")
	player.Header.Set("X-Forwarded-Host", "other.test")
	equal(t, player.Get("/?next=//other.test").Submit("length", "3").Response.Header.Get("Location"), "/?cookie-check=1")
	for path, want := range map[string]string{
		"/?cookie-check=//other.test": "/", "/daily?cookie-check=1&day=//other.test": todaysFog,
		"//other.test/": "", "/\\other.test/": "", "/?lang=//other.test": "",
	} {
		equal(t, player.Get(path).Response.Header.Get("Location"), want)
	}
}
